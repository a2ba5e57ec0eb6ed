-- CreateTable
CREATE TABLE "requests" (
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "reply" BYTEA,
    "isRefusal" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "requests_pkey" PRIMARY KEY ("key")
);

-- CreateEnum
CREATE TYPE "AnnouncementWay" AS ENUM ('inbox', 'banner', 'push', 'bot', 'channel');

-- CreateEnum
CREATE TYPE "HelperRole" AS ENUM ('cashier', 'editor');

-- AlterEnum
ALTER TYPE "EntryType" ADD VALUE 'opening_hold';

-- AlterEnum
ALTER TYPE "LedgerAccount" ADD VALUE 'held';

-- AlterTable
ALTER TABLE "contact_messages" ADD COLUMN     "depositId" UUID,
ADD COLUMN     "reopenedAt" TIMESTAMPTZ(3),
ADD COLUMN     "withdrawalId" UUID;

-- AlterTable
ALTER TABLE "contests" ADD COLUMN     "potMinimum" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "potPercent" INTEGER,
ADD COLUMN     "potScore" INTEGER,
ADD COLUMN     "potShare" INTEGER;

-- AlterTable
ALTER TABLE "deposits" ADD COLUMN     "wishPotMinimum" INTEGER,
ADD COLUMN     "wishPotPercent" INTEGER;

-- AlterTable
ALTER TABLE "notices" ADD COLUMN     "announcementId" UUID;

-- AlterTable
ALTER TABLE "withdrawals" ADD COLUMN     "isFromOldSite" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "thread_replies" (
    "threadId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "requestKey" TEXT NOT NULL,
    "adminName" TEXT,
    "text" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "thread_replies_pkey" PRIMARY KEY ("threadId","position")
);

-- CreateTable
CREATE TABLE "announcements" (
    "id" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "linkPath" TEXT,
    "ways" "AnnouncementWay"[],
    "promotesStake" BOOLEAN NOT NULL,
    "sendAt" TIMESTAMPTZ(3) NOT NULL,
    "bannerUntil" TIMESTAMPTZ(3),
    "lastUserId" UUID,
    "reached" INTEGER NOT NULL DEFAULT 0,
    "startedAt" TIMESTAMPTZ(3),
    "doneAt" TIMESTAMPTZ(3),
    "stoppedAt" TIMESTAMPTZ(3),
    "adminName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "announcements_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "old_accounts" (
    "id" UUID NOT NULL,
    "oldId" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "oldBalance" DOUBLE PRECISION,
    "credited" INTEGER NOT NULL,
    "held" INTEGER NOT NULL,
    "holdReason" TEXT,
    "evidence" JSONB NOT NULL,
    "accepted" INTEGER,
    "decidedAt" TIMESTAMPTZ(3),
    "creditedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "old_accounts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "old_transactions" (
    "id" BIGSERIAL NOT NULL,
    "userId" UUID NOT NULL,
    "amount" INTEGER NOT NULL,
    "description" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "old_transactions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "old_withdrawals" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "amount" INTEGER NOT NULL,
    "phone" TEXT NOT NULL,
    "hasTwin" BOOLEAN NOT NULL,
    "requestedAt" TIMESTAMPTZ(3),

    CONSTRAINT "old_withdrawals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "helpers" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" "HelperRole" NOT NULL,
    "telegramId" TEXT,
    "dailyCap" INTEGER NOT NULL,
    "userId" UUID,
    "tokenHash" TEXT,
    "expiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "helpers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "cap_uses" (
    "adminKey" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "subjectId" UUID NOT NULL,
    "amount" INTEGER NOT NULL,

    CONSTRAINT "cap_uses_pkey" PRIMARY KEY ("adminKey","day","subjectId")
);

-- CreateIndex
CREATE UNIQUE INDEX "thread_replies_threadId_requestKey_key" ON "thread_replies"("threadId", "requestKey");

-- CreateIndex
CREATE UNIQUE INDEX "old_accounts_oldId_key" ON "old_accounts"("oldId");

-- CreateIndex
CREATE INDEX "old_accounts_userId_idx" ON "old_accounts"("userId");

-- CreateIndex
CREATE INDEX "old_transactions_userId_id_idx" ON "old_transactions"("userId", "id");

-- CreateIndex
CREATE INDEX "old_withdrawals_userId_idx" ON "old_withdrawals"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "helpers_email_key" ON "helpers"("email");

-- CreateIndex
CREATE UNIQUE INDEX "helpers_telegramId_key" ON "helpers"("telegramId");

-- CreateIndex
CREATE UNIQUE INDEX "helpers_userId_key" ON "helpers"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "helpers_tokenHash_key" ON "helpers"("tokenHash");

-- CreateIndex
CREATE INDEX "cap_uses_subjectId_idx" ON "cap_uses"("subjectId");

-- AddForeignKey
ALTER TABLE "thread_replies" ADD CONSTRAINT "thread_replies_threadId_fkey" FOREIGN KEY ("threadId") REFERENCES "contact_messages"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "old_accounts" ADD CONSTRAINT "old_accounts_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "old_transactions" ADD CONSTRAINT "old_transactions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "old_withdrawals" ADD CONSTRAINT "old_withdrawals_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "helpers" ADD CONSTRAINT "helpers_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

CREATE INDEX "old_accounts_on_hold" ON "old_accounts" ("held", "id") WHERE "held" > 0 AND "decidedAt" IS NULL;
ALTER TABLE "old_accounts" ADD CONSTRAINT "old_accounts_amounts_not_negative" CHECK ("credited" >= 0 AND "held" >= 0);
ALTER TABLE "contests" ADD CONSTRAINT "contests_prize_or_pot" CHECK ("potPercent" IS NULL OR "prize" = 0);

-- AlterEnum
ALTER TYPE "EntryType" ADD VALUE 'deposit_correction';
ALTER TYPE "EntryType" ADD VALUE 'deposit_loss';

-- AlterEnum
ALTER TYPE "LedgerAccount" ADD VALUE 'losses';

-- AlterTable
ALTER TABLE "deposits" ADD COLUMN     "corrections" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "isCancelled" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "unrecovered" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "payment_mentions" (
    "transactionKey" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "isReversal" BOOLEAN NOT NULL,
    "source" TEXT NOT NULL,
    "isDismissed" BOOLEAN NOT NULL DEFAULT false,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "payment_mentions_pkey" PRIMARY KEY ("transactionKey","fingerprint")
);

ALTER TABLE "deposits" ADD CONSTRAINT "deposits_unrecovered_not_negative" CHECK ("unrecovered" >= 0);

-- CreateEnum
CREATE TYPE "SmsLink" AS ENUM ('none', 'waiting', 'abandoned', 'linked');

-- CreateEnum
CREATE TYPE "TransferStatus" AS ENUM ('pending', 'completed', 'failed', 'doubtful');

-- CreateEnum
CREATE TYPE "DepositChannel" AS ENUM ('declared', 'sms', 'pawapay');

-- AlterEnum

ALTER TYPE "EntryType" ADD VALUE 'provider_fee';
ALTER TYPE "EntryType" ADD VALUE 'provider_funding';

-- AlterEnum
ALTER TYPE "LedgerAccount" ADD VALUE 'provider_fees';

-- AlterEnum
ALTER TYPE "TrialsWithheld" ADD VALUE 'movedNumber';

-- AlterTable
ALTER TABLE "deposits" ADD COLUMN     "channel" "DepositChannel" NOT NULL DEFAULT 'declared',
ADD COLUMN     "requestId" UUID;

-- AlterTable
ALTER TABLE "payment_mentions" ADD COLUMN     "isForwarded" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "provenPhone" TEXT;

-- AlterTable
ALTER TABLE "withdrawals" ADD COLUMN     "offeredReference" TEXT;

-- CreateTable
CREATE TABLE "phone_proofs" (
    "ticketHash" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "phone" TEXT NOT NULL,
    "userId" UUID,
    "firstName" TEXT,
    "lastName" TEXT,
    "passwordHash" TEXT,
    "securityCodeHash" TEXT,
    "telegramId" TEXT,
    "isMisdirected" BOOLEAN NOT NULL DEFAULT false,
    "provenAt" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "phone_proofs_pkey" PRIMARY KEY ("ticketHash")
);

-- CreateTable
CREATE TABLE "forwarded_sms" (
    "id" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "operator" "Operator" NOT NULL,
    "sender" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "transactionId" TEXT,
    "transactionKey" TEXT,
    "amount" INTEGER,
    "phone" TEXT,
    "balance" BIGINT,
    "follows" BIGINT[],
    "link" "SmsLink" NOT NULL,
    "usedAt" TIMESTAMPTZ(3),
    "sentAt" TIMESTAMPTZ(3) NOT NULL,
    "receivedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "forwarded_sms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sms_chains" (
    "operator" "Operator" NOT NULL,
    "balance" BIGINT NOT NULL,
    "heldAt" TIMESTAMPTZ(3) NOT NULL,
    "movedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sms_chains_pkey" PRIMARY KEY ("operator")
);

-- CreateTable
CREATE TABLE "sms_sightings" (
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "count" INTEGER NOT NULL DEFAULT 1,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sms_sightings_pkey" PRIMARY KEY ("kind","name")
);

-- CreateTable
CREATE TABLE "provider_transfers" (
    "id" UUID NOT NULL,
    "depositId" UUID,
    "withdrawalId" UUID,
    "amount" INTEGER NOT NULL,
    "fee" INTEGER NOT NULL DEFAULT 0,
    "phoneHash" TEXT NOT NULL,
    "isAutomatic" BOOLEAN NOT NULL DEFAULT false,
    "status" "TransferStatus" NOT NULL DEFAULT 'pending',
    "isKnown" BOOLEAN NOT NULL DEFAULT false,
    "sends" INTEGER NOT NULL DEFAULT 1,
    "failureCode" TEXT,
    "note" TEXT,
    "missingSince" TIMESTAMPTZ(3),
    "checkAt" TIMESTAMPTZ(3),
    "sentAt" TIMESTAMPTZ(3) NOT NULL,
    "settledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "provider_transfers_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "phone_proofs_code_key" ON "phone_proofs"("code");

-- CreateIndex
CREATE INDEX "phone_proofs_phone_idx" ON "phone_proofs"("phone");

-- CreateIndex
CREATE INDEX "phone_proofs_userId_idx" ON "phone_proofs"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "forwarded_sms_fingerprint_key" ON "forwarded_sms"("fingerprint");

-- CreateIndex
CREATE INDEX "forwarded_sms_transactionKey_idx" ON "forwarded_sms"("transactionKey");

-- CreateIndex
CREATE INDEX "forwarded_sms_receivedAt_idx" ON "forwarded_sms"("receivedAt");

-- CreateIndex
CREATE UNIQUE INDEX "provider_transfers_depositId_key" ON "provider_transfers"("depositId");

-- CreateIndex
CREATE INDEX "provider_transfers_withdrawalId_idx" ON "provider_transfers"("withdrawalId");

-- CreateIndex
CREATE INDEX "provider_transfers_checkAt_idx" ON "provider_transfers"("checkAt");

-- CreateIndex
CREATE INDEX "provider_transfers_phoneHash_createdAt_idx" ON "provider_transfers"("phoneHash", "createdAt");

-- CreateIndex
CREATE INDEX "provider_transfers_createdAt_idx" ON "provider_transfers"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "users_provenPhone_key" ON "users"("provenPhone");

-- AddForeignKey
ALTER TABLE "phone_proofs" ADD CONSTRAINT "phone_proofs_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "provider_transfers" ADD CONSTRAINT "provider_transfers_depositId_fkey" FOREIGN KEY ("depositId") REFERENCES "deposits"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "provider_transfers" ADD CONSTRAINT "provider_transfers_withdrawalId_fkey" FOREIGN KEY ("withdrawalId") REFERENCES "withdrawals"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "provider_transfers" ADD CONSTRAINT "provider_transfers_one_payment"
  CHECK (num_nonnulls("depositId", "withdrawalId") = 1 AND "amount" > 0 AND "fee" >= 0);

-- A withdrawal is with pawaPay, or paid by it, at most once.
CREATE UNIQUE INDEX "provider_transfers_one_payout" ON "provider_transfers"("withdrawalId")
  WHERE "status" IN ('pending', 'completed');

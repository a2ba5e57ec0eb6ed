-- CreateEnum
CREATE TYPE "KeysShown" AS ENUM ('eachAnswer', 'atEnd', 'withheld');

-- AlterEnum
ALTER TYPE "EntryType" ADD VALUE 'opening_balance';

-- AlterEnum
ALTER TYPE "LedgerAccount" ADD VALUE 'provider_float';
ALTER TYPE "LedgerAccount" ADD VALUE 'opening';

-- A play carries its terms, and its kind is any game mode's name. These two indexes name the old type.
DROP INDEX "plays_one_running", "plays_finished_by_time";
ALTER TABLE "plays" ADD COLUMN "keysShown" "KeysShown" NOT NULL DEFAULT 'eachAnswer',
    ADD COLUMN "questionMs" INTEGER NOT NULL DEFAULT 15000,
    ALTER COLUMN "kind" TYPE TEXT;
UPDATE "plays" p SET "keysShown" = CASE WHEN e."outcome" IS NULL THEN 'withheld' ELSE 'atEnd' END::"KeysShown"
FROM "contest_entries" e WHERE e."playId" = p."id";
CREATE UNIQUE INDEX "plays_one_running" ON "plays" ("userId") WHERE "status" = 'running' AND "kind" = 'prize';
CREATE INDEX "plays_finished_by_time" ON "plays" ("startedAt") INCLUDE ("score", "rewardedAt")
    WHERE "kind" = 'prize' AND "status" = 'finished';
ANALYZE "plays";

-- DropEnum
DROP TYPE "PlayKind";

-- CreateTable
CREATE TABLE "ledger_subjects" (
    "entryId" BIGINT NOT NULL,
    "kind" TEXT NOT NULL,
    "subjectId" UUID NOT NULL,
    "userId" UUID NOT NULL,

    CONSTRAINT "ledger_subjects_pkey" PRIMARY KEY ("entryId")
);

-- CreateTable
CREATE TABLE "notices" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "linkLabel" TEXT,
    "linkPath" TEXT,
    "staleAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "notices_pkey" PRIMARY KEY ("id")
);

-- An old entry's subject is in its key. One whose key says nothing is about its player's account.
INSERT INTO "ledger_subjects" ("entryId", "kind", "subjectId", "userId")
SELECT e."id", coalesce(subject.kind, 'account'), coalesce(subject.id, player.id), player.id
FROM "ledger_entries" e
CROSS JOIN LATERAL (
    SELECT split_part(e."key", ':', 1) AS event,
        substring(e."key" FROM '([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?::[0-9]+)?$')::uuid AS id
) named
LEFT JOIN "deposits" credited
    ON named.event = 'deposit' AND credited."status" = 'credited' AND credited."transactionKey" = substr(e."key", 9)
LEFT JOIN LATERAL (
    SELECT * FROM (SELECT CASE
        WHEN named.event IN ('fee', 'reward', 'restake') THEN 'play'
        WHEN named.event = 'refund' AND EXISTS (SELECT FROM "plays" WHERE "id" = named.id) THEN 'play'
        WHEN named.event IN ('refund', 'contest-fee') THEN 'contest_entry'
        WHEN named.event IN ('deposit', 'deposit_correction', 'deposit_loss') THEN 'deposit'
        WHEN named.event IN ('withdrawal', 'withdrawal-settled') THEN 'withdrawal'
        WHEN named.event IN ('purchase', 'adjustment') THEN named.event
        WHEN named.event IN ('forfeit', 'merge-in', 'merge-out') THEN 'account'
    END AS kind, coalesce(credited."id", named.id) AS id) found WHERE num_nulls(kind, id) = 0
) subject ON true
CROSS JOIN LATERAL (SELECT coalesce(
    (SELECT "userId" FROM "ledger_postings" WHERE "entryId" = e."id" AND "account" = 'wallet'),
    (SELECT "userId" FROM "withdrawals" WHERE "id" = named.id),
    (SELECT "userId" FROM "deposits" WHERE "id" = named.id)
) AS id OFFSET 0) player
WHERE player.id IS NOT NULL;

-- CreateIndex
CREATE INDEX "ledger_subjects_subjectId_idx" ON "ledger_subjects"("subjectId");

-- CreateIndex
CREATE INDEX "notices_userId_id_idx" ON "notices"("userId", "id");

-- CreateIndex
CREATE INDEX "notices_createdAt_idx" ON "notices"("createdAt");

-- AddForeignKey
ALTER TABLE "ledger_subjects" ADD CONSTRAINT "ledger_subjects_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "ledger_entries"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ledger_subjects" ADD CONSTRAINT "ledger_subjects_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "notices" ADD CONSTRAINT "notices_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger_subjects"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

DROP FUNCTION ledger_post;
CREATE FUNCTION ledger_post(
    p_key text, p_type "EntryType", p_description text, p_at timestamptz,
    p_from "LedgerAccount", p_to "LedgerAccount", p_user uuid, p_amount integer,
    p_subject_kind text DEFAULT 'account', p_subject uuid DEFAULT NULL
) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    entry_id bigint;
BEGIN
    IF p_amount < 0 THEN
        RAISE EXCEPTION 'a transfer cannot be negative';
    END IF;
    INSERT INTO "ledger_entries" ("key", "type", "description", "createdAt")
    VALUES (p_key, p_type, p_description, p_at) RETURNING "id" INTO entry_id;
    INSERT INTO "ledger_postings" ("entryId", "account", "userId", "amount", "createdAt") VALUES
        (entry_id, p_from, CASE WHEN p_from = 'wallet' THEN p_user END, -p_amount, p_at),
        (entry_id, p_to, CASE WHEN p_to = 'wallet' THEN p_user END, p_amount, p_at);
    INSERT INTO "ledger_subjects" ("entryId", "kind", "subjectId", "userId")
    VALUES (entry_id, p_subject_kind, coalesce(p_subject, p_user), p_user);
    RETURN true;
END $$;

-- AlterTable
ALTER TABLE "admin_cards" ADD COLUMN     "copyIds" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- AlterTable
ALTER TABLE "bot_prompts" ADD COLUMN     "answer" TEXT,
ADD COLUMN     "outcome" TEXT;

-- AlterTable
ALTER TABLE "outbox" ADD COLUMN     "isParked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "isUrgent" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "leaseId" UUID;

-- CreateIndex
CREATE INDEX "admin_cards_messageId_idx" ON "admin_cards"("messageId");

UPDATE "outbox" SET "isUrgent" = true WHERE "doneAt" IS NULL AND "payload"->>'kind' = 'prompt';

DROP INDEX "outbox_waiting";
CREATE INDEX "outbox_waiting" ON "outbox" ("lane", "isBroadcast", "isUrgent" DESC, "id") WHERE "doneAt" IS NULL;
CREATE INDEX "outbox_due" ON "outbox" (left("lane", 4), "isBroadcast", "isUrgent", ("attempts" > 0), "availableAt", "id")
  WHERE "doneAt" IS NULL AND NOT "isParked";
CREATE INDEX "outbox_failed" ON "outbox" ("id") WHERE "hasFailed";

-- However a message ends (sent, given up, erased with its player), the next of its lane may leave.
CREATE FUNCTION outbox_release_next() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  next_id bigint;
BEGIN
  SELECT "id" INTO next_id FROM "outbox" WHERE "lane" = OLD."lane" AND "doneAt" IS NULL
  ORDER BY "isBroadcast", "isUrgent" DESC, "id" LIMIT 1 FOR UPDATE;
  UPDATE "outbox" SET "isParked" = false WHERE "id" = next_id AND "isParked";
  RETURN NULL;
END $$;

CREATE TRIGGER "outbox_done" AFTER UPDATE OF "doneAt" ON "outbox" FOR EACH ROW
  WHEN (OLD."doneAt" IS NULL AND NEW."doneAt" IS NOT NULL) EXECUTE FUNCTION outbox_release_next();
CREATE TRIGGER "outbox_deleted" AFTER DELETE ON "outbox" FOR EACH ROW
  WHEN (OLD."doneAt" IS NULL AND NOT OLD."isParked") EXECUTE FUNCTION outbox_release_next();

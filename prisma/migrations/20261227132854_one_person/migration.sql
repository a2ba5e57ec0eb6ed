-- CreateEnum
CREATE TYPE "TrialsWithheld" AS ENUM ('sameMailbox', 'unlinkedTelegram');

-- AlterTable
ALTER TABLE "identity_traces" DROP CONSTRAINT "identity_traces_pkey",
ADD COLUMN     "id" UUID NOT NULL DEFAULT gen_random_uuid(),
ADD COLUMN     "seen" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "seenUntil" TIMESTAMPTZ(3),
ADD COLUMN     "spendingLimit" INTEGER,
ADD COLUMN     "trialsWithheld" "TrialsWithheld",
ADD COLUMN     "usage" JSONB,
ADD CONSTRAINT "identity_traces_pkey" PRIMARY KEY ("id");

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "trialsWithheld" "TrialsWithheld";

-- CreateTable
CREATE TABLE "carried_usage" (
    "userId" UUID NOT NULL,
    "origin" TEXT NOT NULL,
    "trials" INTEGER NOT NULL,
    "day" TEXT NOT NULL,
    "plays" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "spent" INTEGER NOT NULL,

    CONSTRAINT "carried_usage_pkey" PRIMARY KEY ("userId","origin")
);

-- CreateIndex
CREATE INDEX "identity_traces_identityHash_idx" ON "identity_traces"("identityHash");

-- AddForeignKey
ALTER TABLE "carried_usage" ADD CONSTRAINT "carried_usage_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Indexes on expressions, so that they cover the accounts that exist. Neither is unique: earlier
-- spellings of one mailbox, and earlier twins, keep what they have.

-- The mailbox that an address, already in lower case, delivers to.
CREATE FUNCTION mailbox_of(email text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN split_part(email, '@', 2) IN ('gmail.com', 'googlemail.com')
        THEN replace(regexp_replace(split_part(email, '@', 1), '(.)\+.*', '\1'), '.', '') || '@gmail.com'
        ELSE regexp_replace(email, '(.)\+.*@', '\1@') END
$$;

CREATE INDEX "users_by_mailbox" ON "users" (mailbox_of("email"));

-- A nickname without case, accents, spacing or invisible characters. The letters that lower() leaves
-- alone in the C locale are folded by hand, with the Cyrillic and Greek ones that look Latin.
CREATE FUNCTION nickname_key(nickname text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT lower(translate(
        regexp_replace(
            normalize(nickname, NFKD),
            '[\u0001-\u0020\u007f-\u00a0\u00ad\u0300-\u036f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u1ab0-\u1aff\u1dc0-\u1dff\u2000-\u200f\u2028-\u202f\u205f-\u206f\u20d0-\u20ff\u2800\u3164\ufe00-\ufe0f\ufe20-\ufe2f\ufeff\uffa0\ufff0-\ufffc\U00013441\U00013442\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a\U000e0000-\U000e0fff]',
            '', 'g'),
        'ŒÆØƐƆŊ’' || 'АВЕКМНОРСТУХІЈЅавекмнорстухіјѕ' || 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧο',
        'œæøɛɔŋ''' || 'abekmhopctyxijsabekmhopctyxijs' || 'abezhikmnoptyxo'))
$$;

CREATE INDEX "users_by_nickname" ON "users" (nickname_key("nickname"));

-- CreateEnum
CREATE TYPE "BoardKind" AS ENUM ('school', 'province');

-- CreateEnum
CREATE TYPE "NamedKind" AS ENUM ('player', 'school');

-- CreateEnum
CREATE TYPE "NameVerdict" AS ENUM ('removed', 'kept');

-- AlterEnum
ALTER TYPE "SessionKind" ADD VALUE 'free';

-- AlterEnum
ALTER TYPE "TokenPurpose" ADD VALUE 'claimSignIn';

-- AlterTable
ALTER TABLE "notices" ADD COLUMN     "readAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "avatar" INTEGER,
ADD COLUMN     "dailyGoal" INTEGER,
ADD COLUMN     "handle" TEXT,
ADD COLUMN     "handleKey" TEXT,
ADD COLUMN     "isFreeSide" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "keptAt" TIMESTAMPTZ(3),
ADD COLUMN     "province" TEXT,
ADD COLUMN     "recoveryCodeHash" TEXT,
ADD COLUMN     "reminderAskedAt" TIMESTAMPTZ(3),
ADD COLUMN     "schoolId" UUID,
ADD COLUMN     "schoolLevel" TEXT,
ADD COLUMN     "schoolOption" TEXT,
ADD COLUMN     "wasAskedLevel" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "push_subscriptions" (
    "id" UUID NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "tokenHash" TEXT NOT NULL,

    CONSTRAINT "push_subscriptions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "xp_events" (
    "userId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "amount" INTEGER NOT NULL,
    "day" TEXT NOT NULL,
    "countedOn" TEXT NOT NULL,

    CONSTRAINT "xp_events_pkey" PRIMARY KEY ("userId","key")
);

-- CreateTable
CREATE TABLE "activity_days" (
    "userId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "xp" INTEGER NOT NULL DEFAULT 0,
    "keepsStreak" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "activity_days_pkey" PRIMARY KEY ("userId","day")
);

-- CreateTable
CREATE TABLE "league_pools" (
    "week" TEXT NOT NULL,
    "pool" INTEGER NOT NULL,
    "taken" INTEGER NOT NULL,

    CONSTRAINT "league_pools_pkey" PRIMARY KEY ("week","pool")
);

-- CreateTable
CREATE TABLE "league_members" (
    "userId" UUID NOT NULL,
    "week" TEXT NOT NULL,
    "tier" INTEGER NOT NULL,
    "pool" INTEGER NOT NULL,
    "groupNo" INTEGER NOT NULL,
    "xp" INTEGER NOT NULL,
    "scoredAt" TIMESTAMPTZ(3) NOT NULL,
    "rank" INTEGER,
    "nextTier" INTEGER,

    CONSTRAINT "league_members_pkey" PRIMARY KEY ("userId","week")
);

-- CreateTable
CREATE TABLE "schools" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "province" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "schools_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "board_scores" (
    "kind" "BoardKind" NOT NULL,
    "key" TEXT NOT NULL,
    "week" TEXT NOT NULL,
    "players" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,

    CONSTRAINT "board_scores_pkey" PRIMARY KEY ("kind","key")
);

-- CreateTable
CREATE TABLE "name_reports" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "kind" "NamedKind" NOT NULL,
    "subjectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "verdict" "NameVerdict",
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "name_reports_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "push_subscriptions_endpoint_key" ON "push_subscriptions"("endpoint");

-- CreateIndex
CREATE INDEX "push_subscriptions_userId_idx" ON "push_subscriptions"("userId");

-- CreateIndex
CREATE INDEX "push_subscriptions_tokenHash_idx" ON "push_subscriptions"("tokenHash");

-- CreateIndex
CREATE INDEX "xp_events_userId_countedOn_idx" ON "xp_events"("userId", "countedOn");

-- CreateIndex
CREATE INDEX "activity_days_day_idx" ON "activity_days"("day");

-- CreateIndex
CREATE INDEX "league_members_week_pool_groupNo_idx" ON "league_members"("week", "pool", "groupNo");

-- CreateIndex
CREATE UNIQUE INDEX "schools_province_nameKey_key" ON "schools"("province", "nameKey");

-- CreateIndex
CREATE INDEX "board_scores_kind_week_score_idx" ON "board_scores"("kind", "week", "score");

-- CreateIndex
CREATE INDEX "name_reports_userId_idx" ON "name_reports"("userId");

-- CreateIndex
CREATE INDEX "name_reports_nameKey_idx" ON "name_reports"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "name_reports_subjectId_nameKey_userId_key" ON "name_reports"("subjectId", "nameKey", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "users_handleKey_key" ON "users"("handleKey");

-- CreateIndex
CREATE INDEX "users_schoolId_idx" ON "users"("schoolId");

-- AddForeignKey
ALTER TABLE "users" ADD CONSTRAINT "users_schoolId_fkey" FOREIGN KEY ("schoolId") REFERENCES "schools"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_tokenHash_fkey" FOREIGN KEY ("tokenHash") REFERENCES "sessions"("tokenHash") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "xp_events" ADD CONSTRAINT "xp_events_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "activity_days" ADD CONSTRAINT "activity_days_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "league_members" ADD CONSTRAINT "league_members_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "name_reports" ADD CONSTRAINT "name_reports_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "users" ADD CONSTRAINT "users_free_side_has_no_wallet"
    CHECK (NOT "isFreeSide" OR ("balance" = 0 AND "freeQuizzesLeft" = 0 AND NOT "isAdmin"));
CREATE INDEX "league_members_open" ON "league_members" ("week", "pool", "groupNo") WHERE "rank" IS NULL;

-- What a notice said before there was an inbox has been told already.
UPDATE "notices" SET "readAt" = "createdAt";

-- Past practice earns what it would today, with no cap. A lesson has no date, so it takes its account's.
INSERT INTO "xp_events" ("userId", "key", "amount", "day", "countedOn")
SELECT "userId", key, amount, day, day FROM (
    SELECT "userId", 'question:' || "questionId" AS key, 10 AS amount,
        to_char(min("answeredAt") AT TIME ZONE 'UTC' + interval '1 hour', 'YYYY-MM-DD') AS day
    FROM "practice_answers" WHERE "isCorrect" GROUP BY "userId", "questionId"
    UNION ALL
    SELECT "userId", 'lesson:' || "lessonId", 20, to_char(u."createdAt" AT TIME ZONE 'UTC' + interval '1 hour', 'YYYY-MM-DD')
    FROM "lesson_progress" JOIN "users" u ON u."id" = "userId"
    UNION ALL
    SELECT r."userId", 'challenge:' || r."day", 5 * count(*)::int, r."day"
    FROM "daily_results" r JOIN "daily_challenges" c USING ("day"), generate_series(1, 5) place
    WHERE cardinality(r."choices") = 5 AND r."choices"[place] = (
        (jsonb_build_array(c."questions") || c."laterEditions") -> coalesce(r."editions"[place], 0) -> (place - 1) ->> 'answerIndex')::int
    GROUP BY r."userId", r."day"
) earned;

INSERT INTO "activity_days" ("userId", "day", "xp", "keepsStreak")
SELECT "userId", day, sum(xp), bool_or(keeps) FROM (
    SELECT "userId", "day", "amount" AS xp, false AS keeps FROM "xp_events"
    UNION ALL
    SELECT "userId", "day", 0, cardinality("choices") = 5 FROM "daily_results"
    UNION ALL
    SELECT DISTINCT "userId", to_char("answeredAt" AT TIME ZONE 'UTC' + interval '1 hour', 'YYYY-MM-DD'), 0, false FROM "practice_answers"
) days GROUP BY "userId", day;

-- CreateEnum
CREATE TYPE "SessionKind" AS ENUM ('web', 'telegram', 'admin');

-- CreateEnum
CREATE TYPE "TokenPurpose" AS ENUM ('confirmEmail', 'resetPassword', 'linkTelegram', 'resetSecurityCode');

-- CreateEnum
CREATE TYPE "EntryType" AS ENUM ('fee', 'reward', 'refund', 'contest_fee', 'contest_prize', 'deposit', 'purchase', 'withdrawal', 'withdrawal_refund', 'payout', 'adjustment', 'forfeit', 'merge');

-- CreateEnum
CREATE TYPE "LedgerAccount" AS ENUM ('wallet', 'mobile_money', 'withdrawals_owed', 'fees', 'prizes', 'sales', 'adjustments', 'merges');

-- CreateEnum
CREATE TYPE "Pool" AS ENUM ('prize', 'contest', 'practice');

-- CreateEnum
CREATE TYPE "PlayKind" AS ENUM ('prize', 'contest');

-- CreateEnum
CREATE TYPE "PlayStatus" AS ENUM ('running', 'finished', 'refunded');

-- CreateEnum
CREATE TYPE "ReportStatus" AS ENUM ('open', 'upheld', 'dismissed');

-- CreateEnum
CREATE TYPE "ContestStatus" AS ENUM ('scheduled', 'closed', 'cancelled');

-- CreateEnum
CREATE TYPE "EntryOutcome" AS ENUM ('won', 'lost', 'refunded');

-- CreateEnum
CREATE TYPE "Operator" AS ENUM ('mpesa', 'airtel', 'orange');

-- CreateEnum
CREATE TYPE "DepositStatus" AS ENUM ('pending', 'credited', 'rejected');

-- CreateEnum
CREATE TYPE "WithdrawalStatus" AS ENUM ('pending', 'claimed', 'paid', 'rejected', 'cancelled');

-- CreateEnum
CREATE TYPE "ItemKind" AS ENUM ('course', 'book');

-- CreateTable
CREATE TABLE "installation" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "mode" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "settings" JSONB NOT NULL DEFAULT '{}',
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "installation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "heartbeat" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "beatAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "heartbeat_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "outages" (
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "outages_pkey" PRIMARY KEY ("startedAt")
);

-- CreateTable
CREATE TABLE "once_keys" (
    "key" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "once_keys_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "rate_limits" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rate_limits_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "outbox" (
    "id" BIGSERIAL NOT NULL,
    "lane" TEXT NOT NULL,
    "isBroadcast" BOOLEAN NOT NULL DEFAULT false,
    "payload" JSONB NOT NULL,
    "userId" UUID,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "availableAt" TIMESTAMPTZ(3) NOT NULL,
    "lastError" TEXT,
    "hasFailed" BOOLEAN NOT NULL DEFAULT false,
    "doneAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "audit_log" (
    "id" BIGSERIAL NOT NULL,
    "adminKey" TEXT NOT NULL,
    "adminName" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "targetId" TEXT,
    "summary" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "audit_log_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "users" (
    "id" UUID NOT NULL,
    "email" TEXT,
    "passwordHash" TEXT,
    "telegramId" TEXT,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "nickname" TEXT,
    "phone" TEXT,
    "birthDate" TEXT,
    "balance" INTEGER NOT NULL DEFAULT 0,
    "freeQuizzesLeft" INTEGER NOT NULL,
    "trialsUsed" INTEGER NOT NULL DEFAULT 0,
    "securityCodeHash" TEXT,
    "securityCodeFailures" INTEGER NOT NULL DEFAULT 0,
    "securityLockedUntil" TIMESTAMPTZ(3),
    "withdrawalsHeldUntil" TIMESTAMPTZ(3),
    "spendingLimit" INTEGER,
    "nextSpendingLimit" INTEGER,
    "nextSpendingLimitAt" TIMESTAMPTZ(3),
    "excludedUntil" TIMESTAMPTZ(3),
    "suspendedAt" TIMESTAMPTZ(3),
    "wantsBotNews" BOOLEAN NOT NULL DEFAULT true,
    "wantsDailyReminder" BOOLEAN NOT NULL DEFAULT false,
    "isAdmin" BOOLEAN NOT NULL DEFAULT false,
    "totpSecret" TEXT,
    "totpLastStep" INTEGER NOT NULL DEFAULT 0,
    "version" INTEGER NOT NULL DEFAULT 0,
    "mergedIntoId" UUID,
    "closedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "users_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sessions" (
    "tokenHash" TEXT NOT NULL,
    "kind" "SessionKind" NOT NULL,
    "userId" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "signups" (
    "id" UUID NOT NULL,
    "serial" SERIAL NOT NULL,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "firstName" TEXT NOT NULL,
    "lastName" TEXT NOT NULL,
    "phone" TEXT,
    "securityCodeHash" TEXT,
    "userId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "signups_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "link_tokens" (
    "tokenHash" TEXT NOT NULL,
    "purpose" "TokenPurpose" NOT NULL,
    "userId" UUID,
    "signupId" UUID,
    "payload" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "link_tokens_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "identity_traces" (
    "identityHash" TEXT NOT NULL,
    "trialsUsed" INTEGER NOT NULL,
    "birthDate" TEXT,
    "excludedUntil" TIMESTAMPTZ(3),
    "suspendedAt" TIMESTAMPTZ(3),

    CONSTRAINT "identity_traces_pkey" PRIMARY KEY ("identityHash")
);

-- CreateTable
CREATE TABLE "ledger_entries" (
    "id" BIGSERIAL NOT NULL,
    "key" TEXT NOT NULL,
    "type" "EntryType" NOT NULL,
    "description" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ledger_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ledger_postings" (
    "entryId" BIGINT NOT NULL,
    "account" "LedgerAccount" NOT NULL,
    "userId" UUID,
    "amount" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ledger_postings_pkey" PRIMARY KEY ("entryId","account")
);

-- CreateTable
CREATE TABLE "questions" (
    "id" UUID NOT NULL,
    "serial" SERIAL NOT NULL,
    "text" TEXT NOT NULL,
    "options" TEXT[],
    "answerIndex" INTEGER NOT NULL,
    "keepOrder" BOOLEAN NOT NULL DEFAULT false,
    "explanation" TEXT,
    "category" TEXT NOT NULL,
    "categoryKey" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "pool" "Pool" NOT NULL,
    "starterId" TEXT,
    "drawOrder" DOUBLE PRECISION NOT NULL DEFAULT random(),
    "contestId" UUID,
    "shownInPractice" BOOLEAN NOT NULL DEFAULT false,
    "retiredAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "questions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "question_views" (
    "userId" UUID NOT NULL,
    "questionId" UUID NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "question_views_pkey" PRIMARY KEY ("userId","questionId")
);

-- CreateTable
CREATE TABLE "question_tallies" (
    "questionId" UUID NOT NULL,
    "option" TEXT NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "question_tallies_pkey" PRIMARY KEY ("questionId","option")
);

-- CreateTable
CREATE TABLE "plays" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "kind" "PlayKind" NOT NULL,
    "status" "PlayStatus" NOT NULL DEFAULT 'running',
    "questions" JSONB NOT NULL,
    "answers" JSONB NOT NULL DEFAULT '[]',
    "questionStartsAt" TIMESTAMPTZ(3) NOT NULL,
    "isTrial" BOOLEAN NOT NULL DEFAULT false,
    "fee" INTEGER NOT NULL DEFAULT 0,
    "prize" INTEGER NOT NULL,
    "isRanked" BOOLEAN NOT NULL,
    "score" INTEGER NOT NULL DEFAULT 0,
    "reward" INTEGER NOT NULL DEFAULT 0,
    "rewardedAt" TIMESTAMPTZ(3),
    "isTallied" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "plays_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "play_requests" (
    "userId" UUID NOT NULL,
    "requestId" UUID NOT NULL,
    "playId" UUID NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "play_requests_pkey" PRIMARY KEY ("userId","requestId")
);

-- CreateTable
CREATE TABLE "question_reports" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "playId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "questionId" UUID NOT NULL,
    "comment" TEXT NOT NULL,
    "status" "ReportStatus" NOT NULL DEFAULT 'open',
    "isChoiceAccepted" BOOLEAN NOT NULL DEFAULT false,
    "outcome" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "question_reports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ranking_scores" (
    "period" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "points" INTEGER NOT NULL,
    "scoredAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ranking_scores_pkey" PRIMARY KEY ("userId","period")
);

-- CreateTable
CREATE TABLE "contests" (
    "id" UUID NOT NULL,
    "week" TEXT,
    "status" "ContestStatus" NOT NULL DEFAULT 'scheduled',
    "entryOpensAt" TIMESTAMPTZ(3) NOT NULL,
    "entryClosesAt" TIMESTAMPTZ(3) NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "fee" INTEGER NOT NULL,
    "prize" INTEGER NOT NULL,
    "seats" INTEGER NOT NULL,
    "seatsTaken" INTEGER NOT NULL DEFAULT 0,
    "hasQuestions" BOOLEAN NOT NULL DEFAULT false,
    "settledAt" TIMESTAMPTZ(3),

    CONSTRAINT "contests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "contest_entries" (
    "id" UUID NOT NULL,
    "contestId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "fee" INTEGER NOT NULL,
    "prize" INTEGER NOT NULL,
    "playId" UUID,
    "outcome" "EntryOutcome",
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "contest_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "deposits" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "phone" TEXT NOT NULL,
    "operator" "Operator",
    "transactionId" TEXT NOT NULL,
    "transactionKey" TEXT NOT NULL,
    "declaredAmount" INTEGER,
    "status" "DepositStatus" NOT NULL DEFAULT 'pending',
    "creditedAmount" INTEGER,
    "reason" TEXT,
    "wishKind" TEXT,
    "wishId" UUID,
    "wishPrice" INTEGER,
    "wishPrize" INTEGER,
    "wishOutcome" TEXT,
    "decidedBy" TEXT,
    "decidedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "deposits_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "withdrawals" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "requestId" UUID NOT NULL,
    "amount" INTEGER NOT NULL,
    "phone" TEXT NOT NULL,
    "phoneHash" TEXT NOT NULL,
    "status" "WithdrawalStatus" NOT NULL DEFAULT 'pending',
    "adminKey" TEXT,
    "adminName" TEXT,
    "reference" TEXT,
    "reason" TEXT,
    "decidedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "withdrawals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "contact_messages" (
    "id" UUID NOT NULL,
    "userId" UUID,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "handledAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "contact_messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "items" (
    "id" UUID NOT NULL,
    "kind" "ItemKind" NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "category" TEXT NOT NULL,
    "features" TEXT[],
    "price" INTEGER NOT NULL,
    "starsPrice" INTEGER,
    "isPublished" BOOLEAN NOT NULL DEFAULT false,
    "fileId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "items_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lessons" (
    "id" UUID NOT NULL,
    "itemId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "lessons_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lesson_progress" (
    "userId" UUID NOT NULL,
    "lessonId" UUID NOT NULL,

    CONSTRAINT "lesson_progress_pkey" PRIMARY KEY ("userId","lessonId")
);

-- CreateTable
CREATE TABLE "files" (
    "id" UUID NOT NULL,
    "format" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "files_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "file_chunks" (
    "fileId" UUID NOT NULL,
    "index" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "file_chunks_pkey" PRIMARY KEY ("fileId","index")
);

-- CreateTable
CREATE TABLE "purchases" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "itemId" UUID NOT NULL,
    "price" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "purchases_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "stars_payments" (
    "chargeId" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "payerTelegramId" TEXT NOT NULL,
    "itemId" UUID NOT NULL,
    "stars" INTEGER NOT NULL,
    "refundedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "stars_payments_pkey" PRIMARY KEY ("chargeId")
);

-- CreateTable
CREATE TABLE "admin_cards" (
    "subjectId" UUID NOT NULL,
    "chatId" TEXT NOT NULL,
    "messageId" INTEGER NOT NULL,

    CONSTRAINT "admin_cards_pkey" PRIMARY KEY ("subjectId")
);

-- CreateTable
CREATE TABLE "bot_prompts" (
    "chatId" TEXT NOT NULL,
    "messageId" INTEGER NOT NULL,
    "adminTelegramId" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subjectId" UUID NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "bot_prompts_pkey" PRIMARY KEY ("chatId","messageId")
);

-- CreateTable
CREATE TABLE "chat_migrations" (
    "fromChatId" TEXT NOT NULL,
    "toChatId" TEXT NOT NULL,

    CONSTRAINT "chat_migrations_pkey" PRIMARY KEY ("fromChatId")
);

-- CreateTable
CREATE TABLE "practice_answers" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "questionId" UUID NOT NULL,
    "isCorrect" BOOLEAN NOT NULL,
    "answeredAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "practice_answers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "review_cards" (
    "userId" UUID NOT NULL,
    "questionId" UUID NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "review_cards_pkey" PRIMARY KEY ("userId","questionId")
);

-- CreateTable
CREATE TABLE "daily_challenges" (
    "day" TEXT NOT NULL,
    "questions" JSONB NOT NULL,

    CONSTRAINT "daily_challenges_pkey" PRIMARY KEY ("day")
);

-- CreateTable
CREATE TABLE "daily_results" (
    "userId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "choices" INTEGER[],

    CONSTRAINT "daily_results_pkey" PRIMARY KEY ("userId","day")
);

-- CreateIndex
CREATE INDEX "outages_endedAt_idx" ON "outages"("endedAt");

-- CreateIndex
CREATE INDEX "outbox_userId_idx" ON "outbox"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "users_email_key" ON "users"("email");

-- CreateIndex
CREATE UNIQUE INDEX "users_telegramId_key" ON "users"("telegramId");

-- CreateIndex
CREATE INDEX "users_mergedIntoId_idx" ON "users"("mergedIntoId");

-- CreateIndex
CREATE INDEX "users_createdAt_idx" ON "users"("createdAt");

-- CreateIndex
CREATE INDEX "sessions_userId_idx" ON "sessions"("userId");

-- CreateIndex
CREATE INDEX "signups_email_idx" ON "signups"("email");

-- CreateIndex
CREATE INDEX "link_tokens_userId_idx" ON "link_tokens"("userId");

-- CreateIndex
CREATE INDEX "link_tokens_signupId_idx" ON "link_tokens"("signupId");

-- CreateIndex
CREATE UNIQUE INDEX "ledger_entries_key_key" ON "ledger_entries"("key");

-- CreateIndex
CREATE INDEX "ledger_postings_userId_entryId_idx" ON "ledger_postings"("userId", "entryId");

-- CreateIndex
CREATE UNIQUE INDEX "questions_serial_key" ON "questions"("serial");

-- CreateIndex
CREATE UNIQUE INDEX "questions_fingerprint_key" ON "questions"("fingerprint");

-- CreateIndex
CREATE UNIQUE INDEX "questions_starterId_key" ON "questions"("starterId");

-- CreateIndex
CREATE INDEX "questions_pool_drawOrder_idx" ON "questions"("pool", "drawOrder");

-- CreateIndex
CREATE INDEX "questions_pool_categoryKey_idx" ON "questions"("pool", "categoryKey");

-- CreateIndex
CREATE INDEX "questions_contestId_idx" ON "questions"("contestId");

-- CreateIndex
CREATE INDEX "plays_userId_startedAt_idx" ON "plays"("userId", "startedAt");

-- CreateIndex
CREATE INDEX "plays_startedAt_idx" ON "plays"("startedAt");

-- CreateIndex
CREATE INDEX "question_reports_userId_idx" ON "question_reports"("userId");

-- CreateIndex
CREATE INDEX "question_reports_status_createdAt_idx" ON "question_reports"("status", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "question_reports_playId_position_key" ON "question_reports"("playId", "position");

-- CreateIndex
CREATE INDEX "ranking_scores_period_points_scoredAt_idx" ON "ranking_scores"("period", "points" DESC, "scoredAt");

-- CreateIndex
CREATE UNIQUE INDEX "contests_week_key" ON "contests"("week");

-- CreateIndex
CREATE INDEX "contests_startsAt_idx" ON "contests"("startsAt");

-- CreateIndex
CREATE UNIQUE INDEX "contest_entries_playId_key" ON "contest_entries"("playId");

-- CreateIndex
CREATE INDEX "contest_entries_contestId_idx" ON "contest_entries"("contestId");

-- CreateIndex
CREATE INDEX "contest_entries_userId_createdAt_idx" ON "contest_entries"("userId", "createdAt");

-- CreateIndex
CREATE INDEX "deposits_userId_createdAt_idx" ON "deposits"("userId", "createdAt");

-- CreateIndex
CREATE INDEX "deposits_status_createdAt_idx" ON "deposits"("status", "createdAt");

-- CreateIndex
CREATE INDEX "deposits_transactionKey_idx" ON "deposits"("transactionKey");

-- CreateIndex
CREATE INDEX "withdrawals_status_createdAt_idx" ON "withdrawals"("status", "createdAt");

-- CreateIndex
CREATE INDEX "withdrawals_phoneHash_idx" ON "withdrawals"("phoneHash");

-- CreateIndex
CREATE UNIQUE INDEX "withdrawals_userId_requestId_key" ON "withdrawals"("userId", "requestId");

-- CreateIndex
CREATE INDEX "contact_messages_userId_idx" ON "contact_messages"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "items_fileId_key" ON "items"("fileId");

-- CreateIndex
CREATE INDEX "lessons_itemId_idx" ON "lessons"("itemId");

-- CreateIndex
CREATE UNIQUE INDEX "purchases_userId_itemId_key" ON "purchases"("userId", "itemId");

-- CreateIndex
CREATE INDEX "stars_payments_userId_idx" ON "stars_payments"("userId");

-- CreateIndex
CREATE INDEX "practice_answers_userId_questionId_idx" ON "practice_answers"("userId", "questionId");

-- AddForeignKey
ALTER TABLE "outbox" ADD CONSTRAINT "outbox_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "users" ADD CONSTRAINT "users_mergedIntoId_fkey" FOREIGN KEY ("mergedIntoId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "signups" ADD CONSTRAINT "signups_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "link_tokens" ADD CONSTRAINT "link_tokens_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "link_tokens" ADD CONSTRAINT "link_tokens_signupId_fkey" FOREIGN KEY ("signupId") REFERENCES "signups"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ledger_postings" ADD CONSTRAINT "ledger_postings_entryId_fkey" FOREIGN KEY ("entryId") REFERENCES "ledger_entries"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ledger_postings" ADD CONSTRAINT "ledger_postings_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "questions" ADD CONSTRAINT "questions_contestId_fkey" FOREIGN KEY ("contestId") REFERENCES "contests"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_views" ADD CONSTRAINT "question_views_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_views" ADD CONSTRAINT "question_views_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "plays" ADD CONSTRAINT "plays_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "play_requests" ADD CONSTRAINT "play_requests_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "play_requests" ADD CONSTRAINT "play_requests_playId_fkey" FOREIGN KEY ("playId") REFERENCES "plays"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_reports" ADD CONSTRAINT "question_reports_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_reports" ADD CONSTRAINT "question_reports_playId_fkey" FOREIGN KEY ("playId") REFERENCES "plays"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_reports" ADD CONSTRAINT "question_reports_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ranking_scores" ADD CONSTRAINT "ranking_scores_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "contest_entries" ADD CONSTRAINT "contest_entries_contestId_fkey" FOREIGN KEY ("contestId") REFERENCES "contests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "contest_entries" ADD CONSTRAINT "contest_entries_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "contest_entries" ADD CONSTRAINT "contest_entries_playId_fkey" FOREIGN KEY ("playId") REFERENCES "plays"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deposits" ADD CONSTRAINT "deposits_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "withdrawals" ADD CONSTRAINT "withdrawals_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "contact_messages" ADD CONSTRAINT "contact_messages_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "items" ADD CONSTRAINT "items_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "files"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lessons" ADD CONSTRAINT "lessons_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "items"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lesson_progress" ADD CONSTRAINT "lesson_progress_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "lesson_progress" ADD CONSTRAINT "lesson_progress_lessonId_fkey" FOREIGN KEY ("lessonId") REFERENCES "lessons"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "file_chunks" ADD CONSTRAINT "file_chunks_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "files"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "purchases" ADD CONSTRAINT "purchases_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "purchases" ADD CONSTRAINT "purchases_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "items"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stars_payments" ADD CONSTRAINT "stars_payments_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "stars_payments" ADD CONSTRAINT "stars_payments_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "items"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "practice_answers" ADD CONSTRAINT "practice_answers_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "practice_answers" ADD CONSTRAINT "practice_answers_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "review_cards" ADD CONSTRAINT "review_cards_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "review_cards" ADD CONSTRAINT "review_cards_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "daily_results" ADD CONSTRAINT "daily_results_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- Guards and indexes that Prisma's schema cannot express.

ALTER TABLE "installation" ADD CONSTRAINT "installation_single_row" CHECK ("id" = 1);
ALTER TABLE "heartbeat" ADD CONSTRAINT "heartbeat_single_row" CHECK ("id" = 1);
ALTER TABLE "users" ADD CONSTRAINT "users_balance_not_negative" CHECK ("balance" >= 0);
ALTER TABLE "users" ADD CONSTRAINT "users_trials_not_negative" CHECK ("freeQuizzesLeft" >= 0);
ALTER TABLE "ledger_postings" ADD CONSTRAINT "ledger_postings_wallet_has_owner"
    CHECK (("account" = 'wallet') = ("userId" IS NOT NULL));
ALTER TABLE "withdrawals" ADD CONSTRAINT "withdrawals_amount_positive" CHECK ("amount" > 0);
ALTER TABLE "questions" ADD CONSTRAINT "questions_answer_is_an_option"
    CHECK ("answerIndex" >= 0 AND "answerIndex" < cardinality("options"));
ALTER TABLE "questions" ADD CONSTRAINT "questions_practice_is_final"
    CHECK ("pool" = 'practice' OR NOT "shownInPractice");

CREATE UNIQUE INDEX "plays_one_running" ON "plays" ("userId") WHERE "status" = 'running' AND "kind" = 'prize';
CREATE UNIQUE INDEX "withdrawals_one_open" ON "withdrawals" ("userId") WHERE "status" IN ('pending', 'claimed');
CREATE INDEX "deposits_lookalikes" ON "deposits" (translate("transactionKey", 'OIL', '011')) WHERE "status" <> 'rejected';
CREATE UNIQUE INDEX "contest_entries_one_each" ON "contest_entries" ("contestId", "userId") WHERE "outcome" IS NULL;
CREATE INDEX "plays_running" ON "plays" ("userId") WHERE "status" = 'running';
CREATE INDEX "plays_finished_by_time" ON "plays" ("startedAt") INCLUDE ("score", "rewardedAt")
    WHERE "kind" = 'prize' AND "status" = 'finished';
CREATE INDEX "plays_untallied" ON "plays" ("startedAt") WHERE NOT "isTallied";
CREATE INDEX "plays_rewarded" ON "plays" ("rewardedAt") WHERE "rewardedAt" IS NOT NULL;
CREATE INDEX "outbox_waiting" ON "outbox" ("lane", "isBroadcast", "id") WHERE "doneAt" IS NULL;
CREATE INDEX "ledger_postings_house_by_time" ON "ledger_postings" ("createdAt")
    INCLUDE ("account", "amount") WHERE "account" <> 'wallet';

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END $$;

CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger_entries"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "ledger_postings"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "audit_log"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE FUNCTION ledger_apply_to_wallet() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE "users" SET "balance" = "balance" + NEW."amount", "version" = "version" + 1
    WHERE "id" = NEW."userId" AND "closedAt" IS NULL;
    IF NOT FOUND THEN
        RAISE EXCEPTION 'wallet % is closed', NEW."userId";
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER "apply_to_wallet" AFTER INSERT ON "ledger_postings"
    FOR EACH ROW WHEN (NEW."account" = 'wallet' AND NEW."amount" <> 0)
    EXECUTE FUNCTION ledger_apply_to_wallet();

CREATE FUNCTION ledger_refuse_direct_balance() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- At depth 1, the write comes from a statement and not from ledger_apply_to_wallet.
    IF pg_trigger_depth() = 1 THEN
        RAISE EXCEPTION 'a balance changes only through the ledger';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER "balance_starts_empty" BEFORE INSERT ON "users"
    FOR EACH ROW WHEN (NEW."balance" <> 0) EXECUTE FUNCTION ledger_refuse_direct_balance();
CREATE TRIGGER "balance_follows_ledger" BEFORE UPDATE OF "balance" ON "users"
    FOR EACH ROW WHEN (NEW."balance" <> OLD."balance") EXECUTE FUNCTION ledger_refuse_direct_balance();

CREATE FUNCTION ledger_check_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT sum("amount") FROM "ledger_postings" WHERE "entryId" = NEW."entryId") <> 0 THEN
        RAISE EXCEPTION 'ledger entry % does not balance', NEW."entryId";
    END IF;
    RETURN NULL;
END $$;

CREATE CONSTRAINT TRIGGER "entry_balances" AFTER INSERT ON "ledger_postings"
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION ledger_check_entry();

-- Books one entry that moves p_amount from one account to another. Being a function, it can ride
-- in the same statement as the change of status that it pays for.
CREATE FUNCTION ledger_post(
    p_key text, p_type "EntryType", p_description text, p_at timestamptz,
    p_from "LedgerAccount", p_to "LedgerAccount", p_user uuid, p_amount integer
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
    RETURN true;
END $$;

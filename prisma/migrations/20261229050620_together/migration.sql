-- CreateEnum
CREATE TYPE "RoomPhase" AS ENUM ('lobby', 'question', 'reveal', 'podium');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "NamedKind" ADD VALUE 'set';
ALTER TYPE "NamedKind" ADD VALUE 'room';
ALTER TYPE "NamedKind" ADD VALUE 'seat';
ALTER TYPE "NamedKind" ADD VALUE 'classroom';

-- CreateTable
CREATE TABLE "question_sets" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "questions" JSONB NOT NULL,
    "questionCount" INTEGER NOT NULL,
    "code" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "question_sets_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "duels" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "category" TEXT,
    "questions" JSONB NOT NULL,
    "rematchOfId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "duels_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "duel_entries" (
    "duelId" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "playId" UUID NOT NULL,
    "score" INTEGER,
    "timeMs" INTEGER,
    "isSettled" BOOLEAN NOT NULL DEFAULT false,
    "wasBeaten" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "duel_entries_pkey" PRIMARY KEY ("duelId","userId")
);

-- CreateTable
CREATE TABLE "rooms" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "classroomId" UUID,
    "title" TEXT NOT NULL,
    "questions" JSONB NOT NULL,
    "seconds" INTEGER,
    "speedCounts" BOOLEAN NOT NULL,
    "isLocked" BOOLEAN NOT NULL DEFAULT false,
    "phase" "RoomPhase" NOT NULL DEFAULT 'lobby',
    "step" INTEGER NOT NULL DEFAULT 0,
    "position" INTEGER NOT NULL DEFAULT 0,
    "steppedAt" TIMESTAMPTZ(3) NOT NULL,
    "tally" JSONB,
    "version" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "room_seats" (
    "id" UUID NOT NULL,
    "roomId" UUID NOT NULL,
    "userId" UUID,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "avatar" INTEGER NOT NULL,
    "isRemoved" BOOLEAN NOT NULL DEFAULT false,
    "points" INTEGER NOT NULL DEFAULT 0,
    "rank" INTEGER,

    CONSTRAINT "room_seats_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "room_answers" (
    "seatId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "choice" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,

    CONSTRAINT "room_answers_pkey" PRIMARY KEY ("seatId","position")
);

-- CreateTable
CREATE TABLE "classrooms" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "userId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "classrooms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pupils" (
    "id" UUID NOT NULL,
    "classroomId" UUID NOT NULL,
    "userId" UUID,
    "name" TEXT NOT NULL,
    "isRemoved" BOOLEAN NOT NULL DEFAULT false,
    "hasLeft" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "pupils_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homework" (
    "id" UUID NOT NULL,
    "classroomId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "questions" JSONB NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "homework_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "homework_copies" (
    "homeworkId" UUID NOT NULL,
    "pupilId" UUID NOT NULL,
    "choices" JSONB NOT NULL,
    "finishedAt" TIMESTAMPTZ(3) NOT NULL,
    "receivedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "homework_copies_pkey" PRIMARY KEY ("homeworkId","pupilId")
);

-- CreateTable
CREATE TABLE "group_series" (
    "id" UUID NOT NULL,
    "chatId" TEXT NOT NULL,
    "starterId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "questions" JSONB NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,
    "nextAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "group_series_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "group_polls" (
    "id" TEXT NOT NULL,
    "seriesId" UUID NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "group_polls_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "group_votes" (
    "pollId" TEXT NOT NULL,
    "voterId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "choice" INTEGER NOT NULL,

    CONSTRAINT "group_votes_pkey" PRIMARY KEY ("pollId","voterId")
);

-- CreateIndex
CREATE UNIQUE INDEX "question_sets_code_key" ON "question_sets"("code");

-- CreateIndex
CREATE INDEX "question_sets_userId_idx" ON "question_sets"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "duels_code_key" ON "duels"("code");

-- CreateIndex
CREATE UNIQUE INDEX "duels_rematchOfId_key" ON "duels"("rematchOfId");

-- CreateIndex
CREATE INDEX "duels_userId_idx" ON "duels"("userId");

-- CreateIndex
CREATE INDEX "duels_createdAt_idx" ON "duels"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "duel_entries_playId_key" ON "duel_entries"("playId");

-- CreateIndex
CREATE INDEX "duel_entries_userId_idx" ON "duel_entries"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "rooms_code_key" ON "rooms"("code");

-- CreateIndex
CREATE INDEX "rooms_userId_idx" ON "rooms"("userId");

-- CreateIndex
CREATE INDEX "rooms_classroomId_idx" ON "rooms"("classroomId");

-- CreateIndex
CREATE INDEX "room_seats_userId_idx" ON "room_seats"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "room_seats_roomId_userId_key" ON "room_seats"("roomId", "userId");

-- CreateIndex
CREATE UNIQUE INDEX "room_seats_roomId_nameKey_key" ON "room_seats"("roomId", "nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "classrooms_code_key" ON "classrooms"("code");

-- CreateIndex
CREATE INDEX "classrooms_userId_idx" ON "classrooms"("userId");

-- CreateIndex
CREATE INDEX "pupils_userId_idx" ON "pupils"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "pupils_classroomId_userId_key" ON "pupils"("classroomId", "userId");

-- CreateIndex
CREATE INDEX "homework_classroomId_idx" ON "homework"("classroomId");

-- CreateIndex
CREATE INDEX "homework_copies_pupilId_idx" ON "homework_copies"("pupilId");

-- CreateIndex
CREATE UNIQUE INDEX "group_series_chatId_key" ON "group_series"("chatId");

-- CreateIndex
CREATE INDEX "group_polls_seriesId_idx" ON "group_polls"("seriesId");

-- AddForeignKey
ALTER TABLE "question_sets" ADD CONSTRAINT "question_sets_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "duels" ADD CONSTRAINT "duels_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "duel_entries" ADD CONSTRAINT "duel_entries_duelId_fkey" FOREIGN KEY ("duelId") REFERENCES "duels"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "duel_entries" ADD CONSTRAINT "duel_entries_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "duel_entries" ADD CONSTRAINT "duel_entries_playId_fkey" FOREIGN KEY ("playId") REFERENCES "plays"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rooms" ADD CONSTRAINT "rooms_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rooms" ADD CONSTRAINT "rooms_classroomId_fkey" FOREIGN KEY ("classroomId") REFERENCES "classrooms"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_seats" ADD CONSTRAINT "room_seats_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "rooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_seats" ADD CONSTRAINT "room_seats_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "room_answers" ADD CONSTRAINT "room_answers_seatId_fkey" FOREIGN KEY ("seatId") REFERENCES "room_seats"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "classrooms" ADD CONSTRAINT "classrooms_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pupils" ADD CONSTRAINT "pupils_classroomId_fkey" FOREIGN KEY ("classroomId") REFERENCES "classrooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pupils" ADD CONSTRAINT "pupils_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homework" ADD CONSTRAINT "homework_classroomId_fkey" FOREIGN KEY ("classroomId") REFERENCES "classrooms"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homework_copies" ADD CONSTRAINT "homework_copies_homeworkId_fkey" FOREIGN KEY ("homeworkId") REFERENCES "homework"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "homework_copies" ADD CONSTRAINT "homework_copies_pupilId_fkey" FOREIGN KEY ("pupilId") REFERENCES "pupils"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "group_polls" ADD CONSTRAINT "group_polls_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "group_series"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "group_votes" ADD CONSTRAINT "group_votes_pollId_fkey" FOREIGN KEY ("pollId") REFERENCES "group_polls"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE INDEX "duel_entries_unsettled" ON "duel_entries" ("playId") WHERE NOT "isSettled";

-- CreateEnum
CREATE TYPE "PaperKind" AS ENUM ('culture', 'option', 'sciences', 'languages');

-- AlterEnum
ALTER TYPE "ItemKind" ADD VALUE 'pack';

-- AlterTable
ALTER TABLE "files" ADD COLUMN     "userId" UUID;

-- AlterTable
ALTER TABLE "items" ADD COLUMN     "author" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "contents" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "cover" TEXT,
ADD COLUMN     "extract" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "level" TEXT;

-- AlterTable
ALTER TABLE "lessons" ADD COLUMN     "isSample" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "questions" JSONB NOT NULL DEFAULT '[]',
ADD COLUMN     "readsFormulas" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "questions" ADD COLUMN     "chapter" TEXT,
ADD COLUMN     "isPaperOnly" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "rich" JSONB;

-- AlterTable
ALTER TABLE "users" ADD COLUMN     "examDay" TEXT;

-- CreateTable
CREATE TABLE "papers" (
    "id" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "kind" "PaperKind" NOT NULL,
    "option" TEXT,
    "minutes" INTEGER NOT NULL,
    "offersNone" BOOLEAN NOT NULL DEFAULT false,
    "isFree" BOOLEAN NOT NULL DEFAULT true,
    "isPublished" BOOLEAN NOT NULL DEFAULT false,
    "starterId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "papers_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "paper_questions" (
    "paperId" UUID NOT NULL,
    "questionId" UUID NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "paper_questions_pkey" PRIMARY KEY ("paperId","questionId")
);

-- CreateTable
CREATE TABLE "pack_papers" (
    "itemId" UUID NOT NULL,
    "paperId" UUID NOT NULL,

    CONSTRAINT "pack_papers_pkey" PRIMARY KEY ("itemId","paperId")
);

-- CreateTable
CREATE TABLE "paper_editions" (
    "id" TEXT NOT NULL,
    "questions" JSONB NOT NULL,

    CONSTRAINT "paper_editions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "paper_attempts" (
    "id" UUID NOT NULL,
    "userId" UUID NOT NULL,
    "paperId" UUID NOT NULL,
    "editionId" TEXT NOT NULL,
    "isGuided" BOOLEAN NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "markedAt" TIMESTAMPTZ(3),
    "choices" JSONB,
    "score" INTEGER,
    "spentMs" INTEGER,
    "total" INTEGER NOT NULL,

    CONSTRAINT "paper_attempts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "question_flags" (
    "userId" UUID NOT NULL,
    "questionId" UUID NOT NULL,
    "comment" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "question_flags_pkey" PRIMARY KEY ("userId","questionId")
);

-- CreateIndex
CREATE UNIQUE INDEX "papers_starterId_key" ON "papers"("starterId");

-- CreateIndex
CREATE INDEX "paper_questions_questionId_idx" ON "paper_questions"("questionId");

-- CreateIndex
CREATE INDEX "pack_papers_paperId_idx" ON "pack_papers"("paperId");

-- CreateIndex
CREATE INDEX "paper_attempts_userId_paperId_idx" ON "paper_attempts"("userId", "paperId");

-- CreateIndex
CREATE INDEX "question_flags_questionId_idx" ON "question_flags"("questionId");

-- CreateIndex
CREATE INDEX "files_userId_idx" ON "files"("userId");

-- CreateIndex
CREATE INDEX "questions_categoryKey_chapter_idx" ON "questions"("categoryKey", "chapter");

-- AddForeignKey
ALTER TABLE "files" ADD CONSTRAINT "files_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "paper_questions" ADD CONSTRAINT "paper_questions_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "papers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "paper_questions" ADD CONSTRAINT "paper_questions_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pack_papers" ADD CONSTRAINT "pack_papers_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "items"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "pack_papers" ADD CONSTRAINT "pack_papers_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "papers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "paper_attempts" ADD CONSTRAINT "paper_attempts_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "paper_attempts" ADD CONSTRAINT "paper_attempts_paperId_fkey" FOREIGN KEY ("paperId") REFERENCES "papers"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "paper_attempts" ADD CONSTRAINT "paper_attempts_editionId_fkey" FOREIGN KEY ("editionId") REFERENCES "paper_editions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_flags" ADD CONSTRAINT "question_flags_userId_fkey" FOREIGN KEY ("userId") REFERENCES "users"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "question_flags" ADD CONSTRAINT "question_flags_questionId_fkey" FOREIGN KEY ("questionId") REFERENCES "questions"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

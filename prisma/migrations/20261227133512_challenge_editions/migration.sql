-- AlterTable
ALTER TABLE "daily_challenges" ADD COLUMN     "laterEditions" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "daily_results" ADD COLUMN     "editions" INTEGER[] DEFAULT ARRAY[]::INTEGER[];

-- No plan uses them, and sorting a sample of these documents takes a core for seconds, just when a
-- contest has changed enough plays to set off an ANALYZE.
ALTER TABLE "plays" ALTER "questions" SET STATISTICS 0, ALTER "answers" SET STATISTICS 0;

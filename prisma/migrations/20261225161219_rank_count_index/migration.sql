-- CreateIndex
CREATE INDEX "ranking_scores_period_points_idx" ON "ranking_scores"("period", "points");

-- CreateTable
CREATE TABLE "requests" (
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "reply" BYTEA,
    "isRefusal" BOOLEAN NOT NULL DEFAULT false,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "requests_pkey" PRIMARY KEY ("key")
);

-- AlterTable
ALTER TABLE "play_requests" ADD COLUMN "terms" TEXT;

CREATE FUNCTION prizes_paid_since(p_since timestamptz)
RETURNS TABLE ("userId" uuid, "isTrial" boolean, "reward" integer) LANGUAGE sql STABLE AS $$
    SELECT "userId", "isTrial", "reward" FROM "plays" WHERE "rewardedAt" >= p_since AND "kind" = 'prize'
$$;

-- A function, because its count must be read after its lock is taken, within the statement that
-- opens the play. A question that started before p_open_since has expired.
CREATE FUNCTION admit_prize_play(
    p_prize bigint, p_is_trial boolean, p_budget bigint, p_ceiling bigint, p_trial_percent integer,
    p_day timestamptz, p_open_since timestamptz, p_recent_since timestamptz
) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('prizes-at-stake', 0));
    RETURN (
        WITH claims AS (
            SELECT p_is_trial AS "isTrial", p_prize AS "amount", true AS "isAtStake"
            UNION ALL
            SELECT "isTrial", "reward", false FROM prizes_paid_since(p_day)
            UNION ALL
            SELECT "isTrial", "prize", "questionStartsAt" >= p_open_since FROM "plays"
            WHERE "status" = 'running' AND "kind" = 'prize' AND "questionStartsAt" >= p_recent_since
                AND NOT "answers" @> '[{"verdict": "wrong"}]' AND NOT "answers" @> '[{"verdict": "timeout"}]'
        )
        SELECT sum("amount") FILTER (WHERE "isAtStake") <= p_ceiling
            AND sum("amount") <= p_budget + p_ceiling
            AND (NOT p_is_trial OR (
                100 * sum("amount") FILTER (WHERE "isAtStake" AND "isTrial") <= p_ceiling * p_trial_percent
                AND 100 * sum("amount") FILTER (WHERE "isTrial") <= (p_budget + p_ceiling) * p_trial_percent))
        FROM claims
    );
END $$;

-- A choice accepted after a report counts as right in its play and in the ranking. A refunded play
-- earns nothing.
WITH accepted AS (
    SELECT p."id", array_agg(r."position") AS "positions"
    FROM "plays" p JOIN "question_reports" r ON r."playId" = p."id"
    WHERE r."isChoiceAccepted" AND p."status" = 'finished'
        AND p."answers"->(r."position" - 1)->>'verdict' = 'wrong'
        AND NOT EXISTS (SELECT FROM "contest_entries" WHERE "playId" = p."id" AND "outcome" = 'refunded')
    GROUP BY p."id"
), rescored AS (
    UPDATE "plays" p SET "score" = "score" + cardinality("positions"), "answers" = (
        SELECT jsonb_agg(CASE WHEN place = ANY ("positions")
            THEN answer || '{"verdict": "correct", "wasAccepted": true}' ELSE answer END ORDER BY place)
        FROM jsonb_array_elements(p."answers") WITH ORDINALITY a(answer, place))
    FROM accepted WHERE accepted."id" = p."id"
    RETURNING p."userId", p."isRanked", p."startedAt", cardinality("positions") AS "gained"
)
INSERT INTO "ranking_scores" AS ranked ("period", "userId", "points", "scoredAt")
SELECT period, "userId", sum("gained"), max("startedAt")
FROM rescored, unnest(ARRAY['all',
    to_char(date_trunc('week', "startedAt" AT TIME ZONE 'UTC' + interval '1 hour'), 'YYYY-MM-DD')]) period
WHERE "isRanked" GROUP BY 1, 2
ON CONFLICT ("userId", "period") DO UPDATE SET "points" = ranked."points" + excluded."points";

import type pg from 'pg'
import { HAND_SQL, playerIdSql } from './seed.ts'

export const ENTRIES_PER_PLAYER = 10

/**
 * Sixty days of activity. Each player makes ten ledger entries: three deposits, five paid plays
 * and two purchases, except that one in five wins their last play and buys once.
 */
export async function seedHistory(db: pg.Client, players: number): Promise<void> {
  const entries = players * ENTRIES_PER_PLAYER
  await db.query(`
    BEGIN;
    -- Row triggers would take minutes. Balances are set below, and the caller verifies the ledger.
    SET LOCAL session_replication_role = replica;
    SET LOCAL work_mem = '128MB';

    CREATE TEMP TABLE events ON COMMIT DROP AS
    SELECT id, player, step, ${playerIdSql('player')} AS "userId",
      now() - interval '60 days' * (1 - id::float8 / ${entries}) AS at,
      (CASE WHEN step < 3 THEN 'deposit' WHEN step < 5 AND (step = 3 OR player % 5 > 0) THEN 'purchase'
        WHEN step = 9 AND player % 5 = 0 THEN 'reward' ELSE 'fee' END)::"EntryType" AS type
    FROM generate_series(1, ${entries}) id,
      LATERAL (SELECT (id - 1) / ${ENTRIES_PER_PLAYER} + 1, (id - 1) % ${ENTRIES_PER_PLAYER}) s(player, step);

    INSERT INTO ledger_entries (id, key, type, description, "createdAt")
    SELECT id, type || ':' || md5(id::text)::uuid, type, 'Opération de démonstration', at FROM events;
    SELECT setval('ledger_entries_id_seq', ${entries});
    INSERT INTO ledger_subjects ("entryId", kind, "subjectId", "userId")
    SELECT id, 'account', md5(id::text)::uuid, "userId" FROM events;
    INSERT INTO ledger_postings ("entryId", account, "userId", amount, "createdAt")
    SELECT id, side.account::"LedgerAccount", side.owner, side.amount, at
    FROM events JOIN (
      VALUES ('deposit', 'mobile_money', 2000), ('purchase', 'sales', -1000), ('fee', 'fees', -200), ('reward', 'prizes', 5000)
    ) flow(name, house, amount) ON flow.name = type::text,
      LATERAL (VALUES ('wallet', "userId", flow.amount), (house, NULL, -flow.amount)) side(account, owner, amount);
    UPDATE users SET balance = wallet.total
    FROM (SELECT "userId", sum(amount) AS total FROM ledger_postings GROUP BY 1) wallet WHERE id = wallet."userId";

    INSERT INTO plays (id, "userId", kind, status, questions, answers, "questionStartsAt", "startedAt", "endedAt",
      fee, prize, "isRanked", "isTallied", score, reward, "rewardedAt")
    SELECT gen_random_uuid(), "userId", 'prize', 'finished', ${HAND_SQL},
      (SELECT jsonb_agg('{"choice": 0, "verdict": "correct", "elapsedMs": 6000}'::jsonb) FROM generate_series(1, 5)),
      at, at, at, 200, 5000, true, true, CASE WHEN is_won THEN 5 ELSE abs(hashint4(id) % 5) END,
      CASE WHEN is_won THEN 5000 ELSE 0 END, CASE WHEN is_won THEN at END
    FROM events, LATERAL (SELECT step = 8 AND player % 5 = 0) w(is_won) WHERE type = 'fee';

    INSERT INTO question_views ("userId", "questionId", "seenAt")
    SELECT "userId", q.id, at FROM events CROSS JOIN generate_series(1, 5) place
    JOIN questions q ON q.serial = (events.id * 5 + place) % (SELECT count(*)::int FROM questions) + 1
    WHERE type = 'fee' ORDER BY 1, 2;

    -- As if every player had scored this week too, which is the ranking's worst case.
    INSERT INTO ranking_scores (period, "userId", points, "scoredAt")
    SELECT period, "userId", sum(score), max("endedAt") FROM plays,
      unnest(ARRAY['all', date_trunc('week', now() AT TIME ZONE 'Africa/Kinshasa')::date::text]) period
    GROUP BY 1, 2 HAVING sum(score) > 0;
    COMMIT`)
  await db.query('VACUUM ANALYZE')
  await db.query('CHECKPOINT')
}

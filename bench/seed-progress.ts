import { PROVINCES } from '@champion/shared/schooling'
import { addDays, dayOf, weekOf } from '@champion/shared/time'
import type pg from 'pg'
import { playerIdSql } from './seed.ts'

/**
 * Every player has earned XP on five days, is in a league this week and was last week, and goes to
 * a school of 30. Last week is closed; `reopenLastWeek` undoes that.
 */
export async function seedProgress(db: pg.Client, players: number): Promise<void> {
  const today = dayOf(new Date())
  const week = weekOf(new Date())
  const lastWeek = addDays(week, -7)
  const provinces = `(ARRAY['${PROVINCES.join("','")}'])`
  await db.query(`
    BEGIN;
    SET LOCAL session_replication_role = replica;
    INSERT INTO schools (id, name, "nameKey", province, "createdAt")
    SELECT md5('school' || n)::uuid, 'Institut ' || n, 'institut' || n, ${provinces}[n % 26 + 1], now()
    FROM generate_series(0, ${players} / 30) n;
    UPDATE users SET "schoolId" = md5('school' || n / 30)::uuid, province = ${provinces}[n / 30 % 26 + 1]
    FROM generate_series(1, ${players}) n WHERE id = ${playerIdSql('n')};

    INSERT INTO xp_events ("userId", key, amount, day, "countedOn")
    SELECT ${playerIdSql('n')}, 'question:' || md5(event::text)::uuid, 10, day, day
    FROM generate_series(1, ${players}) n, generate_series(0, 9) event,
      LATERAL (SELECT ('${today}'::date - 1 - event / 2)::text) played (day);
    INSERT INTO activity_days ("userId", day, xp, "keepsStreak")
    SELECT "userId", day, sum(amount), true FROM xp_events GROUP BY 1, 2;

    INSERT INTO league_members ("userId", week, tier, pool, "groupNo", xp, "scoredAt", rank, "nextTier")
    SELECT ${playerIdSql('n')}, week, n % 5, n % 5, (n - 1) / 150, 10 + abs(hashint4(n)) % 50 * 10, now(), closed + 1, closed + n % 5
    FROM generate_series(1, ${players}) n, (VALUES ('${week}', NULL), ('${lastWeek}', 0)) weeks (week, closed);
    INSERT INTO league_pools (week, pool, taken) SELECT week, pool, count(*) FROM league_members GROUP BY 1, 2;
    COMMIT`)
}

export async function reopenLastWeek(db: pg.Client): Promise<void> {
  await db.query('UPDATE league_members SET rank = NULL, "nextTier" = NULL WHERE rank IS NOT NULL')
}

export async function countOpenLastWeek(db: pg.Client): Promise<number> {
  const { rows } = await db.query<{ count: number }>(
    'SELECT count(*)::int FROM league_members WHERE rank IS NULL AND week < $1',
    [weekOf(new Date())],
  )
  return rows[0]?.count ?? 0
}

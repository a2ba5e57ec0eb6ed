import type { Pool } from '@champion/shared/play'
import type pg from 'pg'

export const ADMIN_TOKEN = 'bench-admin'
/** The first option of every seeded question. */
export const RIGHT = 'La bonne réponse'

/** Players are numbered from 1. */
export const tokenOf = (player: number): string => `bench-${player}`
export const playerIdSql = (player: string): string => `md5('player' || ${player})::uuid`

/** Five questions, as a play stores them. */
export const HAND_SQL = `(
  SELECT jsonb_agg(hand) FROM (
    SELECT id, text, category, options, "answerIndex", explanation FROM questions ORDER BY serial LIMIT 5) hand)`

/** Signed-in adults with empty wallets, and the admin's sign-in. The caps on prizes are off. */
export async function seedPlayers(db: pg.Client, count: number): Promise<void> {
  await db.query(`
    UPDATE installation SET settings = '{"dailyPrizeBudget": null, "dailyWinsPerPlayer": null}';
    INSERT INTO users (id, email, "firstName", "lastName", "birthDate", "freeQuizzesLeft", "createdAt")
    SELECT ${playerIdSql('n')}, 'joueur' || n || '@example.test', 'Joueur', 'N' || n, '2000-01-01', 0,
      now() - interval '61 days'
    FROM generate_series(1, ${count}) n;
    INSERT INTO sessions ("tokenHash", kind, "userId", "expiresAt", "createdAt")
    SELECT encode(sha256(token::bytea), 'hex'), kind::"SessionKind", id, now() + interval '30 days', now()
    FROM (
      SELECT 'bench-' || n, 'web', ${playerIdSql('n')} FROM generate_series(1, ${count}) n
      UNION ALL SELECT '${ADMIN_TOKEN}', 'admin', id FROM users WHERE "isAdmin"
    ) signed_in(token, kind, id)`)
}

/** As long as those of the starter bank. */
export async function seedQuestions(db: pg.Client, pool: Pool, count: number): Promise<void> {
  await db.query(`
    INSERT INTO questions (id, text, options, "answerIndex", explanation, category, "categoryKey", fingerprint, pool, "createdAt")
    SELECT gen_random_uuid(), 'Parmi ces propositions, laquelle répond à la question numéro ' || n || ' ?',
      ARRAY['${RIGHT}', 'Une erreur courante', 'Une autre erreur', 'Un piège classique'], 0,
      'Voici, en une phrase, la raison pour laquelle cette réponse est la bonne.',
      subject, lower(subject), md5(random()::text), '${pool}', now()
    FROM generate_series(1, ${count}) n,
      LATERAL (SELECT (ARRAY['Biologie', 'Histoire', 'Physique', 'Chimie'])[n % 4 + 1]) s(subject)`)
}

export interface RunningPlay {
  playId: string
  token: string
}

/** A trial for each of the first players. Its clock starts late enough to wait for its turn. */
export async function seedRunningPlays(db: pg.Client, count: number): Promise<RunningPlay[]> {
  const { rows } = await db.query<{ id: string; player: number }>(`
    WITH seats AS (SELECT gen_random_uuid() AS id, player FROM generate_series(1, ${count}) player),
    started AS (
      INSERT INTO plays (id, "userId", kind, questions, "questionStartsAt", "startedAt", "isTrial", "isRanked", "isTallied", prize)
      SELECT id, ${playerIdSql('player')}, 'prize', ${HAND_SQL}, now() + interval '10 minutes', now(), true, true, true, 5000
      FROM seats)
    SELECT * FROM seats`)
  return rows.map(({ id, player }) => ({ playId: id, token: tokenOf(player) }))
}

/** Four right answers and a wrong one, for a seeded play: most plays end without a prize. */
export const CHOICES = [0, 0, 0, 0, 1]

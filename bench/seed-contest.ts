import { addMs, HOUR } from '@champion/shared/time'
import { ADMIN_TOKEN, playerIdSql, seedQuestions } from './seed.ts'
import type { Site } from './site.ts'

const FEE = 1000
export const PRIZE = 10_000

export interface SeededContest {
  id: string
  /** In epoch milliseconds. */
  startsAt: number
  endsAt: number
}

/** Gives the first players the fee and a seat, then moves the start to `waitMs` from now. */
export async function seedContest(
  { db, server }: Site,
  players: number,
  waitMs: number,
  windowMs: number,
): Promise<SeededContest> {
  await seedQuestions(db, 'contest', 50)
  const { id } = await server.client.mutate(ADMIN_TOKEN, 'admin.contests.create', {
    startsAt: addMs(new Date(), HOUR).toISOString(),
    endsAt: addMs(new Date(), 2 * HOUR).toISOString(),
    fee: FEE,
    prize: PRIZE,
    seats: players,
  })
  await db.query(`
    WITH entries AS (
      INSERT INTO contest_entries (id, "contestId", "userId", fee, prize, "createdAt")
      SELECT gen_random_uuid(), '${id}', ${playerIdSql('n')}, ${FEE}, ${PRIZE}, now()
      FROM generate_series(1, ${players}) n RETURNING id, "userId")
    SELECT ledger_post('deposit:' || id, 'deposit', 'Dépôt', now(), 'mobile_money', 'wallet', "userId", ${FEE})
      AND ledger_post('contest-fee:' || id, 'contest_fee', 'Inscription', now(), 'wallet', 'fees', "userId", ${FEE})
    FROM entries;
    ANALYZE`)
  const startsAt = Date.now() + waitMs
  const endsAt = startsAt + windowMs
  await db.query(
    `UPDATE contests SET "seatsTaken" = seats, "entryClosesAt" = $2, "startsAt" = $2, "endsAt" = $3 WHERE id = $1`,
    [id, new Date(startsAt), new Date(endsAt)],
  )
  return { id, startsAt, endsAt }
}

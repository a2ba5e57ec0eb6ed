import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import { potOf } from '@champion/shared/pot'
import { addMs, DAY, formatDateTime } from '@champion/shared/time'
import { z } from 'zod'
import type { Admin } from '../../platform/actor.ts'
import { type Contest, Prisma } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { isHeldForStarterBank } from '../prizes/prize-budget.ts'
import {
  describeWinnings,
  type Phase,
  phaseOf,
  type Terms,
  winnings,
  worstCostOf,
} from './contest.rules.ts'
import { findContest, refreshSchedule } from './schedule.ts'
import { settleContest } from './settle-contest.ts'

type SpecialTerms = Pick<Terms, 'startsAt' | 'endsAt'> &
  Partial<Pick<Terms, 'fee' | 'prize' | 'potPercent' | 'potMinimum' | 'seats'>>

const progressRow = z.object({
  started: z.number(),
  finished: z.number(),
  /** Zero until the close: not even admins see verdicts before it. */
  winners: z.number(),
  feesTaken: z.number(),
  prizesPromised: z.number(),
})
type Progress = z.infer<typeof progressRow>

export interface DeskContest extends Contest, Progress {
  phase: Phase
  /** Prizes less fees, at worst: for a fixed prize, every seat is taken and every entrant wins. */
  worstCost: number
}

function assertSameTerms(first: Contest, asked: SpecialTerms): void {
  const names = ['startsAt', 'endsAt', 'fee', 'prize', 'potPercent', 'potMinimum', 'seats'] as const
  if (names.some((name) => Number(asked[name] ?? first[name]) !== Number(first[name])))
    throw new AppError('REQUEST_REUSED')
}

function winningsProblem({ fee, prize, potPercent, potMinimum }: SpecialTerms): string | null {
  if (!potPercent) return potMinimum ? 'Une cagnotte minimale demande un pourcentage.' : null
  if (prize) return 'Choisissez un gain fixe ou une cagnotte, pas les deux.'
  return fee === 0 && !potMinimum
    ? 'Sans frais d’inscription, la cagnotte serait vide : fixez-lui un minimum.'
    : null
}

export async function createSpecialContest(
  deps: Deps,
  admin: Admin,
  { requestId: id = randomUUID(), ...terms }: SpecialTerms & { requestId?: string },
): Promise<{ id: string }> {
  const now = deps.clock.now()
  const { startsAt, endsAt } = terms
  if (startsAt <= now)
    throw new AppError('INVALID_INPUT', { cause: 'Le début du concours doit être dans le futur.' })
  if (endsAt <= startsAt || endsAt > addMs(startsAt, DAY)) {
    throw new AppError('INVALID_INPUT', {
      cause: 'La fin doit suivre le début, de 24 heures au plus.',
    })
  }
  const settings = await readSettings(deps)
  const {
    fee = settings.contestFee,
    prize = settings.contestPrize,
    seats = settings.contestSeats,
    potPercent = null,
    potMinimum = 0,
  } = terms
  const cause = winningsProblem({ ...terms, fee })
  if (cause) throw new AppError('INVALID_INPUT', { cause })
  const won = winnings(prize, potPercent, potMinimum)
  await inTransaction(deps, async (scope) => {
    const { count } = await scope.db.contest.createMany({
      data: {
        id,
        entryOpensAt: now,
        entryClosesAt: startsAt,
        startsAt,
        endsAt,
        fee,
        seats,
        ...won,
      },
      skipDuplicates: true,
    })
    if (count === 0) return assertSameTerms(await findContest(scope, id), terms)
    const summary = `Concours spécial du ${formatDateTime(startsAt)} : ${seats} places à ${formatFc(fee)}. ${describeWinnings(won)}`
    await audit(scope, admin, { action: 'contest.create', targetId: id, summary })
  })
  await refreshSchedule(deps)
  return { id }
}

export async function cancelContest(deps: Deps, admin: Admin, id: string): Promise<void> {
  await inTransaction(deps, async (scope) => {
    const { count } = await scope.db.contest.updateMany({
      where: { id, status: 'scheduled' },
      data: { status: 'cancelled' },
    })
    const { status, startsAt } = await findContest(scope, id)
    if (status === 'closed') throw new AppError('CONTEST_ALREADY_CLOSED')
    if (count === 0) return
    await audit(scope, admin, {
      action: 'contest.cancel',
      targetId: id,
      summary: `Concours du ${formatDateTime(startsAt)} annulé`,
    })
  })
  await settleContest(deps, await findContest(deps, id))
}

export async function listDeskContests(deps: Deps): Promise<DeskContest[]> {
  const isHeld = await isHeldForStarterBank(deps, await readSettings(deps))
  const coming = await refreshSchedule(deps)
  const past = await deps.db.contest.findMany({
    where: { settledAt: { not: null } },
    orderBy: { settledAt: 'desc' },
    take: 10,
  })
  return Promise.all(
    [...coming, ...past].map(async (contest) => {
      const progress = await queryRow(
        deps,
        progressRow,
        Prisma.sql`
        SELECT count(p.id)::int AS started, count(p."endedAt")::int AS finished,
          count(*) FILTER (WHERE e.outcome = 'won')::int AS winners,
          coalesce(sum(e.fee), 0)::float8 AS "feesTaken", coalesce(sum(e.prize), 0)::float8 AS "prizesPromised"
        FROM contest_entries e LEFT JOIN plays p ON p.id = e."playId" WHERE e."contestId" = ${contest.id}::uuid`,
      )
      const seats = Math.max(0, contest.seats - contest.seatsTaken)
      const promised = potOf(contest) ? 0 : progress.prizesPromised - progress.feesTaken
      const worstCost = promised + worstCostOf({ ...contest, seats })
      return {
        ...contest,
        ...progress,
        worstCost,
        phase: phaseOf(contest, deps.clock.now(), isHeld),
      }
    }),
  )
}

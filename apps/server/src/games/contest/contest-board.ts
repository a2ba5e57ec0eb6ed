import { type AppCode, AppError } from '@champion/shared/errors'
import { type Pot, potAmount, potOf } from '@champion/shared/pot'
import { z } from 'zod'
import { isWalletOffered } from '../../money/protections/limits.rules.ts'
import type { Actor } from '../../platform/actor.ts'
import {
  type Contest,
  EntryOutcome,
  PlayStatus,
  Prisma,
} from '../../platform/database/generated/client.ts'
import { parseRows, parseStored } from '../../platform/database/rows.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { sharedRead } from '../../platform/shared-read.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { isHeldForStarterBank } from '../prizes/prize-budget.ts'
import { type Candidate, candidateRefusal, candidateRow, candidateSql } from './candidate.ts'
import { contestRow } from './contest.row.ts'
import { entryRefusal, nameOf, type Phase, phaseOf, type Terms } from './contest.rules.ts'
import { refreshSchedule } from './schedule.ts'
import { readWinners, type Winners } from './settle-contest.ts'

export interface UpcomingContest extends Omit<Terms, 'potPercent' | 'potMinimum'> {
  id: string
  /** With one, `prize` is what it holds so far. */
  pot: Pot | null
  isWeekly: boolean
  phase: Phase
  seatsLeft: number
  entry: { attempt: 'waiting' | 'running' | 'played'; fee: number; prize: number } | null
  /** Why the signed-in player cannot enter. */
  refusal: { appCode: AppCode; message: string } | null
}

export interface PastContest extends Pick<Contest, 'id' | 'startsAt' | 'prize'> {
  name: string
  isCancelled: boolean
  /** The best score, when it shared a pot. */
  potScore: number | null
  entrants: number
  winners: Winners
  entry: {
    outcome: EntryOutcome | null
    playId: string | null
    score: number | null
    fee: number
    prize: number
  } | null
}

export interface ContestBoard {
  /** The server's time, for countdowns that ignore the phone's clock. */
  now: Date
  upcoming: UpcomingContest[]
  past: PastContest[]
  /** Those that would still be to come. */
  cancelled: Pick<PastContest, 'id' | 'name'>[]
  /** The player's latest, however many contests have ended since. */
  lastResult:
    | (NonNullable<PastContest['entry']> & Pick<PastContest, 'name' | 'isCancelled' | 'potScore'>)
    | null
}

const ownEntryRow = contestRow
  .pick({ week: true, startsAt: true, status: true, settledAt: true, potScore: true })
  .extend({
    contestId: z.string(),
    outcome: z.enum(EntryOutcome).nullable(),
    playId: z.string().nullable(),
    playStatus: z.enum(PlayStatus).nullable(),
    score: z.number().nullable(),
    fee: z.number(),
    prize: z.number(),
  })
type OwnEntry = z.infer<typeof ownEntryRow>

/** More than can be to come at once, with the latest that ended. */
const OWN_ENTRIES = 30

async function prizeSoFar({ db }: Scope, contest: Contest): Promise<number> {
  const pot = potOf(contest)
  if (!pot) return contest.prize
  const where = { contestId: contest.id }
  const { _sum } = await db.contestEntry.aggregate({ where, _sum: { fee: true } })
  return potAmount(pot, _sum.fee ?? 0)
}

/** What is the same for everyone. Each entrant's phone asks for it while the contest runs. */
const readCalendar = sharedRead(async (deps) => {
  const isHeld = await isHeldForStarterBank(deps, await readSettings(deps))
  const scheduled = (await refreshSchedule(deps)).filter(({ status }) => status !== 'cancelled')
  const coming = await Promise.all(
    scheduled.map(async (contest) => ({ ...contest, prize: await prizeSoFar(deps, contest) })),
  )
  const settled = await deps.db.contest.findMany({
    where: { settledAt: { not: null }, seatsTaken: { gt: 0 } },
    orderBy: { settledAt: 'desc' },
    take: 5,
  })
  const past = await Promise.all(
    settled.map(async (contest) => {
      const winners = await readWinners(deps, contest.id)
      return {
        id: contest.id,
        name: nameOf(contest),
        startsAt: contest.startsAt,
        prize: winners.count > 0 ? Math.max(...winners.prizes) : contest.prize,
        isCancelled: contest.status === 'cancelled',
        potScore: contest.potScore,
        entrants: contest.seatsTaken,
        winners,
      }
    }),
  )
  // A special contest that nobody entered is missed by nobody.
  const cancelled = await deps.db.contest.findMany({
    where: {
      status: 'cancelled',
      endsAt: { gt: deps.clock.now() },
      OR: [{ week: { not: null } }, { seatsTaken: { gt: 0 } }],
    },
    orderBy: { startsAt: 'asc' },
  })
  return {
    isHeld,
    coming,
    past,
    cancelled: cancelled.map((contest) => ({ id: contest.id, name: nameOf(contest) })),
  }
})

/** Those to come first, then the latest settled. */
async function readOwnEntries({ hot }: Deps, { userId }: Actor): Promise<OwnEntry[]> {
  const rows = await hot(Prisma.sql`
    SELECT e."contestId", e.outcome, e."playId", e.fee, e.prize, p.score, p.status AS "playStatus",
      c.week, c."startsAt", c.status, c."settledAt", c."potScore"
    FROM contest_entries e JOIN contests c ON c.id = e."contestId" LEFT JOIN plays p ON p.id = e."playId"
    WHERE e."userId" = ${userId}::uuid
    ORDER BY c."settledAt" DESC NULLS FIRST LIMIT ${Prisma.raw(String(OWN_ENTRIES))}`)
  return parseRows(ownEntryRow, rows)
}

async function refusalFor(
  deps: Deps,
  actor: Actor,
  fee: number,
  phase: Phase,
): Promise<UpcomingContest['refusal']> {
  const readCandidate = async (): Promise<Candidate> =>
    parseStored(candidateRow, (await deps.hot(candidateSql(actor.userId, deps.clock.now())))[0])
  const refusal = isWalletOffered(deps.config, actor)
    ? (entryRefusal(phase) ?? candidateRefusal(deps, await readCandidate(), fee))
    : new AppError('WALLET_UNAVAILABLE_IN_TELEGRAM')
  return refusal && { appCode: refusal.code, message: refusal.message }
}

/** Says nothing of the score, which stays hidden until the close. */
function attemptOf({ fee, prize, playStatus }: OwnEntry): UpcomingContest['entry'] {
  return {
    fee,
    prize,
    attempt: !playStatus ? 'waiting' : playStatus === 'running' ? 'running' : 'played',
  }
}

function resultOf({
  outcome,
  playId,
  score,
  fee,
  prize,
}: OwnEntry): NonNullable<PastContest['entry']> {
  return { outcome, playId, score, fee, prize }
}

export async function readBoard(deps: Deps, actor: Actor | null): Promise<ContestBoard> {
  const { isHeld, coming, past, cancelled } = await readCalendar(deps)
  const entries = actor ? await readOwnEntries(deps, actor) : []
  const last = entries.find(({ settledAt }) => settledAt)
  const entryIn = (id: string): OwnEntry | null =>
    entries.find(({ contestId }) => contestId === id) ?? null

  const upcoming = coming.map(async (contest) => {
    const { id, entryOpensAt, entryClosesAt, startsAt, endsAt, fee, prize, seats } = contest
    const entry = entryIn(id)
    const phase = phaseOf(contest, deps.clock.now(), isHeld)
    return {
      id,
      entryOpensAt,
      entryClosesAt,
      startsAt,
      endsAt,
      fee,
      prize,
      seats,
      phase,
      pot: potOf(contest),
      isWeekly: contest.week !== null,
      seatsLeft: Math.max(0, seats - contest.seatsTaken),
      entry: entry && attemptOf(entry),
      refusal: actor && !entry ? await refusalFor(deps, actor, fee, phase) : null,
    }
  })
  return {
    upcoming: await Promise.all(upcoming),
    past: past.map((contest) => {
      const entry = entryIn(contest.id)
      return { ...contest, entry: entry && resultOf(entry) }
    }),
    cancelled,
    lastResult: last
      ? {
          ...resultOf(last),
          name: nameOf(last),
          isCancelled: last.status === 'cancelled',
          potScore: last.potScore,
        }
      : null,
    now: deps.clock.now(),
  }
}

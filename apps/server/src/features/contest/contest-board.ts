import { type AppCode, AppError } from '@champion/shared/errors'
import type { Actor } from '../../platform/actor.ts'
import type { Contest, EntryOutcome, User } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { isWalletOffered } from '../limits/limits.rules.ts'
import { isHeldForStarterBank } from '../limits/prize-budget.ts'
import { readSettings } from '../settings/settings.service.ts'
import { type Phase, phaseOf, type Terms } from './contest.rules.ts'
import { whyNotEnter } from './enter-contest.ts'
import { refreshSchedule } from './schedule.ts'
import { readWinners } from './settle-contest.ts'

export interface UpcomingContest extends Terms {
  id: string
  isWeekly: boolean
  phase: Phase
  seatsLeft: number
  entry: { attempt: 'waiting' | 'running' | 'played'; prize: number } | null
  /** Why the signed-in player cannot enter. */
  refusal: { appCode: AppCode; message: string } | null
}

export interface PastContest extends Pick<Contest, 'id' | 'startsAt' | 'prize'> {
  isCancelled: boolean
  entrants: number
  winners: { count: number; names: string[] }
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
}

type Viewer = (Actor & { player: User }) | null

async function describeUpcoming(
  deps: Deps,
  viewer: Viewer,
  contest: Contest,
  isHeld: boolean,
): Promise<UpcomingContest> {
  const { id, entryOpensAt, entryClosesAt, startsAt, endsAt, fee, prize, seats } = contest
  const entry =
    viewer &&
    (await deps.db.contestEntry.findFirst({
      where: { contestId: id, userId: viewer.userId },
      select: { prize: true, play: { select: { status: true } } },
    }))
  let refusal: AppError | null = null
  if (viewer && !entry) {
    refusal = isWalletOffered(deps.config, viewer)
      ? await whyNotEnter(deps, viewer.player, contest)
      : new AppError('WALLET_UNAVAILABLE_IN_TELEGRAM')
  }
  return {
    id,
    entryOpensAt,
    entryClosesAt,
    startsAt,
    endsAt,
    fee,
    prize,
    seats,
    isWeekly: contest.week !== null,
    phase: phaseOf(contest, deps.clock.now(), isHeld),
    seatsLeft: Math.max(0, seats - contest.seatsTaken),
    entry: entry && {
      prize: entry.prize,
      attempt: !entry.play ? 'waiting' : entry.play.status === 'running' ? 'running' : 'played',
    },
    refusal: refusal && { appCode: refusal.code, message: refusal.message },
  }
}

async function describePast(deps: Deps, viewer: Viewer, contest: Contest): Promise<PastContest> {
  const { id, startsAt, prize } = contest
  const entry =
    viewer &&
    (await deps.db.contestEntry.findFirst({
      where: { contestId: id, userId: viewer.userId },
      include: { play: { select: { score: true } } },
    }))
  return {
    id,
    startsAt,
    prize,
    isCancelled: contest.status === 'cancelled',
    entrants: contest.seatsTaken,
    winners: await readWinners(deps, id),
    entry: entry && {
      outcome: entry.outcome,
      playId: entry.playId,
      score: entry.play?.score ?? null,
      fee: entry.fee,
      prize: entry.prize,
    },
  }
}

export async function readBoard(deps: Deps, actor: Actor | null): Promise<ContestBoard> {
  const viewer = actor && {
    ...actor,
    player: await deps.db.user.findUniqueOrThrow({ where: { id: actor.userId } }),
  }
  const isHeld = await isHeldForStarterBank(deps, await readSettings(deps))
  const upcoming = (await refreshSchedule(deps)).filter(({ status }) => status !== 'cancelled')
  const past = await deps.db.contest.findMany({
    where: { settledAt: { not: null }, seatsTaken: { gt: 0 } },
    orderBy: { settledAt: 'desc' },
    take: 5,
  })
  return {
    upcoming: await Promise.all(
      upcoming.map((contest) => describeUpcoming(deps, viewer, contest, isHeld)),
    ),
    past: await Promise.all(past.map((contest) => describePast(deps, viewer, contest))),
    now: deps.clock.now(),
  }
}

import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { describePot, potAmount, potOf } from '@champion/shared/pot'
import type { Settings } from '@champion/shared/settings'
import { addDays, addMs, formatDate, MINUTE, SECOND, startOfDay } from '@champion/shared/time'
import type { Contest, EntryOutcome } from '../../platform/database/generated/client.ts'
import { type Answer, scoreOf, wasCutShort } from '../engine/play.rules.ts'

export type Phase =
  | 'upcoming'
  | 'notReady'
  | 'open'
  | 'full'
  | 'entryClosed'
  | 'running'
  | 'counting'
  | 'results'
  | 'cancelled'

export type Terms = Pick<
  Contest,
  | 'entryOpensAt'
  | 'entryClosesAt'
  | 'startsAt'
  | 'endsAt'
  | 'fee'
  | 'prize'
  | 'potPercent'
  | 'potMinimum'
  | 'seats'
>

/** Lets a start that was accepted at the last instant reach the database. */
export const CLOSING_MARGIN_MS = 5 * SECOND
/** Longer than five questions with their grace and pauses. */
export const TIME_TO_FINISH_MS = 2 * MINUTE

/** A special contest can fall on a Saturday, so the date alone does not tell which is meant. */
export function nameOf({ week, startsAt }: Pick<Contest, 'week' | 'startsAt'>): string {
  return `concours ${week ? '' : 'spécial '}du ${formatDate(startsAt)}`
}

/** A contest has a prize or a pot, never both. */
export function winnings(
  prize: number,
  potPercent: number | null,
  potMinimum: number,
): Pick<Terms, 'prize' | 'potPercent' | 'potMinimum'> {
  return potPercent === null
    ? { prize, potPercent, potMinimum: 0 }
    : { prize: 0, potPercent, potMinimum }
}

export function describeWinnings(
  terms: Pick<Terms, 'prize' | 'potPercent' | 'potMinimum'>,
): string {
  const pot = potOf(terms)
  return pot ? describePot(pot) : `Un sans-faute rapporte ${formatFc(terms.prize)}.`
}

export const winningScore = ({ potScore }: Pick<Contest, 'potScore'>): number =>
  potScore ?? QUESTIONS_PER_PLAY

/** Prizes less fees, at worst. With a pot that is when one entrant plays, and the rest are refunded. */
export function worstCostOf(terms: Omit<Terms, `${string}At`>): number {
  const pot = potOf(terms)
  return pot ? potAmount(pot, terms.fee) - terms.fee : terms.seats * (terms.prize - terms.fee)
}

export function weeklyTerms(week: string, settings: Settings): Terms {
  const saturday = addDays(week, 5)
  const startsAt = new Date(`${saturday}T15:00:00Z`)
  return {
    entryOpensAt: startOfDay(week),
    entryClosesAt: startOfDay(saturday),
    startsAt,
    endsAt: addMs(startsAt, settings.contestWindowMinutes * MINUTE),
    fee: settings.contestFee,
    ...winnings(settings.contestPrize, settings.contestPotPercent, settings.contestPotMinimum),
    seats: settings.contestSeats,
  }
}

/** `isHeld`: entry waits for the operator's decision on the starter bank. */
export function phaseOf(contest: Contest, now: Date, isHeld = false): Phase {
  if (contest.status === 'cancelled') return 'cancelled'
  if (contest.settledAt) return 'results'
  if (contest.status === 'closed' || now >= contest.endsAt) return 'counting'
  if (now >= contest.startsAt) return 'running'
  if (now >= contest.entryClosesAt) return 'entryClosed'
  if (now < contest.entryOpensAt) return 'upcoming'
  if (!contest.hasQuestions || isHeld) return 'notReady'
  return contest.seatsTaken >= contest.seats ? 'full' : 'open'
}

/** Whether a contest should have its questions by now, and can still be given them. */
export function lacksQuestions(contest: Contest, now: Date): boolean {
  const { status, hasQuestions, entryOpensAt, startsAt } = contest
  return status === 'scheduled' && !hasQuestions && now >= entryOpensAt && now < startsAt
}

export function entryRefusal(phase: Phase): AppError | null {
  switch (phase) {
    case 'open':
      return null
    case 'full':
      return new AppError('CONTEST_FULL')
    case 'notReady':
      return new AppError('CONTEST_NOT_READY')
    case 'upcoming':
      return new AppError('CONTEST_OPENS_MONDAY')
    case 'cancelled':
      return new AppError('CONTEST_CANCELLED')
    default:
      return new AppError('CONTEST_ENTRY_CLOSED')
  }
}

export function startRefusal(phase: Phase): AppError | null {
  if (phase === 'running') return null
  if (phase === 'cancelled') return new AppError('CONTEST_CANCELLED')
  return new AppError(
    phase === 'counting' || phase === 'results' ? 'CONTEST_OVER' : 'CONTEST_NOT_STARTED',
  )
}

/** `answers` is null for an entrant who was never sent a question. */
export function outcomeOf(contest: Contest, answers: Answer[] | null): EntryOutcome {
  if (contest.status === 'cancelled' || !answers || wasCutShort(answers)) return 'refunded'
  return scoreOf(answers) >= winningScore(contest) ? 'won' : 'lost'
}

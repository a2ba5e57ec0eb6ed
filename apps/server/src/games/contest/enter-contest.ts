import { AppError } from '@champion/shared/errors'
import { type Pot, potOf } from '@champion/shared/pot'
import { formatLongDay, formatTime } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { assertWalletOffered } from '../../money/protections/limits.rules.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Contest } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { sharedRead } from '../../platform/shared-read.ts'
import { isHeldForStarterBank } from '../prizes/prize-budget.ts'
import { candidateRefusal, candidateRow, candidateSql } from './candidate.ts'
import { describeWinnings, entryRefusal, nameOf, phaseOf } from './contest.rules.ts'
import { findContest, refreshSchedule } from './schedule.ts'

/** What the player saw. Worse terms are refused. */
interface TermsShown {
  expectedFee?: number
  expectedPrize?: number
  expectedPot?: Pot
}

function assertTermsHold(contest: Contest, shown: TermsShown): void {
  const { expectedFee = Infinity, expectedPrize, expectedPot } = shown
  const { fee, prize } = contest
  const pot = potOf(contest)
  if (fee > expectedFee) throw new AppError('PRICE_CHANGED', { price: fee })
  const isOtherRule = expectedPot
    ? !pot || pot.percent < expectedPot.percent || pot.minimum < expectedPot.minimum
    : pot && expectedPrize
  if (isOtherRule) throw new AppError('CONTEST_RULE_CHANGED')
  if (!pot && prize < (expectedPrize ?? 0)) throw new AppError('PRIZE_LOWERED', { prize })
}

export const CONTEST_LINK = { label: 'Voir le concours', path: '/concours' }

export function describeStart({ startsAt }: Pick<Contest, 'startsAt'>): string {
  return `${formatLongDay(startsAt)} à ${formatTime(startsAt)} à Kinshasa (${formatTime(startsAt, 'Lubumbashi')} à Lubumbashi)`
}

async function whyNotEnter(scope: Tx, userId: string, contest: Contest): Promise<AppError | null> {
  if (await scope.db.contestEntry.count({ where: { contestId: contest.id, userId } }))
    return new AppError('CONTEST_ALREADY_ENTERED')
  const now = scope.clock.now()
  const player = await queryRow(scope, candidateRow, candidateSql(userId, now))
  return (
    entryRefusal(phaseOf(contest, now, await isHeldForStarterBank(scope, player.settings))) ??
    candidateRefusal(scope, player, contest.fee)
  )
}

/** It can refuse after writing, so a caller that goes on after a refusal needs a savepoint. */
export async function takeSeat(
  scope: Tx,
  userId: string,
  contestId: string,
  shown: TermsShown,
): Promise<void> {
  await lockPlayer(scope, userId)
  const contest = await findContest(scope, contestId)
  const refusal = await whyNotEnter(scope, userId, contest)
  if (refusal) throw refusal
  assertTermsHold(contest, shown)
  const { fee, prize, potPercent, potMinimum } = contest

  const { id } = await scope.db.contestEntry.create({
    data: { contestId, userId, fee, prize, createdAt: scope.clock.now() },
  })
  const description = `Inscription au ${nameOf(contest)}`
  await post(scope, {
    key: `contest-fee:${id}`,
    type: 'contest_fee',
    subject: { kind: 'contest_entry', id },
    userId,
    amount: fee,
    description,
  })
  await notify(scope, userId, {
    title: 'Inscription au concours confirmée',
    text: `Rendez-vous le ${describeStart(contest)}. ${describeWinnings(contest)}`,
    link: CONTEST_LINK,
  })

  // Last, because every entry waits for this row until the one before has committed.
  const seated = await scope.db.$executeRaw`
    UPDATE contests SET "seatsTaken" = "seatsTaken" + 1
    WHERE id = ${contestId}::uuid AND status = 'scheduled' AND "seatsTaken" < seats
      AND "potPercent" IS NOT DISTINCT FROM ${potPercent}::int AND "potMinimum" = ${potMinimum}`
  if (seated === 0) {
    throw (
      entryRefusal(phaseOf(await findContest(scope, contestId), scope.clock.now())) ??
      new AppError('CONTEST_RULE_CHANGED')
    )
  }
}

const refreshScheduleForCrowd = sharedRead(refreshSchedule)

export async function enterContest(
  deps: Deps,
  actor: Actor,
  input: TermsShown & { contestId: string },
): Promise<void> {
  assertWalletOffered(deps.config, actor)
  await refreshScheduleForCrowd(deps)
  await inTransaction(deps, (scope) => takeSeat(scope, actor.userId, input.contestId, input))
}

import { AppError } from '@champion/shared/errors'
import { type Pot, potOf } from '@champion/shared/pot'
import { formatLongDay, formatTime } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import {
  assertWalletOffered,
  IS_IN_TEAM_SQL,
  participantRefusal,
  participantRow,
  stakeRefusal,
} from '../../money/protections/limits.rules.ts'
import { readSpentToday } from '../../money/protections/limits.service.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Contest, Prisma, type User } from '../../platform/database/generated/client.ts'
import { queryRow } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { sharedRead } from '../../platform/shared-read.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { isHeldForStarterBank } from '../prizes/prize-budget.ts'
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

/** Why this player cannot enter now, or null. The page shows it before they pay. */
export async function whyNotEnter(
  scope: Scope,
  player: User,
  contest: Contest,
): Promise<AppError | null> {
  if (await scope.db.contestEntry.count({ where: { contestId: contest.id, userId: player.id } })) {
    return new AppError('CONTEST_ALREADY_ENTERED')
  }
  const now = scope.clock.now()
  const settings = await readSettings(scope)
  const { isInTeam } = await queryRow(
    scope,
    participantRow.pick({ isInTeam: true }),
    Prisma.sql`SELECT ${IS_IN_TEAM_SQL} FROM users u WHERE id = ${player.id}::uuid`,
  )
  return (
    entryRefusal(phaseOf(contest, now, await isHeldForStarterBank(scope, settings))) ??
    participantRefusal({ ...player, isInTeam }, scope.config) ??
    stakeRefusal({
      player,
      amount: contest.fee,
      spentToday: await readSpentToday(scope, player.id),
      settings,
      now,
      whenShort: new AppError('CONTEST_FEE_UNCOVERED', { missing: contest.fee - player.balance }),
    })
  )
}

/** It can refuse after writing, so a caller that goes on after a refusal needs a savepoint. */
export async function takeSeat(
  scope: Tx,
  userId: string,
  contestId: string,
  shown: TermsShown,
): Promise<void> {
  const player = await lockPlayer(scope, userId)
  const contest = await findContest(scope, contestId)
  const refusal = await whyNotEnter(scope, player, contest)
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

import { AppError } from '@champion/shared/errors'
import type { Settings } from '@champion/shared/settings'
import { dayOf, startOfDay } from '@champion/shared/time'
import {
  isWalletOffered,
  type Participant,
  participantRefusal,
  stakeRefusal,
} from '../../money/protections/limits.rules.ts'
import { spentTodaySql } from '../../money/protections/limits.service.ts'
import { carriedTodaySql } from '../../people/account/carried-usage.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Deps } from '../../platform/deps.ts'
import { withDefaults } from '../../site/settings/settings.service.ts'
import {
  budgetRefusal,
  isHeldForStarterBank,
  type PrizesToday,
  prizesTodaySql,
} from '../prizes/prize-budget.ts'

/** All that decides whether a player may start, read in one snapshot. */
export interface StartState extends Participant, PrizesToday {
  version: number
  freeQuizzesLeft: number
  playsToday: number
  spentToday: number
  runningPlayId: string | null
  /** What this request was already answered with. */
  firstReply: { playId: string; position: number; terms: string | null } | null
  settings: Settings
}

export async function readStartState(
  { hot, clock }: Deps,
  { userId }: Actor,
  requestId: string | null,
): Promise<StartState> {
  const now = clock.now()
  const [state] = await hot<StartState>(Prisma.sql`
    SELECT u.version, u.balance, u."freeQuizzesLeft", u."isAdmin", u."telegramId", u."suspendedAt",
      u."birthDate", u."excludedUntil", u."spendingLimit", u."nextSpendingLimit", u."nextSpendingLimitAt",
      prizes.*, ${spentTodaySql(userId, now)} AS "spentToday",
      (SELECT settings FROM installation) AS settings,
      (SELECT count(*)::int FROM plays WHERE "userId" = u.id AND kind = 'prize' AND status <> 'refunded'
        AND "startedAt" >= ${startOfDay(dayOf(now))}) + ${carriedTodaySql('plays', userId, now)} AS "playsToday",
      (SELECT id FROM plays WHERE "userId" = u.id AND kind = 'prize' AND status = 'running') AS "runningPlayId",
      (SELECT to_jsonb(r) FROM play_requests r WHERE "userId" = u.id AND "requestId" = ${requestId}::uuid) AS "firstReply"
    FROM users u, (${prizesTodaySql(userId, now)}) prizes
    WHERE u.id = ${userId}::uuid AND u."closedAt" IS NULL`)
  if (!state) throw new AppError('ACCOUNT_CLOSED')
  return { ...state, settings: withDefaults(state.settings) }
}

/** Why no new play can start, or null. The quiz screen shows it before the player pays. */
export async function startRefusal(
  deps: Deps,
  actor: Actor,
  state: StartState,
  isTrial: boolean,
): Promise<AppError | null> {
  const { settings, spentToday } = state
  const isPaused = settings.prizesPaused || (await isHeldForStarterBank(deps, settings))
  const refusal =
    participantRefusal(state, deps.config) ??
    (isPaused ? new AppError('PRIZES_PAUSED') : budgetRefusal(state, settings, isTrial))
  if (refusal || isTrial) return refusal
  if (!isWalletOffered(deps.config, actor)) return new AppError('WALLET_UNAVAILABLE_IN_TELEGRAM')
  return stakeRefusal({
    player: state,
    amount: settings.quizFee,
    spentToday,
    settings,
    now: deps.clock.now(),
    whenShort: new AppError('INSUFFICIENT_BALANCE'),
  })
}

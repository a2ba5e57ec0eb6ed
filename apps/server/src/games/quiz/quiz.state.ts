import { AppError } from '@champion/shared/errors'
import { dayOf, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import {
  PARTICIPANT_SQL,
  isWalletOffered,
  participantRefusal,
  participantRow,
  stakeRefusal,
} from '../../money/protections/limits.rules.ts'
import { spentTodaySql } from '../../money/protections/limits.service.ts'
import { carriedTodaySql } from '../../people/account/carried-usage.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { parseRows } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { storedSettings } from '../../site/settings/settings.service.ts'
import {
  budgetRefusal,
  isHeldForStarterBank,
  prizesTodayRow,
  prizesTodaySql,
} from '../prizes/prize-budget.ts'

/** All that decides whether a player may start, read in one snapshot. */
const startStateRow = z.object({
  ...participantRow.shape,
  ...prizesTodayRow.shape,
  version: z.number(),
  freeQuizzesLeft: z.number(),
  playsToday: z.number(),
  spentToday: z.number(),
  runningPlayId: z.string().nullable(),
  /** What this request was already answered with. */
  firstReply: z
    .object({ playId: z.string(), position: z.number(), terms: z.string().nullable() })
    .nullable(),
  settings: storedSettings,
})
export type StartState = z.infer<typeof startStateRow>

export async function readStartState(
  { hot, clock }: Deps,
  { userId }: Actor,
  requestId: string | null,
): Promise<StartState> {
  const now = clock.now()
  const rows = await hot(Prisma.sql`
    SELECT u.version, u."freeQuizzesLeft", ${PARTICIPANT_SQL},
      prizes.*, ${spentTodaySql(userId, now)} AS "spentToday",
      (SELECT settings FROM installation) AS settings,
      (SELECT count(*)::int FROM plays WHERE "userId" = u.id AND kind = 'prize' AND status <> 'refunded'
        AND "startedAt" >= ${startOfDay(dayOf(now))}) + ${carriedTodaySql('plays', userId, now)} AS "playsToday",
      (SELECT id FROM plays WHERE "userId" = u.id AND kind = 'prize' AND status = 'running') AS "runningPlayId",
      (SELECT to_jsonb(r) FROM play_requests r WHERE "userId" = u.id AND "requestId" = ${requestId}::uuid) AS "firstReply"
    FROM users u, (${prizesTodaySql(userId, now)}) prizes
    WHERE u.id = ${userId}::uuid AND u."closedAt" IS NULL`)
  const [state] = parseRows(startStateRow, rows)
  if (!state) throw new AppError('ACCOUNT_CLOSED')
  return state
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

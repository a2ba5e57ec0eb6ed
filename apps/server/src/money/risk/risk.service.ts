import { AppError } from '@champion/shared/errors'
import { addMs, DAY } from '@champion/shared/time'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds, queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { stakesSql } from '../protections/stakes.ts'
import {
  conductFlags,
  type Evidence,
  evidenceRow,
  FAST_ANSWER_MS,
  type Flag,
  payoutFlags,
} from './risk.rules.ts'

export interface WatchedPlayer {
  id: string
  name: string
  flags: Flag[]
}

const PERIOD_MS = 30 * DAY
const CANDIDATES = 200

/** True of a row of `deposits` that was credited, and that a message may have reversed since. */
export const disputedSql = Prisma.sql`"creditedAmount" > 0
  AND "transactionKey" IN (SELECT "transactionKey" FROM payment_mentions WHERE NOT "isDismissed")`

function readEvidence(scope: Scope, userIds: string[]): Promise<Evidence[]> {
  return queryRows(
    scope,
    evidenceRow,
    Prisma.sql`
    SELECT u.id AS "userId", u."createdAt", played.*,
      (SELECT coalesce(sum("creditedAmount"), 0)::float8 FROM deposits WHERE "userId" = u.id) AS deposited,
      (SELECT coalesce(sum("creditedAmount"), 0)::float8 FROM deposits WHERE "userId" = u.id AND ${disputedSql}) AS disputed,
      (SELECT coalesce(sum(unrecovered), 0)::float8 FROM deposits WHERE "userId" = u.id) AS unrecovered,
      (${stakesSql(Prisma.sql`u.id`)}
        + (SELECT coalesce(sum(price), 0) FROM purchases WHERE "userId" = u.id))::float8 AS spent,
      (SELECT coalesce(sum(credited + coalesce(accepted, 0)), 0)::float8 FROM old_accounts old
       WHERE "userId" = u.id AND NOT EXISTS (
         SELECT FROM withdrawals WHERE "userId" = u.id AND status = 'paid' AND NOT "isFromOldSite"
           AND "createdAt" >= old."creditedAt")) AS imported,
      (SELECT count(DISTINCT other."userId")::int FROM withdrawals other
       WHERE other."userId" <> u.id
         AND other."phoneHash" IN (SELECT "phoneHash" FROM withdrawals WHERE "userId" = u.id)) AS "accountsSharingNumber"
    FROM users u, LATERAL (
      SELECT count(*)::int AS plays, count("rewardedAt")::int AS wins, coalesce(sum(score), 0)::int AS "rightAnswers",
        coalesce(sum((
          SELECT count(*) FROM jsonb_array_elements(answers) a
          WHERE a->>'verdict' = 'correct' AND (a->>'elapsedMs')::float8 < ${FAST_ANSWER_MS}
        )), 0)::int AS "fastAnswers"
      FROM plays WHERE "userId" = u.id AND kind = 'prize' AND status = 'finished'
        AND "startedAt" >= ${addMs(scope.clock.now(), -PERIOD_MS)}
    ) played
    WHERE u.id = ANY (${userIds}::uuid[])`,
  )
}

export async function readPayoutFlags(
  scope: Scope,
  userIds: string[],
): Promise<(userId: string) => Flag[]> {
  const evidence = await readEvidence(scope, userIds)
  const flags = new Map(
    evidence.map((player) => [player.userId, payoutFlags(player, scope.clock.now())]),
  )
  return (userId) => flags.get(userId) ?? []
}

/** Looks among the month's biggest winners and the owners of shared payout numbers. */
export async function listWatchedPlayers(scope: Scope): Promise<WatchedPlayer[]> {
  const candidates = await queryIds(
    scope,
    Prisma.sql`
    (SELECT "userId" AS id FROM plays WHERE kind = 'prize' AND "rewardedAt" >= ${addMs(scope.clock.now(), -PERIOD_MS)}
     GROUP BY 1 ORDER BY sum(reward) DESC LIMIT ${CANDIDATES})
    UNION
    (SELECT "userId" FROM withdrawals
     WHERE "phoneHash" IN (SELECT "phoneHash" FROM withdrawals GROUP BY 1 HAVING count(DISTINCT "userId") > 1)
     GROUP BY 1 ORDER BY max("createdAt") DESC LIMIT ${CANDIDATES})`,
  )
  const evidence = await readEvidence(scope, candidates)
  const flags = new Map(evidence.map((player) => [player.userId, conductFlags(player)]))
  const players = await scope.db.user.findMany({
    where: { id: { in: [...flags.keys()] }, closedAt: null },
    select: { id: true, ...NAME_FIELDS },
  })
  return players
    .map((player) => ({ id: player.id, name: fullName(player), flags: flags.get(player.id) ?? [] }))
    .filter((player) => player.flags.length > 0)
    .sort((a, b) => b.flags.length - a.flags.length)
}

/** Until an admin has corrected the deposit to nothing, or set the message aside. */
export async function assertNoForwardedReversal(scope: Scope, userId: string): Promise<void> {
  const reversed = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM deposits d WHERE "userId" = ${userId}::uuid AND "creditedAmount" > 0 AND EXISTS (
      SELECT FROM payment_mentions
      WHERE "transactionKey" = d."transactionKey" AND "isForwarded" AND NOT "isDismissed")`,
  )
  if (reversed.length > 0) throw new AppError('WITHDRAWALS_HELD_FOR_REVERSAL')
}

import type { Operator } from '@champion/shared/phone'
import { dayOf, startOfDay } from '@champion/shared/time'
import { z } from 'zod'
import { type ForwardedSms, Prisma } from '../../platform/database/generated/client.ts'
import { queryIds, queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { readDeskDeposits } from '../deposits/deposit-queue.ts'
import { readMentions, warningOf } from '../deposits/mentions.ts'
import { isTeamSql } from '../protections/own-money.ts'
import { looksLikeGuessing } from './chain.rules.ts'
import { readWaiting } from './chain.ts'
import { type Circumstances, judge, type Verdict } from './receipt.rules.ts'

/**
 * The account that has proved a receipt's number, and has had a declared deposit from it credited.
 * Not while one of its declarations may be this very payment under a mistyped ID, nor once it has
 * been refused this one.
 */
export const provenPayerSql = Prisma.sql`(
  SELECT u.id FROM users u WHERE u."provenPhone" = s.phone
    AND EXISTS (SELECT FROM deposits WHERE "userId" = u.id AND phone = s.phone
      AND channel = 'declared' AND "creditedAmount" > 0)
    AND NOT EXISTS (SELECT FROM deposits d WHERE d."userId" = u.id AND (
      d."transactionKey" = s."transactionKey" OR (
        d.channel = 'declared' AND d.phone = s.phone
        AND (d.status = 'pending' OR (d.status = 'credited' AND d."decidedAt" > s."sentAt"))
        AND coalesce(d."creditedAmount", d."declaredAmount", s.amount) = s.amount
        AND NOT EXISTS (SELECT FROM forwarded_sms WHERE "transactionKey" = d."transactionKey")))))`

const factsRow = z.object({
  id: z.string(),
  provenPayerId: z.string().nullable(),
  hasTwin: z.boolean(),
})

export async function readCreditedToday({ db, clock }: Scope): Promise<number> {
  const { _sum } = await db.forwardedSms.aggregate({
    where: { kind: 'receipt', usedAt: { gte: startOfDay(dayOf(clock.now())) } },
    _sum: { amount: true },
  })
  return _sum.amount ?? 0
}

async function readChains(
  scope: Scope,
): Promise<Map<Operator, Pick<Circumstances, 'hasChain' | 'isGuessedAt'>>> {
  const chains = new Map<Operator, Pick<Circumstances, 'hasChain' | 'isGuessedAt'>>()
  for (const { operator } of await scope.db.smsChain.findMany())
    chains.set(operator, {
      hasChain: true,
      isGuessedAt: looksLikeGuessing(await readWaiting(scope, operator)),
    })
  return chains
}

async function readTeam(scope: Scope, userIds: string[]): Promise<string[]> {
  return queryIds(
    scope,
    Prisma.sql`SELECT id FROM users WHERE id = ANY (${userIds}::uuid[]) AND ${isTeamSql(scope)}`,
  )
}

/** What would become of each receipt now. The desk shows the same verdict that the job acts on. */
export async function judgeReceipts(
  scope: Scope,
  receipts: ForwardedSms[],
): Promise<(receipt: ForwardedSms) => Verdict> {
  const keys = receipts.flatMap(({ transactionKey }) => transactionKey ?? [])
  const deposits = await readDeskDeposits(scope, {
    where: { transactionKey: { in: keys }, status: { not: 'rejected' } },
    orderBy: { createdAt: 'asc' },
  })
  const facts = await queryRows(
    scope,
    factsRow,
    Prisma.sql`
    SELECT id, ${provenPayerSql} AS "provenPayerId", EXISTS (
      SELECT FROM forwarded_sms WHERE "transactionKey" = s."transactionKey" AND id <> s.id
        AND kind = 'receipt' AND link = 'linked') AS "hasTwin"
    FROM forwarded_sms s WHERE id = ANY (${receipts.map(({ id }) => id)}::uuid[])`,
  )
  const team = await readTeam(scope, [
    ...deposits.map(({ userId }) => userId),
    ...facts.flatMap(({ provenPayerId }) => provenPayerId ?? []),
  ])
  const mentions = await readMentions(scope, keys)
  const chains = await readChains(scope)
  const common = {
    now: scope.clock.now(),
    settings: await readSettings(scope),
    creditedToday: await readCreditedToday(scope),
  }
  return (receipt) => {
    const claims = deposits.filter(
      ({ transactionKey }) => transactionKey === receipt.transactionKey,
    )
    const { provenPayerId = null, hasTwin = false } =
      facts.find(({ id }) => id === receipt.id) ?? {}
    return judge(receipt, {
      ...common,
      ...(chains.get(receipt.operator) ?? { hasChain: false, isGuessedAt: false }),
      claims,
      provenPayerId,
      hasTwin,
      warning: warningOf(mentions.get(receipt.transactionKey ?? '')),
      isForTeam: team.includes(claims[0]?.userId ?? provenPayerId ?? ''),
    })
  }
}

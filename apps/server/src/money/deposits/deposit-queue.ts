import { guessOperator } from '@champion/shared/phone'
import { countOf } from '@champion/shared/text'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import { groupBy, inBatches } from '../../platform/batches.ts'
import { type Deposit, Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { disputedSql } from '../risk/risk.service.ts'
import { readMentions, warningOf } from './mentions.ts'

export interface DeskDeposit extends Deposit {
  playerName: string
  /** Someone else claims the same transaction, or was credited for it. */
  isContested: boolean
  /** The warning that the payment was, or may have been, reversed. It is also the first flag. */
  reversal: string | null
  isReversed: boolean
  /** What that warning stands for, so that an admin dismisses only what they were shown. */
  mentionIds: string[]
  flags: string[]
}

/** The deposits that wait for an admin, rather than for pawaPay. */
export const TO_VERIFY = {
  status: 'pending',
  NOT: { transfer: { is: { status: 'pending' } } },
} satisfies Prisma.DepositWhereInput

export const RIVAL_CLAIM = 'Une autre déclaration porte le même ID de transaction.'

function flagsOf(
  deposit: Deposit,
  rivals: Pick<Deposit, 'status'>[],
  hasLookalike: boolean,
): string[] {
  const waiting = rivals.filter(({ status }) => status === 'pending').length
  return [
    rivals.some(({ status }) => status === 'credited') &&
      'Cet ID de transaction a déjà été crédité',
    waiting > 0 && `Même ID déclaré par ${countOf(waiting, 'autre compte', 'autres comptes')}`,
    hasLookalike && 'Un ID presque identique est déjà déclaré : vérifiez les O, 0, I, L et 1',
    deposit.operator !== guessOperator(deposit.phone) &&
      'Le numéro ne correspond pas à l’opérateur choisi',
  ].filter((flag) => flag !== false)
}

/** The deposits whose ID an admin could take for another one. */
async function findLookalikes(scope: Scope, deposits: Deposit[]): Promise<Set<string>> {
  const ids = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM deposits d WHERE id = ANY (${deposits.map(({ id }) => id)}::uuid[]) AND EXISTS (
      SELECT FROM deposits WHERE status <> 'rejected' AND "transactionKey" <> d."transactionKey"
        AND translate("transactionKey", 'OIL', '011') = translate(d."transactionKey", 'OIL', '011'))`,
  )
  return new Set(ids)
}

export async function readDeskDeposits(
  scope: Scope,
  query: Pick<Prisma.DepositFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<DeskDeposit[]> {
  const deposits = await scope.db.deposit.findMany({
    ...query,
    include: { user: { select: NAME_FIELDS } },
  })
  const keys = deposits.map(({ transactionKey }) => transactionKey)
  const claims = await scope.db.deposit.findMany({
    where: {
      transactionKey: { in: keys },
      status: { not: 'rejected' },
    },
    select: { id: true, transactionKey: true, status: true },
  })
  const lookalikes = await findLookalikes(scope, deposits)
  const claimsByKey = groupBy(claims, ({ transactionKey }) => transactionKey)
  const mentionsByKey = await readMentions(scope, keys)
  const doubts = await scope.db.providerTransfer.findMany({
    where: { depositId: { in: deposits.map(({ id }) => id) }, status: 'doubtful' },
  })
  return deposits.map(({ user, ...deposit }) => {
    const { id, status, transactionKey, creditedAmount } = deposit
    const rivals = claimsByKey.get(transactionKey)?.filter((claim) => claim.id !== id) ?? []
    const isAtStake = status === 'pending' || Boolean(creditedAmount)
    const mentions = (isAtStake && mentionsByKey.get(transactionKey)) || []
    const reversal = warningOf(mentions)
    return {
      ...deposit,
      playerName: fullName(user),
      isContested: rivals.length > 0,
      reversal,
      isReversed: mentions.some(({ isReversal }) => isReversal),
      mentionIds: mentions.map(({ fingerprint }) => fingerprint),
      flags: [
        ...(reversal ? [reversal] : []),
        ...doubts.flatMap(({ depositId, note }) => (depositId === id && note) || []),
        ...(status === 'pending' ? flagsOf(deposit, rivals, lookalikes.has(id)) : []),
      ],
    }
  })
}

const OLDEST_FIRST: Prisma.DepositOrderByWithRelationInput[] = [{ createdAt: 'asc' }, { id: 'asc' }]

/** However many there are. */
export async function readDeskDepositsById(
  scope: Scope,
  rows: { id: string }[],
): Promise<DeskDeposit[]> {
  const deposits: DeskDeposit[] = []
  for (const ids of inBatches(
    rows.map(({ id }) => id),
    500,
  ))
    deposits.push(
      ...(await readDeskDeposits(scope, { where: { id: { in: ids } }, orderBy: OLDEST_FIRST })),
    )
  return deposits
}

/** The credited deposits that a later message may have reversed. */
export async function listDisputed(scope: Scope): Promise<DeskDeposit[]> {
  const disputed = await queryIds(
    scope,
    Prisma.sql`
    SELECT id FROM deposits WHERE ${disputedSql} ORDER BY "createdAt" LIMIT 200`,
  )
  return readDeskDepositsById(
    scope,
    disputed.map((id) => ({ id })),
  )
}

/** By any part of the transaction ID, since a deposit to correct may be long settled. */
export function searchDeposits(scope: Scope, search: string): Promise<DeskDeposit[]> {
  return readDeskDeposits(scope, {
    where: { transactionKey: { contains: normalizeTransactionId(search) } },
    orderBy: { createdAt: 'desc' },
    take: 50,
  })
}

/** The queue, oldest first; or the latest decisions. */
export function listDeposits(
  scope: Scope,
  view: 'open' | 'settled',
  take = 200,
): Promise<DeskDeposit[]> {
  return readDeskDeposits(
    scope,
    view === 'open'
      ? { where: TO_VERIFY, orderBy: OLDEST_FIRST, take }
      : { where: { status: { not: 'pending' } }, orderBy: { decidedAt: 'desc' }, take: 50 },
  )
}

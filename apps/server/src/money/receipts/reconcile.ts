import { formatCdf } from '@champion/shared/money'
import { groupBy, inBatches } from '../../platform/batches.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { type DeskDeposit, readDeskDepositsById, RIVAL_CLAIM } from '../deposits/deposit-queue.ts'
import {
  type Claim,
  type Claims,
  crossCheck,
  keysOf,
  receiptsByKey,
  rememberMentions,
} from './remember-mentions.ts'
import type { Entry, Reading } from './statement/entry.ts'
import { phoneMatches } from './statement/payer-phone.ts'
import type { StatementLine, UnreadLine } from './statement/statement-line.ts'

export type Match = { deposit: DeskDeposit } & (
  | { status: 'matched'; amount: number }
  | { status: 'different'; reason: string }
  | { status: 'notFound' }
)

export interface CreditedPayment extends Pick<
  DeskDeposit,
  'id' | 'playerName' | 'transactionId' | 'creditedAmount'
> {
  /** Why the credit needs another look, or null. */
  difference: string | null
}

export interface Reconciliation {
  lineCount: number
  unread: UnreadLine[]
  /** One for each pending deposit, oldest first. */
  matches: Match[]
  credited: CreditedPayment[]
  /** Money received that nobody claims. */
  undeclared: StatementLine[]
}

/** Why a line cannot confirm a deposit without a closer look, or null. */
export function differenceWith(
  deposit: DeskDeposit,
  line: Omit<StatementLine, 'where' | 'transactionId'>,
): string | null {
  if (!line.successful) return 'La transaction a échoué ou n’est pas terminée.'
  if (!line.incoming) return 'Rien ne montre que cet argent a été reçu.'
  if (line.currency !== 'CDF') return 'La transaction n’est pas en francs congolais.'
  if (!line.amount) return 'Le montant est illisible.'
  if (!line.payerPhone) return 'Le numéro du payeur ne figure pas sur cette ligne.'
  if (!phoneMatches(line.payerPhone, deposit.phone))
    return `Le payeur est un autre numéro : ${line.payerPhone}.`
  if (deposit.isContested) return RIVAL_CLAIM
  if (deposit.declaredAmount !== null && deposit.declaredAmount !== line.amount) {
    return `${formatCdf(line.amount)} reçus, pour ${formatCdf(deposit.declaredAmount)} déclarés.`
  }
  return null
}

function match(deposit: DeskDeposit, entries: Entry[] = []): Match {
  const lines = entries.flatMap(({ role, line }) => (line && role !== 'fee' ? [line] : []))
  const amount = lines[0]?.amount
  const reason =
    (deposit.isReversed ? deposit.reversal : null) ??
    lines.map((line) => differenceWith(deposit, line)).find((difference) => difference !== null) ??
    deposit.reversal ??
    (lines.some((line) => line.amount !== amount) ? 'Cet ID figure avec plusieurs montants.' : null)
  if (reason !== null) return { deposit, status: 'different', reason }
  if (amount) return { deposit, status: 'matched', amount }
  if (entries.length === 0) return { deposit, status: 'notFound' }
  return { deposit, status: 'different', reason: 'Cet ID figure sans aucun montant reçu.' }
}

function checkCredit(deposit: DeskDeposit, receipt?: StatementLine | null): CreditedPayment {
  const { id, playerName, transactionId, creditedAmount, reversal } = deposit
  const received = receipt?.amount
    ? `${formatCdf(receipt.amount)} reçus`
    : 'Aucun montant en francs'
  const gap =
    receipt && creditedAmount && receipt.amount !== creditedAmount
      ? `${received}, pour ${formatCdf(creditedAmount)} crédités.`
      : null
  return { id, playerName, transactionId, creditedAmount, difference: reversal ?? gap }
}

export async function readClaims({ db }: Scope, entries: Entry[]): Promise<Claims> {
  const claims: Claim[] = []
  for (const keys of inBatches([...new Set(entries.flatMap(keysOf))])) {
    claims.push(
      ...(await db.deposit.findMany({
        where: { transactionKey: { in: keys }, status: { not: 'rejected' } },
        select: {
          id: true,
          status: true,
          transactionKey: true,
          declaredAmount: true,
          creditedAmount: true,
        },
      })),
    )
  }
  return groupBy(claims, ({ transactionKey }) => transactionKey)
}

/** Sets the deposits against what the admin received. It moves no money, but remembers reversals. */
export async function reconcile(deps: Deps, reading: Reading): Promise<Reconciliation> {
  const claims = await readClaims(deps, reading.entries)
  const entries = crossCheck(reading.entries, claims)
  await rememberMentions(deps, entries, claims)

  const pending = await deps.db.deposit.findMany({
    where: { status: 'pending', channel: { not: 'pawapay' } },
    select: { id: true },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  })
  const credited = [...claims.values()].flat().filter(({ status }) => status === 'credited')
  const byOwnKey = groupBy(entries, ({ ownKey }) => ownKey)
  const receipts = receiptsByKey(entries)
  const held = new Set(entries.filter(({ role }) => role === 'reversal').flatMap(keysOf))
  return {
    lineCount: reading.lines.length,
    unread: reading.unread,
    matches: (await readDeskDepositsById(deps, pending)).map((deposit) =>
      match(deposit, byOwnKey.get(deposit.transactionKey)),
    ),
    credited: (await readDeskDepositsById(deps, credited)).map((deposit) =>
      checkCredit(deposit, receipts.get(deposit.transactionKey)?.[0]?.line),
    ),
    undeclared: [...receipts].flatMap(([key, [receipt]]) =>
      key && receipt?.line && !claims.has(key) && !held.has(key) ? [receipt.line] : [],
    ),
  }
}

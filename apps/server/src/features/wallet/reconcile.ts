import { formatCdf } from '@champion/shared/money'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import type { Scope } from '../../platform/deps.ts'
import { type DeskDeposit, listDeposits } from './deposit-queue.ts'
import { phoneMatches, type StatementLine } from './statement/read-statement.ts'

export type Match = { deposit: DeskDeposit } & (
  | { status: 'matched'; amount: number }
  | { status: 'different'; reason: string }
  | { status: 'notFound' }
)

const MAX_DEPOSITS = 2000

/** Why a line cannot confirm a deposit without a closer look, or null. */
function differenceWith(deposit: DeskDeposit, line: StatementLine): string | null {
  if (!line.successful) return 'La transaction a échoué ou n’est pas terminée.'
  if (!line.incoming) return 'Rien ne montre que cet argent a été reçu.'
  if (line.currency !== 'CDF') return 'La transaction n’est pas en francs congolais.'
  if (!line.amount) return 'Le montant est illisible.'
  if (!line.payerPhone) return 'Le numéro du payeur ne figure pas sur cette ligne.'
  if (!phoneMatches(line.payerPhone, deposit.phone))
    return `Le payeur est un autre numéro : ${line.payerPhone}.`
  if (deposit.isContested) return 'Une autre déclaration porte le même ID de transaction.'
  if (deposit.declaredAmount !== null && deposit.declaredAmount !== line.amount) {
    return `${formatCdf(line.amount)} reçus, pour ${formatCdf(deposit.declaredAmount)} déclarés.`
  }
  return null
}

function match(deposit: DeskDeposit, lines: StatementLine[]): Match {
  const [line] = lines
  if (!line) return { deposit, status: 'notFound' }
  // The same ID can come back on a reversal, so every line that bears it must agree.
  const reason =
    lines.map((each) => differenceWith(deposit, each)).find((difference) => difference !== null) ??
    (lines.some(({ amount }) => amount !== line.amount)
      ? 'Cet ID figure avec plusieurs montants.'
      : null)
  if (reason !== null || !line.amount) return { deposit, status: 'different', reason: reason ?? '' }
  return { deposit, status: 'matched', amount: line.amount }
}

/** Sets each pending deposit against what the admin received. It writes nothing. */
export async function reconcile(scope: Scope, lines: StatementLine[]): Promise<Match[]> {
  const linesByKey = new Map<string, StatementLine[]>()
  for (const line of lines) {
    const key = normalizeTransactionId(line.transactionId)
    const sameId = linesByKey.get(key)
    if (sameId) sameId.push(line)
    else linesByKey.set(key, [line])
  }
  const deposits = await listDeposits(scope, 'open', MAX_DEPOSITS)
  return deposits.map((deposit) => match(deposit, linesByKey.get(deposit.transactionKey) ?? []))
}

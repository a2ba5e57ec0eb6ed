import { troubleIn } from '@champion/shared/payment-sms/trouble'
import { foldText } from '@champion/shared/text'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { cellAt, type TableRow } from '../../../platform/files/table.ts'
import { quote } from '../../../platform/files/unreadable.ts'
import { currenciesIn, impliedCurrency, statedCurrency, type Currency } from './currency.ts'
import { readPayerPhone } from './payer-phone.ts'
import { readSum } from './read-sum.ts'
import type { StatementColumns } from './statement-columns.ts'
import type { StatementLine, UnreadLine } from './statement-line.ts'

/** What holds for every row of one sheet. */
export interface SheetContext {
  columns: StatementColumns
  /** The amount column holds only money coming in, like « Paid In ». */
  creditColumn: boolean
  /** Named by the amount column's header. */
  headerCurrencies: readonly Currency[]
  /** Named by the sheet's name, titles, notes and other headers. */
  titleCurrencies: readonly Currency[]
}

const MAX_CELL_LENGTH = 1000
const SUCCESS =
  /^(?:(?:transaction|operation|paiement) )?(?:completed?|completee?|success(?:ful)?|succeeded|succes|reussie?|(?:effectuee?|terminee?|traitee?)(?: avec succes)?|validee?|confirmee?|confirmed|approuvee?|approved|ok|ts)\.?$/
const OUTGOING =
  /\b(?:debit|sortie|sortante?|retrait|envoi|envoye|emis|achat|frais|out|outgoing|sent|withdrawal|withdrawn|purchase|charge|fee)\b|^(?:d|dr|-)$/
const INCOMING =
  /\b(?:credit|entree|entrante?|recue?|reception|depot|encaissement|incoming|received?|deposit|cash ?in|(?:paid|money) in)\b|^(?:c|cr|in|\+)$/
const DESCRIBES_OUTGOING =
  /^(?:retrait|achat|withdrawal)\b|\b(?:envoi|envoye|transfert|paiement) (?:a|au|vers)\b|\b(?:sent|transfer|payment) to\b/

/** Titles, totals and notes have words where a transaction has its ID. */
export function hasTransactionId(row: TableRow, columns: StatementColumns): boolean {
  const cell = cellAt(row, columns.transactionId)
  if (cell.length > 64 || /(?:^|\s)\p{L}{5,}(?:\s|:)/u.test(cell)) return false
  return /\d/.test(cell) ? normalizeTransactionId(cell).length >= 4 : /^[A-Z]{9,11}$/.test(cell)
}

function currencyOf(row: TableRow, sumColumn: number | null, context: SheetContext): Currency {
  const named = cellAt(row, context.columns.currency)
  const inColumn = currenciesIn(named)
  const stated = statedCurrency([
    ...currenciesIn(cellAt(row, sumColumn)),
    ...(named && inColumn.length === 0 ? (['other'] as const) : inColumn),
    ...context.headerCurrencies,
  ])
  if (stated) return stated
  const others = row.cells.filter((_, column) => column !== context.columns.transactionId)
  const implied = impliedCurrency([...context.titleCurrencies, ...currenciesIn(others.join(' '))])
  return implied ?? (context.columns.currency === null ? 'CDF' : 'other')
}

function pointsIn(row: TableRow, texts: readonly string[], context: SheetContext): boolean {
  const direction = texts[context.columns.direction ?? -1] ?? ''
  if (OUTGOING.test(direction)) return false
  if (context.creditColumn || INCOMING.test(direction)) return true
  return context.columns.direction === null && !texts.some((text) => DESCRIBES_OUTGOING.test(text))
}

export function readStatementRow(
  row: TableRow,
  where: string,
  context: SheetContext,
): StatementLine | UnreadLine {
  const { columns } = context
  const id = cellAt(row, columns.transactionId)
  if (row.marks?.has(columns.transactionId ?? -1) || /^\d[.,]\d+e\+?\d+$/i.test(id)) {
    return {
      where,
      reason: `Le tableur a transformé l’ID de transaction en ${quote(id)}. Importez le relevé d’origine.`,
    }
  }
  const paid = readSum(row, columns.amount)
  const withdrawn = readSum(row, columns.withdrawn)
  if (!paid || !withdrawn) {
    const cell = cellAt(row, paid ? columns.withdrawn : columns.amount)
    return { where, reason: `Le montant ${quote(cell)} est illisible.` }
  }
  const [sum, sumColumn] = paid.sign === 0 ? [withdrawn, columns.withdrawn] : [paid, columns.amount]
  if (sum.sign === 0) return { where, reason: 'Cette ligne n’a pas de montant.' }

  const texts = row.cells.map((cell) => foldText(cell.slice(0, MAX_CELL_LENGTH)))
  const currency = currencyOf(row, sumColumn, context)
  const incoming = paid.sign === 1 && withdrawn.sign === 0 && pointsIn(row, texts, context)
  const statusAgrees = columns.status === null || SUCCESS.test(texts[columns.status] ?? '')
  return {
    where,
    transactionId: normalizeTransactionId(id),
    amount: currency === 'CDF' ? sum.whole : null,
    currency,
    incoming,
    successful: statusAgrees && !texts.some((text) => troubleIn(text)),
    payerPhone: readPayerPhone(cellAt(row, columns.phone)),
  }
}

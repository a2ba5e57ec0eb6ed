import { foldText } from '@champion/shared/text'
import { cellAt, type TableRow } from '../../../platform/files/table.ts'
import { currenciesIn } from './currency.ts'
import { namesPayer, readPayerPhone } from './payer-phone.ts'

/** The index of each column, from 0; null when the statement has none. */
export type StatementColumns = Record<
  'transactionId' | 'amount' | 'withdrawn' | 'status' | 'phone' | 'currency' | 'direction',
  number | null
>

const CREDIT =
  /^(?:paid in|money in|credits?|credit amount|amount (?:received|in|credited)|entrees?|(?:montant )?(?:recu|credite?|encaisse)|encaissements?)$/

const PAYER =
  /\b(?:expediteur|emetteur|payeur|payer|sender|from|other party|opposite party|correspondant)\b|^de$/

// Each column's names, from the most to the least explicit.
const NAMES: Record<keyof StatementColumns, readonly RegExp[]> = {
  transactionId: [
    /^(?:receipt(?: no| number)?|(?:transaction|trans|txn|transfer) ?(?:id|no|number|ref|reference|code)|tid|(?:id|identifiant|n|no|numero|ref|reference|code) (?:de la |de l |de |du |d )?(?:transaction|trans|recu|operation))$/,
    /^(?:ref|reference)(?: no| number| id)?$/,
    /^(?:id|identifiant|transaction)$/,
  ],
  amount: [
    CREDIT,
    /^(?:montant(?: (?:de la |de l )?(?:transaction|operation))?|(?:transaction |txn )?amount|somme)$/,
    /^(?:valeur|value|montant (?:brut|paye))$/,
  ],
  withdrawn: [
    /^(?:withdrawn|withdrawals?|paid out|money out|debits?|debit amount|sorties?|retraits?|montant (?:debite?|envoye|retire))$/,
  ],
  status: [/\b(?:status|statut)\b/, /\b(?:etat|state|resultat|result)\b/],
  phone: [
    PAYER,
    /\b(?:telephone|tel|phone|msisdn|mobile|client|customer|contact)\b|^numero$/,
    /\b(?:details?|description|libelle|narration|statement)\b/,
  ],
  currency: [/\b(?:devise|monnaie|currency|ccy)\b/],
  direction: [
    /^(?:sens(?: de l operation)?|direction|(?:debit credit|credit debit|dr cr|cr dr|d c|c d|in out|entree sortie))$/,
    /^(?:(?:transaction |service )?type|(?:type|nature) (?:de la |de l |de |d )?(?:transaction|operation)|nature|operation|mouvement)$/,
  ],
}
const RECEIVER =
  /\b(?:destinataire|beneficiaire|receiver|recipient|payee|to|agent|marchand|merchant)\b/
const PHONE_SAMPLE_ROWS = 200

/** `Montant (CDF)` and `MONTANT_EN_USD` both give `montant`. */
function bareHeader(header: string): string {
  return foldText(header.slice(0, 100).replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replace(/\([^()]*\)/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .replace(/\b(?:(?:en|in) )?(?:cdf|fc|usd|eur|dollars?|francs?)\b/g, '')
    .replace(/ +/g, ' ')
    .trim()
}

/** Whether a sum in this column is by itself money coming in. */
export function isCreditHeader(header: string): boolean {
  return CREDIT.test(bareHeader(header))
}

function candidates(names: readonly string[], column: keyof StatementColumns): number[] {
  return NAMES[column].flatMap((pattern) =>
    names.flatMap((name, index) => (pattern.test(name) ? [index] : [])),
  )
}

/** How many kinds of column a row names. */
export function headerScore(cells: readonly string[]): number {
  const names = cells.map(bareHeader).filter((name) => name && !/\d{2}/.test(name))
  const kinds = Object.values(NAMES).filter((patterns) =>
    patterns.some((pattern) => names.some((name) => pattern.test(name))),
  )
  return Math.min(kinds.length, names.length)
}

/** « Expéditeur » may hold names, and « MSISDN » the receiver's own number: the cells decide. */
function guessPhoneColumn(names: readonly string[], sample: readonly TableRow[]): number | null {
  const holds = (column: number, test: (cell: string) => unknown): boolean =>
    sample.some((row) => test(cellAt(row, column)))
  const columns = candidates(names, 'phone').filter(
    (column) => !RECEIVER.test(names[column] ?? '') && holds(column, readPayerPhone),
  )
  return (
    columns.find((column) => PAYER.test(names[column] ?? '') || holds(column, namesPayer)) ??
    columns[0] ??
    null
  )
}

export function guessColumns(
  headers: readonly string[],
  rows: readonly TableRow[],
): StatementColumns {
  const names = headers.map(bareHeader)
  const first = (column: keyof StatementColumns): number | null =>
    candidates(names, column)[0] ?? null
  const inFrancs = (column: 'amount' | 'withdrawn'): number | null =>
    candidates(names, column).find(
      (index) => !currenciesIn(headers[index] ?? '').includes('USD'),
    ) ?? first(column)
  return {
    transactionId: first('transactionId'),
    amount: inFrancs('amount'),
    withdrawn: inFrancs('withdrawn'),
    status: first('status'),
    phone: guessPhoneColumn(names, rows.slice(0, PHONE_SAMPLE_ROWS)),
    currency: first('currency'),
    direction: first('direction'),
  }
}

import { BALANCE, paymentSums, readAmount, type SmsSum, sumsIn } from './payment-sms/amount.ts'
import { citesTransaction, findTransactionId } from './payment-sms/transaction-id.ts'
import { troubleIn } from './payment-sms/trouble.ts'
import { parsePhone } from './phone.ts'
import { foldText } from './text.ts'

export interface PaymentSms {
  /** In upper case, with its punctuation. */
  transactionId: string | null
  /** Whole francs; null for dollars, centimes or any doubt. */
  amount: number | null
  currency: 'CDF' | 'USD' | null
  /** The other party, as `+243…`: the payer if the money came in, the payee if it went out. */
  phone: string | null
  direction: 'in' | 'out' | null
  /** The payment failed, was reversed or is not final yet. */
  failed: boolean
}

const PHONE =
  /(^|[^a-z\d+])((?:(?:\+|00)?243 ?)?0?[89]\d[ .-]?\d[ .-]?\d\d[ .-]?\d[ .-]?\d[ .-]?\d\d)(?![.,]?\d| ?(?:cdf|fc|usd)\b(?! ?\d))/
const DATE_OR_TIME = /\b\d{1,4}[/-]\d\d?[/-]\d{1,4}\b|\b\d\d?[:h]\d\d(?::\d\d)?\b/g
const HELPLINE = /\b(?:appelez|contactez|service client|call|helpline)\b/

const INCOMING =
  /\bavez recu\b|\b(?:you|you have|you've) received\b|^(?:recu|received)\b(?! (?:no\b|n°|par\b|by\b))|\brecus? (?:de\b|du\b(?! \d\d?[/-]))|\b(?:argent|paiement|transfert|depot) recu\b(?! par)|\breceived from\b|\bvous a (?:envoye|transfere|paye)\b|\bsent you\b|\b(?:votre compte|your account) (?:\S+ ){0,4}credited?\b/
const OUTGOING =
  /\bavez (?:envoye|transfere|paye|retire|achete)\b|\b(?:you|you have|you've) (?:sent|paid|transferred|withdrawn|bought)\b|\b(?:envoyes?|payes?|transferes?) (?:a|au|vers)\b|\b(?:sent|paid|transferred) to\b|\b(?:a recu|has received|recu par|received by|debited?|retrait)\b|\b(?:transfert|envoi|paiement|transfer|payment)\b(?:(?!\brecus? d[eu]\b|\breceived from\b).){0,40} (?:vers|au|a|to) (?!votre|your|ete\b|echoue|\d\d?[:h])/
const REQUEST = /\bdemande de (?:paiement|retrait|transfert)\b|\b(?:payment|money) request\b/

/** A message as `foldText` gives it, on one line. */
export function foldSms(text: string): string {
  // A line break ends a clause, like a full stop. Loose accents go first: sorting them is slow.
  const sentences = text
    .trim()
    .split(/[\r\n]+/)
    .map((line) => foldText(line.replace(/[\u0300-\u036f]/g, '')))
  return sentences
    .map((line, index) =>
      index === sentences.length - 1 || !/\d|^$/.test(line) ? line : `${line}.`,
    )
    .join(' ')
    .replace(/[\u200b-\u200f\u202a-\u202e]/g, '')
    .replace(/’/g, "'")
}

function without(text: string, part: string | null): string {
  return part ? text.split(part).join('~') : text
}

/** Digits that are not money must not join the sum next to them. */
function hideOtherDigits(text: string, transactionId: string | null): string {
  return without(text, transactionId)
    .replace(new RegExp(PHONE, 'g'), '$1~')
    .replace(DATE_OR_TIME, '~')
}

function readDirection(text: string): PaymentSms['direction'] {
  if (REQUEST.test(text)) return null
  const [incoming, outgoing] = [text.search(INCOMING), text.search(OUTGOING)]
  if (incoming === -1) return outgoing === -1 ? null : 'out'
  return outgoing === -1 || incoming < outgoing ? 'in' : 'out'
}

/** Reads one Mobile Money confirmation, the payer's or the receiver's, in French or English. */
export function readPaymentSms(text: string): PaymentSms {
  const folded = foldSms(text)
  const transactionId = findTransactionId(folded)
  const [beforeHelpline = ''] = without(folded, transactionId).split(HELPLINE)
  return {
    transactionId: transactionId?.toUpperCase() ?? null,
    ...readAmount(hideOtherDigits(folded, transactionId)),
    phone: parsePhone(PHONE.exec(beforeHelpline)?.[2] ?? ''),
    direction: readDirection(folded),
    failed: troubleIn(folded) !== null,
  }
}

/** Its payment, fees and balance, in the order written. */
export function readSums(text: string): SmsSum[] {
  const folded = foldSms(text)
  return sumsIn(hideOtherDigits(folded, findTransactionId(folded)))
}

interface Piece {
  text: string
  id: boolean
  sum: boolean
  balance: boolean
  failed: boolean
  /** It speaks of a transaction by its ID, as a reversal or a fee does. */
  cites: boolean
  receives: boolean
}

function describe(text: string): Piece {
  const folded = foldSms(text)
  const id = findTransactionId(folded)
  const sum = paymentSums(hideOtherDigits(folded, id)).length > 0
  return {
    text,
    id: id !== null,
    sum,
    balance: BALANCE.test(folded),
    failed: troubleIn(folded) !== null,
    cites: citesTransaction(folded),
    receives: INCOMING.test(folded),
  }
}

/** A line is one piece, unless it holds several IDs: then each of its sentences is one. */
function piecesOf(line: string): Piece[] {
  const folded = foldSms(line)
  if (!findTransactionId(without(folded, findTransactionId(folded)))) return [describe(`${line}\n`)]
  const cut = line.replace(
    /(\b(?:trans|txn|ref|bal|no)\. )|\. | (?=(?:trans|txn)(?:action)?\.? id\b)/gi,
    (end: string, label?: string) => (label ? end : `${end}\n`),
  )
  return cut
    .split('\n')
    .map((sentence, index, all) => describe(index === all.length - 1 ? `${sentence}\n` : sentence))
}

function startsAnother(
  message: Piece,
  piece: Piece,
  next: Piece | undefined,
  idsComeFirst: boolean,
): boolean {
  if (message.id && piece.id) return true
  if (message.id && message.sum && (piece.cites || (message.balance && piece.receives))) return true
  if (message.cites && message.failed && piece.id) return true
  // A message with no ID of its own must not take the one that opens the next.
  if (message.sum && piece.id && next?.sum && idsComeFirst) return true
  return message.sum && (piece.sum || (message.balance && piece.failed))
}

function splitParagraph(lines: readonly string[]): string[] {
  const pieces = lines.flatMap(piecesOf)
  const idsComeFirst = pieces.filter(({ id, sum }) => id || sum).pop()?.id === false
  const messages: Piece[] = []
  pieces.forEach((piece, index) => {
    const message = messages[messages.length - 1]
    if (!message || startsAnother(message, piece, pieces[index + 1], idsComeFirst)) {
      messages.push(piece)
      return
    }
    message.text += piece.text
    message.id = message.id || piece.id
    message.sum = message.sum || piece.sum
    message.balance = message.balance || piece.balance
  })
  // A closing « Transaction annulée » opens no other message, so it is about the one before.
  const [before, last] = messages.slice(-2)
  if (before && last?.failed && !/\d/.test(last.text)) before.text += messages.pop()?.text ?? ''
  return messages.map((message) => message.text.trim())
}

/** Cuts pasted messages apart: at blank lines, and wherever a second ID or a second sum appears. */
export function splitPaymentSms(text: string): string[] {
  const paragraphs: string[][] = [[]]
  for (const line of text.split(/\r\n?|\n/)) {
    if (line.trim()) paragraphs[paragraphs.length - 1]?.push(line)
    else paragraphs.push([])
  }
  return paragraphs.flatMap(splitParagraph)
}

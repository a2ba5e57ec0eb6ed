import { sha256 } from '../../../platform/secrets.ts'
import type { StatementLine, UnreadLine } from './statement-line.ts'

/** Whatever is not clearly one of the others is `unclear`, and holds back the IDs that it names. */
export type Role = 'receipt' | 'fee' | 'pending' | 'reversal' | 'unclear'

/** One SMS or one row, read or not, and the transactions that it names. */
export interface Entry {
  where: string
  role: Role
  line: StatementLine | null
  ownKey: string | null
  citedKeys: string[]
  /** The same for the same text, whenever it is sent again. */
  fingerprint: string
  /** The same for two copies of a receipt that differ only by a row number, a date or a balance. */
  wording: string
}

export interface Reading {
  lines: StatementLine[]
  unread: UnreadLine[]
  entries: Entry[]
}

export function printsOf(folded: string): Pick<Entry, 'fingerprint' | 'wording'> {
  const print = (text: string): string => sha256(text).slice(0, 24)
  return { fingerprint: print(folded), wording: print(folded.replace(/[^a-z]/g, '')) }
}

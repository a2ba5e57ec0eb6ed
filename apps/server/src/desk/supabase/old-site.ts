import type { QuestionDraft, SkippedItem } from '../../bank/formats/question-draft.ts'
import type { Item } from '../../platform/database/generated/client.ts'

// What the old site held, once read. It crosses threads, so it is plain data.

export interface OldUser {
  id: string
  where: string
  email: string
  passwordHash: string
  isConfirmed: boolean
  isDeleted: boolean
  /** Instants are in milliseconds. */
  bannedUntil: number | null
  createdAt: number | null
  name: string
  phone: string
  trialsLeft: number | null
}

export interface OldProfile extends Pick<OldUser, 'where' | 'name' | 'phone' | 'trialsLeft'> {
  /** NaN when it cannot be read. */
  balance: number
  /** Two exports give it differently, and this is the higher. */
  isDisputed?: true
}

export interface OldRequest {
  amount: number
  phone: string
  requestedAt: number | null
}

export interface OldActivity {
  /** Of 5,000 FC. */
  rewards: number
  /** Of 200 FC. */
  fees: number
  /** Any other transaction but a trial. The old site's own code wrote none. */
  oddities: number
  /** Marked paid, or of an unknown status. */
  withdrawn: number
  pending: OldRequest[]
  /** For each transaction in turn: its instant, its amount and its index in `descriptions`. */
  history: number[]
}

export interface OldItem extends Pick<
  Item,
  'kind' | 'title' | 'description' | 'category' | 'features' | 'price'
> {
  key: string
}

export const OLD_TABLES = {
  users: 'Comptes (auth.users)',
  profiles: 'Profils (profiles)',
  transactions: 'Transactions',
  withdrawal_requests: 'Retraits (withdrawal_requests)',
  quizzes: 'Questions (quizzes)',
  formations: 'Formations',
  livres: 'Livres',
}
export type OldTable = keyof typeof OLD_TABLES

export interface OldSite {
  /** Each file or table that was read. */
  sources: { name: string; table: OldTable; rows: number }[]
  users: Map<string, OldUser>
  profiles: Map<string, OldProfile>
  activity: Map<string, OldActivity>
  descriptions: string[]
  questions: (QuestionDraft & { where: string })[]
  items: OldItem[]
  skipped: SkippedItem[]
  /** Signs that an export lacks rows. */
  cutShort: SkippedItem[]
}

export const noActivity = (): OldActivity => ({
  rewards: 0,
  fees: 0,
  oddities: 0,
  withdrawn: 0,
  pending: [],
  history: [],
})

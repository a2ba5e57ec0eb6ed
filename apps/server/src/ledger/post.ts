import { inBatches } from '../platform/batches.ts'
import { Prisma } from '../platform/database/generated/client.ts'
import type { EntryType, LedgerAccount } from '../platform/database/generated/enums.ts'
import type { Scope, Tx } from '../platform/deps.ts'

/** For each type of entry, the account that a positive amount leaves and the one it enters. */
const FLOWS: Record<EntryType, readonly [from: LedgerAccount, to: LedgerAccount]> = {
  fee: ['wallet', 'fees'],
  contest_fee: ['wallet', 'fees'],
  refund: ['fees', 'wallet'],
  reward: ['prizes', 'wallet'],
  contest_prize: ['prizes', 'wallet'],
  deposit: ['mobile_money', 'wallet'],
  deposit_correction: ['mobile_money', 'wallet'],
  deposit_loss: ['losses', 'mobile_money'],
  purchase: ['wallet', 'sales'],
  withdrawal: ['wallet', 'withdrawals_owed'],
  withdrawal_refund: ['withdrawals_owed', 'wallet'],
  payout: ['withdrawals_owed', 'mobile_money'],
  adjustment: ['adjustments', 'wallet'],
  forfeit: ['wallet', 'adjustments'],
  merge: ['merges', 'wallet'],
  opening_balance: ['opening', 'wallet'],
  opening_hold: ['opening', 'held'],
  provider_fee: ['provider_fees', 'provider_float'],
  provider_funding: ['provider_float', 'mobile_money'],
}

/** The row that an entry is about. For an adjustment or a move of the float, it is the admin's request. */
export interface Subject {
  kind:
    | 'play'
    | 'contest_entry'
    | 'deposit'
    | 'withdrawal'
    | 'purchase'
    | 'adjustment'
    | 'account'
    | 'old_account'
    | 'float_move'
  id: string
}

export interface Entry {
  /** Names the business event. The database refuses a second entry with the same key. */
  key: string
  type: EntryType
  subject: Subject
  /** Named even where no wallet moves, as on a payout. */
  userId: string
  /** Whole francs. A negative amount runs the type's flow backwards. */
  amount: number
  description: string
  /** Where the cash lies, when it is not in the owner's own Mobile Money accounts. */
  cashAccount?: 'provider_float'
}

/** The SQL expression that books an entry, for a statement that also changes a status. */
export function postSql(entry: Entry, at: Date): Prisma.Sql {
  const { key, type, subject, userId, amount, description, cashAccount } = entry
  const flow = FLOWS[type].map((account) => (account === 'mobile_money' && cashAccount) || account)
  const [from, to] = amount < 0 ? flow.toReversed() : flow
  return Prisma.sql`ledger_post(${key}::text, ${type}::"EntryType", ${description}::text,
    ${at}::timestamptz, ${from}::"LedgerAccount", ${to}::"LedgerAccount", ${userId}::uuid,
    ${Math.abs(amount)}::integer, ${subject.kind}::text, ${subject.id}::uuid)`
}

export async function post({ db, clock }: Tx, entry: Entry): Promise<void> {
  await db.$executeRaw`SELECT ${postSql(entry, clock.now())}`
}

/** In the order given, a hundred to a statement. */
export async function postAll({ db, clock }: Tx, entries: Entry[]): Promise<void> {
  for (const batch of inBatches(entries, 100))
    await db.$executeRaw`SELECT ${Prisma.join(batch.map((entry) => postSql(entry, clock.now())))}`
}

export async function isPosted({ db }: Scope, key: string): Promise<boolean> {
  return (await db.ledgerEntry.count({ where: { key } })) > 0
}

/** Makes rivals for one business event take turns, when they do not share a player's row. */
export async function lockEvent({ db }: Tx, key: string): Promise<void> {
  await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${key}, 0))`
}

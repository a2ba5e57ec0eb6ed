import { z } from 'zod'
import { Prisma } from '../platform/database/generated/client.ts'
import { EntryType } from '../platform/database/generated/enums.ts'
import { queryRows } from '../platform/database/rows.ts'
import type { Scope } from '../platform/deps.ts'

export interface HistoryItem {
  id: string
  type: EntryType
  amount: number
  description: string
  createdAt: Date
}

/** Entries are never moved, so a player's history also covers the accounts merged into theirs. */
async function walletsOf({ db }: Scope, userId: string): Promise<string[]> {
  const merged = await db.user.findMany({ where: { mergedIntoId: userId }, select: { id: true } })
  return [userId, ...merged.map(({ id }) => id)]
}

/** Newest first. The two sides of a merge cancel out and are left out. */
export async function readHistory(
  scope: Scope,
  userId: string,
  window?: { before?: bigint; take: number },
): Promise<HistoryItem[]> {
  const postings = await scope.db.ledgerPosting.findMany({
    where: {
      userId: { in: await walletsOf(scope, userId) },
      entryId: { lt: window?.before },
      entry: { type: { not: 'merge' } },
    },
    select: { amount: true, entry: true },
    orderBy: { entryId: 'desc' },
    take: window?.take,
  })
  return postings.map(({ amount, entry: { id, type, description, createdAt } }) => ({
    id: String(id),
    type,
    amount,
    description,
    createdAt,
  }))
}

/** The sum of a player's entries of each type, as their wallet saw it. */
export async function totalsByType(
  scope: Scope,
  userId: string,
): Promise<(...types: EntryType[]) => number> {
  const totals = await queryRows(
    scope,
    z.object({ type: z.enum(EntryType), total: z.number() }),
    Prisma.sql`
    SELECT e.type, sum(p.amount)::float8 AS total
    FROM ledger_postings p JOIN ledger_entries e ON e.id = p."entryId"
    WHERE p."userId" = ANY (${await walletsOf(scope, userId)}::uuid[]) GROUP BY e.type`,
  )
  return (...types) =>
    totals.reduce((sum, { type, total }) => (types.includes(type) ? sum + total : sum), 0)
}

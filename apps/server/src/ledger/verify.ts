import { z } from 'zod'
import { Prisma } from '../platform/database/generated/client.ts'
import { queryRow } from '../platform/database/rows.ts'
import type { Scope } from '../platform/deps.ts'

export const ledgerReportRow = z.object({
  entries: z.number(),
  /** Empty when the books are right. At most 50 of each kind. */
  problems: z.array(z.string()),
})
export type LedgerReport = z.infer<typeof ledgerReportRow>

/** One statement, hence one snapshot: it can run while money moves. */
export const LEDGER_REPORT_SQL = Prisma.sql`
    SELECT (SELECT count(*)::int FROM ledger_entries) AS entries, ARRAY(
      (SELECT format('entry %s has %s postings, which sum to %s', e.key, coalesce(p.count, 0), coalesce(p.total, 0))
       FROM ledger_entries e LEFT JOIN (
         SELECT "entryId", count(*), sum(amount) AS total FROM ledger_postings GROUP BY 1
       ) p ON p."entryId" = e.id
       WHERE coalesce(p.count, 0) < 2 OR p.total <> 0 LIMIT 50)
      UNION ALL
      (SELECT format('entry %s names no subject', key) FROM ledger_entries
       WHERE NOT EXISTS (SELECT FROM ledger_subjects WHERE "entryId" = id) LIMIT 50)
      UNION ALL
      (SELECT format('wallet %s holds %s, but its entries sum to %s', u.id, u.balance, coalesce(p.total, 0))
       FROM users u LEFT JOIN (
         SELECT "userId", sum(amount) AS total FROM ledger_postings GROUP BY 1
       ) p ON p."userId" = u.id
       WHERE u.balance <> coalesce(p.total, 0) OR u.balance < 0 LIMIT 50)
      UNION ALL
      (SELECT format('open withdrawals total %s, but the ledger owes %s', requested, owed) FROM
         (SELECT coalesce(sum(amount), 0) AS requested FROM withdrawals WHERE status IN ('pending', 'claimed')) w,
         (SELECT coalesce(sum(amount), 0) AS owed FROM ledger_postings WHERE account = 'withdrawals_owed') p
       WHERE requested <> owed)
      UNION ALL
      (SELECT format('held balances total %s, but the ledger holds %s', waiting, booked) FROM
         (SELECT coalesce(sum(held), 0) AS waiting FROM old_accounts WHERE "decidedAt" IS NULL) a,
         (SELECT coalesce(sum(amount), 0) AS booked FROM ledger_postings WHERE account::text = 'held') p
       WHERE waiting <> booked)
      UNION ALL
      (SELECT format('merges took %s more from wallets than they gave back', sum(amount))
       FROM ledger_postings WHERE account = 'merges' HAVING sum(amount) <> 0)
      UNION ALL
      (SELECT format('closed account %s still holds %s', id, balance)
       FROM users WHERE "closedAt" IS NOT NULL AND balance <> 0 LIMIT 50)
    ) AS problems`

export function verifyLedger(scope: Pick<Scope, 'db'>): Promise<LedgerReport> {
  return queryRow(scope, ledgerReportRow, LEDGER_REPORT_SQL)
}

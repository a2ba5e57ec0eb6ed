import type { Scope } from '../platform/deps.ts'

export interface LedgerReport {
  entries: number
  /** Empty when the books are right. At most 50 of each kind. */
  problems: string[]
}

/** One statement, hence one snapshot: it can run while money moves. */
export async function verifyLedger({ db }: Pick<Scope, 'db'>): Promise<LedgerReport> {
  const [report] = await db.$queryRaw<[LedgerReport]>`
    SELECT (SELECT count(*)::int FROM ledger_entries) AS entries, ARRAY(
      (SELECT format('entry %s has %s postings, which sum to %s', e.key, coalesce(p.count, 0), coalesce(p.total, 0))
       FROM ledger_entries e LEFT JOIN (
         SELECT "entryId", count(*), sum(amount) AS total FROM ledger_postings GROUP BY 1
       ) p ON p."entryId" = e.id
       WHERE coalesce(p.count, 0) < 2 OR p.total <> 0 LIMIT 50)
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
      (SELECT format('merges took %s more from wallets than they gave back', sum(amount))
       FROM ledger_postings WHERE account = 'merges' HAVING sum(amount) <> 0)
      UNION ALL
      (SELECT format('closed account %s still holds %s', id, balance)
       FROM users WHERE "closedAt" IS NOT NULL AND balance <> 0 LIMIT 50)
    ) AS problems`
  return report
}

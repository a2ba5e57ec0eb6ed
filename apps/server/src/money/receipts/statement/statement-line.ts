export interface StatementLine {
  where: string
  /** As `normalizeTransactionId` gives it. A fee or a reversal may repeat a payment's ID. */
  transactionId: string
  /** Whole francs, never negative; null for another currency or for centimes. */
  amount: number | null
  currency: 'CDF' | 'USD' | 'other'
  incoming: boolean
  successful: boolean
  /** `+243…`, with `*` for each masked digit. */
  payerPhone: string | null
}

export interface UnreadLine {
  where: string
  reason: string
}

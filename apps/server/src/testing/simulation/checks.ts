import { verifyLedger } from '../../ledger/verify.ts'
import { openPayments } from './faults/provider.ts'
import type { Holdings } from './model.ts'
import type { World } from './world.ts'

export async function readHoldings({ app }: World) {
  const { rows } = await app.pool.query<Holdings & { id: string }>(`
    SELECT id, balance, "freeQuizzesLeft" AS trials,
      (SELECT coalesce(sum(held), 0)::int FROM old_accounts WHERE "userId" = u.id AND "decidedAt" IS NULL) AS held,
      (SELECT coalesce(sum(amount), 0)::int FROM withdrawals WHERE "userId" = u.id AND status IN ('pending', 'claimed')) AS withdrawing
    FROM users u`)
  return new Map(rows.map((row) => [row.id, row]))
}

/** The ledger comes first, so that the model's complaint is one that the ledger does not make. */
export async function checkBooks(world: World) {
  const { problems } = await verifyLedger(world.app.deps)
  if (problems.length > 0) throw new Error(`Ledger: ${problems.join('; ')}`)
  const holdings = await readHoldings(world)
  const wrong = world.people.flatMap(({ id, name, wallet }) =>
    wallet.differencesWith(holdings.get(id)!).map((difference) => `${name} ${difference}`),
  )
  if (wrong.length > 0) throw new Error(`Model: ${wrong.join('; ')}`)
  return world.people.map(({ id }) => holdings.get(id)!.balance)
}

/** Holds once the server has heard all that pawaPay has to say. */
export async function checkFloat({ app, pawapay }: World) {
  const { rows } = await app.pool.query(
    `SELECT -sum(amount)::int AS float FROM ledger_postings WHERE account = 'provider_float'`,
  )
  // pawaPay takes a payout from the wallet as it accepts it.
  const theirs = openPayments(pawapay)
    .filter(({ direction }) => direction === 'payout')
    .reduce((total, { amount }) => total + amount, pawapay.wallet.balance)
  if (rows[0].float !== theirs)
    throw new Error(`Float: the ledger has ${rows[0].float}, and pawaPay ${theirs}`)
}

const UNFINISHED = [
  `plays WHERE status = 'running'`,
  'contest_entries WHERE outcome IS NULL',
  'contests WHERE week IS NULL AND "settledAt" IS NULL',
  `deposits WHERE status = 'pending'`,
  `withdrawals WHERE status IN ('pending', 'claimed')`,
  `provider_transfers WHERE status = 'pending' OR "checkAt" IS NOT NULL`,
  'old_accounts WHERE held > 0 AND "decidedAt" IS NULL',
  'outbox WHERE "doneAt" IS NULL',
]

export async function checkNothingStuck({ app }: World) {
  for (const rows of UNFINISHED) {
    const { rowCount } = await app.pool.query(`SELECT FROM ${rows}`)
    if (rowCount) throw new Error(`Stuck: ${rowCount} ${rows}`)
  }
}

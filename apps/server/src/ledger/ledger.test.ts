import { describe, expect, test } from 'vitest'
import { inTransaction } from '../platform/deps.ts'
import { withdraw } from '../testing/accounts.ts'
import { book } from '../testing/book.ts'
import { createPlayer } from '../testing/factories.ts'
import { createTestApp } from '../testing/test-app.ts'
import { type Entry, post } from './post.ts'
import { verifyLedger } from './verify.ts'

const NEW_ENTRY = `WITH entry AS (
  INSERT INTO ledger_entries (id, key, type, description, "createdAt") VALUES (-1, 'extra', 'adjustment', '', now()))
  INSERT INTO ledger_subjects SELECT -1, 'account', id, id FROM users LIMIT 1`
const posting = (account: string, amount: number) =>
  `INSERT INTO ledger_postings ("entryId", account, amount, "createdAt") VALUES (-1, '${account}', ${amount}, now())`

async function fundedPlayer() {
  const app = await createTestApp()
  const player = await createPlayer(app, { balance: 5000 })
  const entry = (changes: Partial<Entry>): Entry => ({
    key: 'event',
    type: 'fee',
    subject: { kind: 'account', id: player.id },
    userId: player.id,
    amount: 200,
    description: 'Essai',
    ...changes,
  })
  return { app, player, entry }
}

describe('the database', () => {
  test.each([
    ['UPDATE ledger_postings SET amount = amount * 2', 'append-only'],
    ["UPDATE ledger_entries SET description = ''", 'append-only'],
    ['DELETE FROM ledger_postings', 'append-only'],
    ['DELETE FROM ledger_entries', 'append-only'],
    ['TRUNCATE ledger_postings', 'append-only'],
    ["UPDATE ledger_subjects SET kind = 'play'", 'append-only'],
    ['DELETE FROM audit_log', 'append-only'],
    ['UPDATE users SET balance = 9000', 'only through the ledger'],
    [
      `INSERT INTO users (id, "firstName", "lastName", "freeQuizzesLeft", balance, "createdAt") VALUES (gen_random_uuid(), '', '', 0, 1, now())`,
      'only through the ledger',
    ],
    [`${NEW_ENTRY}; ${posting('fees', 5)}; ${posting('prizes', -4)}`, 'does not balance'],
    [`${NEW_ENTRY}; ${posting('wallet', 0)}`, 'wallet_has_owner'],
  ])('refuses %s', async (sql, reason) => {
    const { app, player } = await fundedPlayer()
    await expect(app.pool.query(sql)).rejects.toThrow(reason)
    expect(await player.balance()).toBe(5000)
  })

  test('refuses a negative wallet, even to debits made at once', async () => {
    const { app, player, entry } = await fundedPlayer()
    const debits = Array.from({ length: 8 }, (_, index) =>
      book(app.deps, entry({ key: `debit:${index}`, amount: 2000 })).then(() => 'ok', String),
    )
    const outcomes = await Promise.all(debits)

    expect(
      outcomes.filter((outcome) => outcome.includes('users_balance_not_negative')),
    ).toHaveLength(6)
    expect(await player.balance()).toBe(1000)
  })

  test('books an event once', async () => {
    const { app, player, entry } = await fundedPlayer()
    await book(app.deps, entry({}))
    await expect(book(app.deps, entry({}))).rejects.toThrow('ledger_entries_key_key')
    expect(await player.balance()).toBe(4800)
  })

  test('refuses money for a closed account', async () => {
    const { app, entry } = await fundedPlayer()
    const closed = await createPlayer(app, { closedAt: app.clock.now() })
    await expect(book(app.deps, entry({ type: 'reward', userId: closed.id }))).rejects.toThrow(
      'is closed',
    )
  })

  test('reports a commit that it refused, and keeps none of the transaction', async () => {
    const { app, player, entry } = await fundedPlayer()
    const unbalanced = inTransaction(app.deps, async (scope) => {
      await post(scope, entry({}))
      await scope.db.$executeRawUnsafe(NEW_ENTRY)
      await scope.db.$executeRawUnsafe(posting('fees', 5))
    })
    await expect(unbalanced).rejects.toThrow('does not balance')
    expect(await player.balance()).toBe(5000)
  })
})

describe('verifying the ledger', () => {
  test.each([
    [
      "UPDATE ledger_postings SET amount = -4999 WHERE account = 'adjustments'",
      /has 2 postings, which sum to 1$/,
    ],
    ["DELETE FROM ledger_postings WHERE account = 'adjustments'", /has 1 postings/],
    [NEW_ENTRY, /entry extra has 0 postings/],
    [
      "DELETE FROM ledger_subjects WHERE kind = 'withdrawal'",
      /entry withdrawal:.* names no subject/,
    ],
    ['UPDATE users SET balance = 4001', /holds 4001, but its entries sum to 4000/],
    [
      "UPDATE withdrawals SET status = 'paid'",
      /open withdrawals total 0, but the ledger owes 1000/,
    ],
    [`${NEW_ENTRY}; ${posting('merges', 7)}; ${posting('fees', -7)}`, /merges took 7 more/],
    ['UPDATE users SET "closedAt" = now()', /closed account .* still holds 4000/],
  ])('finds the damage of %s', async (sql, problem) => {
    const { app, player } = await fundedPlayer()
    await withdraw(player)
    expect(await verifyLedger(app.deps)).toEqual({ entries: 2, problems: [] })

    app.expectsDamage = true
    await app.pool.query(`BEGIN; SET LOCAL session_replication_role = replica; ${sql}; COMMIT`)
    expect((await verifyLedger(app.deps)).problems).toEqual([expect.stringMatching(problem)])
  })
})

test('the history comes newest first, in pages that neither skip nor repeat', async () => {
  const { app, player, entry } = await fundedPlayer()
  await createPlayer(app, { balance: 77 })
  const amounts = Array.from({ length: 24 }, (_, index) => index + 1)
  for (const amount of amounts) await book(app.deps, entry({ key: `fee:${amount}`, amount }))

  const first = await player.api.wallet.history.query()
  await book(app.deps, entry({}))
  const second = await player.api.wallet.history.query({ cursor: first.nextCursor })

  expect([...first.items, ...second.items].map(({ amount }) => amount)).toEqual([
    ...amounts.toReversed().map((amount) => -amount),
    5000,
  ])
  expect(second.nextCursor).toBeNull()
})

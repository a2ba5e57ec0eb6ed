import { expect, test } from 'vitest'
import { creditDeposit } from '../money/deposits/decide-deposit.ts'
import { inTransaction } from '../platform/deps.ts'
import { book } from '../testing/book.ts'
import { declare, openDesk, withdraw } from '../testing/desk.ts'

test('a payout names its withdrawal and its player, though no wallet moves', async () => {
  const { app, desk, player } = await openDesk({ balance: 5000 })
  const id = await withdraw(player, 2000)

  await desk.withdrawals.claim.mutate({ id })
  await desk.withdrawals.markPaid.mutate({ id, reference: 'MP260304.0815.A00011' })

  const where = { type: 'payout' } as const
  expect(await app.db.ledgerEntry.findMany({ where, select: { subject: true } })).toMatchObject([
    { subject: { kind: 'withdrawal', subjectId: id, userId: player.id } },
  ])
})

test('a part of the system decides under its own name', async () => {
  const { app, desk, player } = await openDesk()
  const id = await declare(player, 'TRANS1')
  const reader = { key: 'system:sms', name: 'Lecteur de SMS', userId: null } as const

  await inTransaction(app.deps, (tx) => creditDeposit(tx, reader, { id, amount: 2000 }))

  expect(await player.balance()).toBe(2000)
  expect(await desk.deposits.search.query({ search: 'TRANS1' })).toMatchObject([
    { decidedBy: 'Lecteur de SMS' },
  ])
  expect(JSON.stringify(await desk.audit.search.query({}))).toContain('Lecteur de SMS')
})

test('cash at a provider and opening balances have accounts of their own', async () => {
  const { app, player } = await openDesk()
  const entry = { userId: player.id, description: 'Essai' }

  await book(app.deps, { ...entry, key: 'a', type: 'opening_balance', amount: 700 })
  await book(app.deps, {
    ...entry,
    key: 'b',
    type: 'deposit',
    amount: 2000,
    cashAccount: 'provider_float',
  })

  const postings = await app.db.ledgerPosting.findMany({
    where: { userId: null },
    orderBy: { entryId: 'asc' },
  })
  expect(postings).toMatchObject([
    { account: 'opening', amount: -700 },
    { account: 'provider_float', amount: -2000 },
  ])
  expect(await player.balance()).toBe(2700)
})

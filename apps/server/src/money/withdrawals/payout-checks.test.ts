import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { openDesk, plain, withdraw } from '../../testing/desk.ts'
import { refusalOf } from '../../testing/test-app.ts'

test('a number that no supported wallet serves is refused with the cause', async () => {
  const { player } = await openDesk({ balance: 5000 })
  const messageFor = async (prefix: number) =>
    (await refusalOf(withdraw(player, 1000, { phone: `0${prefix}1234567` }))).message

  for (const prefix of [90, 91]) expect(await messageFor(prefix)).toContain('Africell')
  for (const prefix of [87, 88, 92, 93, 94, 95])
    expect(await messageFor(prefix)).toContain(`0${prefix}`)
  expect(await player.balance()).toBe(5000)
})

test('a stored request refuses its ID with another amount or number', async () => {
  const { app, player } = await openDesk({ balance: 5000 })
  const requestId = randomUUID()
  const id = await withdraw(player, 1000, { requestId })

  for (const [amount, phone] of [
    [2000, '0812345678'],
    [1000, '0991234567'],
  ] as const) {
    await app.pool.query('DELETE FROM requests')
    const { appCode } = await refusalOf(withdraw(player, amount, { requestId, phone }))
    expect(appCode).toBe('REQUEST_REUSED')
  }
  await app.pool.query('DELETE FROM requests')
  expect(await withdraw(player, 1000, { requestId })).toBe(id)
})

test('a reference that paid another withdrawal is warned of, however it is typed', async () => {
  const { desk, player } = await openDesk({ balance: 5000 })
  const paid = await withdraw(player, 1000)
  await desk.withdrawals.claim.mutate({ id: paid })
  await desk.withdrawals.markPaid.mutate({ id: paid, reference: 'MP2601.XYZ' })
  const id = await withdraw(player, 2000)
  const { referenceUse } = desk.withdrawals

  const use = await referenceUse.query({ id, reference: 'mp 2601-xyz' })

  expect(plain(use?.warning)).toContain('retrait de 1 000 CDF')
  expect(await referenceUse.query({ id, reference: 'MP2601.XYA' })).toBeNull()
  expect(await referenceUse.query({ id: paid, reference: 'MP2601.XYZ' })).toBeNull()
})

test('a player is told of a hold before filling in a request, while it lasts', async () => {
  const { app, player } = await openDesk()
  const until = '2027-03-01T12:00:00.000Z'
  await app.db.user.update({ where: { id: player.id }, data: { withdrawalsHeldUntil: until } })

  expect(await player.api.withdrawal.heldUntil.query()).toBe(until)
  app.clock.set(until)
  expect(await player.api.withdrawal.heldUntil.query()).toBeNull()
})

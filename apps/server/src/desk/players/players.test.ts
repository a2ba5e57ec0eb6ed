import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { declare, openDesk, plain, subjectsTo, withdraw } from '../../testing/desk.ts'
import { addQuestions, createPlayer, startPlay } from '../../testing/factories.ts'
import { codeOf, race, refusalOf } from '../../testing/test-app.ts'
import { adjustBalance } from './adjust-balance.ts'

test('a player is found by name, without accents, or by any address or number', async () => {
  const { app, desk } = await openDesk()
  const sought = await createPlayer(app, {
    firstName: 'Élysée',
    lastName: 'Kabeya',
    nickname: 'Léopard',
    email: 'ek@ecole.test',
    phone: '+243991234567',
    telegramId: '7000000001',
  })
  await declare(sought, 'TRANS1', { phone: '0841112233' })
  const find = async (search: string) =>
    (await desk.players.search.query({ search })).map(({ id }) => id)

  for (const search of [
    'kabeya  elysee',
    'ÉLYSÉE',
    'leopard',
    'EK@ecole',
    '099 123 45 67',
    '+243841112233',
    '7000000001',
    sought.id,
  ])
    expect([search, await find(search)]).toEqual([search, [sought.id]])
  for (const search of ['%', '_', '\\', 'kabeya mbuyi']) expect(await find(search)).toEqual([])
  expect(await find('')).toHaveLength(3)
})

test('the desk is sent no secret of a player', async () => {
  const { desk, player } = await openDesk()
  const replies = JSON.stringify([
    await desk.players.get.query({ id: player.id }),
    await desk.players.search.query({ search: '' }),
  ])
  expect(replies).toContain(player.email)
  expect(replies).not.toMatch(/argon2|totp/i)
})

test('a suspended player cannot play, but can withdraw, and plays again once restored', async () => {
  const { app, desk, player } = await openDesk({ balance: 2000 })
  await addQuestions(app, 5)
  const suspend = (isSuspended: boolean) =>
    desk.players.setSuspended.mutate({ id: player.id, isSuspended, reason: 'Vérification' })

  await suspend(true)
  await suspend(true)
  expect(await codeOf(startPlay(player.api))).toBe('ACCOUNT_SUSPENDED')
  await withdraw(player, 2000)
  expect((await desk.withdrawals.list.query())[0]?.flags).toContain('Compte suspendu')

  await suspend(false)
  await startPlay(player.api)
  expect(await subjectsTo(app, player)).toEqual(['Compte suspendu', 'Suspension levée'])
})

test('an admin corrects a birth date, to a plausible one', async () => {
  const { desk, player } = await openDesk()
  const correct = (birthDate: string) =>
    desk.players.correctBirthDate.mutate({ id: player.id, birthDate })

  await correct('2011-05-04')

  expect((await refusalOf(correct('2030-01-01'))).status).toBe(400)
  expect((await desk.players.get.query({ id: player.id })).birthDate).toBe('2011-05-04')
})

describe('adjusting a balance', () => {
  const form = (id: string, amount: number) => ({
    id,
    amount,
    requestId: randomUUID(),
    reason: 'Erreur de saisie',
  })

  test('happens once when the form is sent several times', async () => {
    const { app, desk, player } = await openDesk()
    const input = form(player.id, 700)

    const outcomes = await race([1, 2, 3, 4].map(() => desk.players.adjustBalance.mutate(input)))

    expect(outcomes).toEqual({ ok: 4 })
    expect((await desk.players.history.query({ id: player.id })).items).toMatchObject([
      { type: 'adjustment', amount: 700, description: 'Ajustement : Erreur de saisie' },
    ])
    expect(await subjectsTo(app, player)).toEqual(['Solde ajusté'])
  })

  test('refuses a stored request’s ID with another amount, reason or player', async () => {
    const { app, desk, player } = await openDesk()
    const other = await createPlayer(app)
    const input = form(player.id, 700)
    await desk.players.adjustBalance.mutate(input)

    for (const change of [
      { amount: 7000 },
      { amount: -700 },
      { reason: 'Autre' },
      { id: other.id },
    ]) {
      await app.pool.query('DELETE FROM requests')
      const refusal = await refusalOf(desk.players.adjustBalance.mutate({ ...input, ...change }))
      expect(refusal.appCode).toBe('REQUEST_REUSED')
    }
    expect([await player.balance(), await other.balance()]).toEqual([700, 0])
  })

  test('happens for one player only when a request ID is sent for several at once', async () => {
    const { app, admin } = await openDesk()
    const players = await Promise.all([1, 2, 3, 4].map(() => createPlayer(app)))
    const decider = { role: 'owner' as const, key: admin.id, userId: admin.id, name: 'Admin' }
    for (let round = 0; round < 5; round++) {
      const input = form('', 700)
      const sent = players.map(({ id }) => adjustBalance(app.deps, decider, { ...input, id }))
      const settled = await Promise.allSettled(sent)
      expect(settled.filter(({ status }) => status === 'fulfilled')).toHaveLength(1)
    }
  })

  test('can empty a wallet and go no further', async () => {
    const { desk, player } = await openDesk({ balance: 500 })
    const { message } = await refusalOf(desk.players.adjustBalance.mutate(form(player.id, -600)))
    expect(plain(message)).toContain('il manque 100 FC')

    await desk.players.adjustBalance.mutate(form(player.id, -500))
    expect(await player.balance()).toBe(0)
  })

  test('needs whole francs, a reason and someone else’s wallet', async () => {
    const { admin, desk, player } = await openDesk()
    const adjust = desk.players.adjustBalance.mutate

    for (const amount of [0, 1.5, 1e9])
      expect((await refusalOf(adjust(form(player.id, amount)))).message).toContain('francs entiers')
    expect(await codeOf(adjust({ ...form(player.id, 5), reason: '' }))).toBe('INVALID_INPUT')
    expect(await codeOf(adjust(form(admin.id, 5)))).toBe('OWN_MONEY')
  })
})

import { describe, expect, test } from 'vitest'
import { addCourse, declare, openDesk, plain, subjectsTo, withdraw } from '../../testing/desk.ts'
import { race, refusalOf } from '../../testing/test-app.ts'

async function credited(amount: number) {
  const opened = await openDesk()
  const { desk, player } = opened
  const id = await declare(player, 'TRANS1', { amount: 5000 })
  await desk.deposits.approve.mutate({ id, amount })
  return {
    ...opened,
    id,
    correct: (from: number, to: number) =>
      desk.deposits.correct.mutate({ id, from, amount: to, reason: 'Erreur de saisie' }),
    today: async () => (await desk.dashboard.figures.query()).days.at(-1),
  }
}

describe('correcting a credited deposit', () => {
  test('lowers the deposits, once, and is neither a profit nor a payout', async () => {
    const { app, player, correct, today } = await credited(50_000)

    expect(await race([1, 2, 3, 4].map(() => correct(50_000, 5000)))).toEqual({ ok: 4 })

    expect(await player.balance()).toBe(5000)
    expect(await today()).toMatchObject({ deposits: 5000, payouts: 0, adjustments: 0, result: 0 })
    expect(await player.api.wallet.deposits.query()).toMatchObject([
      { creditedAmount: 5000, reason: 'Erreur de saisie' },
    ])
    expect(await subjectsTo(app, player)).toEqual(['Dépôt crédité', 'Dépôt corrigé'])
  })

  test('books as a loss what was already spent, and undoes that loss first', async () => {
    const { admin, desk, player, correct, today } = await credited(5000)
    await player.api.catalogue.buy.mutate({ id: await addCourse(admin), expectedPrice: 3000 })

    await correct(5000, 0)

    expect(await player.balance()).toBe(0)
    expect(await today()).toMatchObject({ deposits: 0, sales: 3000, losses: 3000, result: 0 })
    expect((await desk.players.get.query({ id: player.id })).flags.map(plain)).toContainEqual(
      expect.stringContaining('3.000 FC non récupérés'),
    )

    await correct(0, 4000)

    expect(await player.balance()).toBe(1000)
    expect(await today()).toMatchObject({ deposits: 4000, losses: 0, result: 3000 })
  })

  test('writes nothing off while the money sits in an open withdrawal', async () => {
    const { desk, player, correct, today } = await credited(5000)
    const id = await withdraw(player, 4000)

    expect((await refusalOf(correct(5000, 0))).appCode).toBe('CORRECTION_AWAITS_WITHDRAWAL')

    await desk.withdrawals.reject.mutate({ id, reason: 'Dépôt annulé' })
    await correct(5000, 0)
    expect(await today()).toMatchObject({ deposits: 0, losses: 0 })
  })

  test('refuses a stale screen, a pending deposit and the admin’s own', async () => {
    const { admin, desk, player, correct } = await credited(5000)
    await correct(5000, 4000)
    const other = (id: string) =>
      refusalOf(desk.deposits.correct.mutate({ id, from: 0, amount: 10, reason: 'Test' }))

    expect((await refusalOf(correct(5000, 3000))).appCode).toBe('DEPOSIT_CHANGED')
    expect((await other(await declare(player, 'TRANS2'))).appCode).toBe('DEPOSIT_NOT_CREDITED')
    expect((await other(await declare(admin, 'TRANS3'))).appCode).toBe('OWN_MONEY')
    expect(await player.balance()).toBe(4000)
  })

  test('leaves a reversed ID spent', async () => {
    const { desk, id, player, correct } = await credited(5000)
    await correct(5000, 0)

    expect((await refusalOf(declare(player, 'TRANS1'))).appCode).toBe(
      'TRANSACTION_ALREADY_CREDITED',
    )
    await refusalOf(desk.deposits.approve.mutate({ id, amount: 5000 }))
    expect(await player.balance()).toBe(0)
  })
})

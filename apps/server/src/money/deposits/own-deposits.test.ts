import { describe, expect, test } from 'vitest'
import { addCourse, declare, openDesk } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { race, refusalOf } from '../../testing/test-app.ts'

async function declaredForCourse() {
  const opened = await openDesk()
  const wish = { kind: 'item' as const, id: await addCourse(opened.admin), price: 3000 }
  const id = await declare(opened.player, 'TRANS1', { wish, amount: 3000 })
  return { ...opened, wish, id }
}

describe('a pending deposit', () => {
  test('keeps and shows its purchase when declared again', async () => {
    const { desk, player, wish, id } = await declaredForCourse()

    await declare(player, 'trans-1')

    expect(await player.api.wallet.deposits.query()).toMatchObject([
      { declaredAmount: 3000, wish: { ...wish, title: 'Algèbre' } },
    ])
    await desk.deposits.approve.mutate({ id, amount: 3000 })
    expect((await player.api.catalogue.item.query({ id: wish.id })).isOwned).toBe(true)
  })

  test('can lose its purchase, at its owner’s request only', async () => {
    const { app, desk, player, id } = await declaredForCourse()
    const { wallet } = (await createPlayer(app)).api
    expect((await refusalOf(wallet.dropWish.mutate({ id }))).appCode).toBe('NOT_FOUND')
    expect((await refusalOf(wallet.cancelDeposit.mutate({ id }))).appCode).toBe('NOT_FOUND')

    await player.api.wallet.dropWish.mutate({ id })

    await desk.deposits.approve.mutate({ id, amount: 3000 })
    expect(await player.balance()).toBe(3000)
  })

  test('can be withdrawn, then declared again', async () => {
    const { desk, player, id } = await declaredForCourse()

    for (const _ of [1, 2]) await player.api.wallet.cancelDeposit.mutate({ id })

    expect(await desk.deposits.list.query()).toEqual([])
    expect(await player.api.wallet.deposits.query()).toMatchObject([{ isCancelled: true }])
    expect(await declare(player, 'TRANS1')).not.toBe(id)
  })

  test('is either withdrawn or credited, never both', async () => {
    const { desk, player } = await openDesk()
    for (let round = 0; round < 8; round++) {
      const id = await declare(player, `TRANS${round}`)
      const outcomes = await race([
        desk.deposits.approve.mutate({ id, amount: 3000 }),
        player.api.wallet.cancelDeposit.mutate({ id }),
      ])
      expect(outcomes).toEqual({ ok: 1, ALREADY_SETTLED: 1 })
    }
  })
})

test('a declaration that is no transaction ID is refused with its cause', async () => {
  const { player } = await openDesk()
  const causes = {
    'Trans. ID: CI250314.0912.B12345 Vous avez envoye 10.0000 USD a 990000000 CHAMPION': 'dollars',
    'Ref AB123456 envoye 10 USD': 'dollars',
    'Echec du transfert de 500 FC vers le 0990000000. Trans. ID: CI250314.0912.B12345':
      'pas abouti',
    'jai envoye largent hier soir': 'seulement l’ID',
    'J’ai payé 5000 FC ce matin avec le téléphone de ma sœur, merci de vérifier': 'seulement l’ID',
    '5000 FC': 'seulement l’ID',
  }
  for (const [text, cause] of Object.entries(causes))
    expect((await refusalOf(declare(player, text))).message).toContain(cause)
  await declare(player, 'ci 250314 0912 b12345')
})

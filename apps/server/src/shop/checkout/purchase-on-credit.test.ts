import { HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  addContest,
  addCourse,
  declare,
  ITEM,
  openDesk,
  plain,
  subjectsTo,
} from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'

/** A pending deposit that asks for a course at 3000 FC, or a one-seat contest at 1000 FC. */
async function wishFor(kind: 'item' | 'contest', columns?: Parameters<typeof openDesk>[0]) {
  const opened = await openDesk(columns)
  const { app, admin, desk, player } = opened
  const id = kind === 'item' ? await addCourse(admin, 3000) : await addContest(app, admin, 1)
  const wish = { kind, id, price: kind === 'item' ? 3000 : 1000 }
  const depositId = await declare(player, 'TRANS1', { wish })

  async function credit(amount = 5000) {
    await desk.deposits.approve.mutate({ id: depositId, amount })
    const [deposit] = await player.api.wallet.deposits.query()
    return { balance: await player.balance(), outcome: plain(deposit?.wishOutcome) }
  }
  return { ...opened, id, credit }
}

const kept = (balance: number, cause: string) => ({
  balance,
  outcome: expect.stringContaining(cause),
})

describe('an item asked for with a deposit', () => {
  test('is bought once when the deposit is credited', async () => {
    const { app, player, id, credit } = await wishFor('item')

    await Promise.all([credit(), credit()])

    expect(await credit()).toEqual({ balance: 2000, outcome: 'Achat effectué.' })
    expect(await player.api.catalogue.library.query()).toMatchObject([{ id }])
    expect(await subjectsTo(app, player)).toEqual(['Dépôt crédité', 'Achat confirmé'])
  })

  test('costs the new price if it has become cheaper', async () => {
    const { desk, id, credit } = await wishFor('item')
    await desk.catalogue.update.mutate({ ...ITEM, id, price: 1000 })
    expect(await credit()).toEqual({ balance: 4000, outcome: 'Achat effectué.' })
  })

  test('is not bought if it has become dearer, and the player is told', async () => {
    const { app, desk, player, id, credit } = await wishFor('item')
    await desk.catalogue.update.mutate({ ...ITEM, id, price: 3001 })

    expect(await credit()).toEqual(kept(5000, '3.001 FC'))
    expect(await player.api.catalogue.library.query()).toEqual([])
    expect(await subjectsTo(app, player)).toEqual(['Dépôt crédité', 'Achat non effectué'])
  })

  test('is not bought once withdrawn from sale', async () => {
    const { desk, id, credit } = await wishFor('item')
    await desk.catalogue.setPublished.mutate({ id, isPublished: false })
    expect(await credit()).toEqual(kept(5000, 'n’est pas en vente'))
  })

  test('is not bought if less was received than it costs', async () => {
    const { credit } = await wishFor('item')
    expect(await credit(2500)).toEqual(kept(2500, 'il manque 500 FC'))
  })

  test('is not paid again if the player bought it meanwhile', async () => {
    const { player, id, credit } = await wishFor('item', { balance: 3000 })
    await player.api.catalogue.buy.mutate({ id, expectedPrice: 3000 })
    expect(await credit()).toEqual(kept(5000, 'déjà dans votre bibliothèque'))
  })
})

describe('a contest entry asked for with a deposit', () => {
  test('takes a seat when the deposit is credited', async () => {
    const { app, player, id, credit } = await wishFor('contest')

    expect(await credit()).toEqual({ balance: 4000, outcome: 'Inscription au concours effectuée.' })
    expect(await app.db.contestEntry.findMany()).toMatchObject([
      { contestId: id, userId: player.id, fee: 1000 },
    ])
  })

  type Wished = Awaited<ReturnType<typeof wishFor>>
  test.each<[string, (wished: Wished) => unknown]>([
    ['has started', ({ app }) => app.clock.advance(HOUR)],
    ['is cancelled', ({ desk, id }) => desk.contests.cancel.mutate({ id })],
    ['is dearer', ({ app, id }) => app.db.contest.update({ where: { id }, data: { fee: 1001 } })],
    [
      'is full',
      async ({ app, id }) =>
        (await createPlayer(app, { balance: 1000 })).api.contest.enter.mutate({ contestId: id }),
    ],
  ])('leaves the money in the wallet when the contest %s', async (_, change) => {
    const wished = await wishFor('contest')
    await change(wished)

    expect(await wished.credit()).toEqual(kept(5000, 'Inscription non effectuée'))
    expect(await subjectsTo(wished.app, wished.player)).toContain('Inscription non effectuée')
  })

  test('does not let a minor stake money', async () => {
    const { credit } = await wishFor('contest', { birthDate: '2012-01-01' })
    expect(await credit()).toEqual(kept(5000, '18 ans'))
  })
})

import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { inTransaction } from '../../platform/deps.ts'
import { declare, openDesk, subjectsTo } from '../../testing/desk.ts'
import { createPlayer } from '../../testing/factories.ts'
import { createBotApp, ZOE } from '../../testing/telegram.ts'
import { createTestApp, type TestApp } from '../../testing/test-app.ts'
import { notify } from './notify.ts'

const NOTICE = { title: 'Résultats', text: 'Ils sont publiés.' }
const titlesOf = async ({ db }: TestApp, userId: string) =>
  (await db.storedNotice.findMany({ where: { userId } })).map(({ title }) => title)

test('a notice outlives its mail, for 90 days', async () => {
  const { app, desk, player } = await openDesk()
  await desk.deposits.approve.mutate({ id: await declare(player, 'TRANS1'), amount: 2000 })
  expect(await subjectsTo(app, player)).toEqual(['Dépôt crédité'])

  app.clock.advance(89 * DAY)
  await app.runJobs('clean-up')
  expect(await titlesOf(app, player.id)).toEqual(['Dépôt crédité'])

  app.clock.advance(2 * DAY)
  await app.runJobs('clean-up')
  expect(await titlesOf(app, player.id)).toEqual([])
})

test('it is stored for each player, and sent on the channels that each has left open', async () => {
  const { app } = await createBotApp()
  const byMail = await createPlayer(app)
  const byBot = await createPlayer(app, { telegramId: String(ZOE.id), wantsBotNews: true })
  const muted = await createPlayer(app, { telegramId: '42', wantsBotNews: false })
  const ids = [byMail.id, byBot.id, muted.id]
  const sentTo = (userId: string) => app.db.outboxMessage.count({ where: { userId } })

  await inTransaction(app.deps, (tx) => notify(tx, ids, NOTICE, 'news'))
  expect(await Promise.all(ids.map(sentTo))).toEqual([0, 1, 0])

  await inTransaction(app.deps, (tx) => notify(tx, ids, NOTICE))
  expect(await Promise.all(ids.map(sentTo))).toEqual([1, 3, 2])
  for (const id of ids) expect(await titlesOf(app, id)).toHaveLength(2)
})

test('nothing is stored or sent when its transaction fails', async () => {
  const app = await createTestApp()
  const player = await createPlayer(app)

  const failing = inTransaction(app.deps, async (tx) => {
    await notify(tx, player.id, NOTICE)
    throw new Error('later step')
  })

  await expect(failing).rejects.toThrow('later step')
  expect([await titlesOf(app, player.id), await subjectsTo(app, player)]).toEqual([[], []])
})

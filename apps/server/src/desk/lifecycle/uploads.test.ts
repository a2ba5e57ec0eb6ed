import { randomUUID } from 'node:crypto'
import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { recordVote, startSeries } from '../../games/group/group-series.ts'
import { toDataUri } from '../../platform/files/data-uri.ts'
import { createTelegramPlayer, linkTokenOf, tablesHolding } from '../../testing/accounts.ts'
import { createAdmin, createPlayer, PASSWORD, SECURITY_CODE } from '../../testing/factories.ts'
import { createGuest } from '../../testing/free-side.ts'
import { addPicture } from '../../testing/papers.ts'
import { type Api, createTestApp, type TestApp } from '../../testing/test-app.ts'
import { openClass, openRoom, setForm } from '../../testing/together.ts'
import { deleteIdleGuests } from './idle-guests.ts'

const statusOf = async (app: TestApp, src: string) => (await app.http.request(src)).status
const leave = ({ api }: { api: Api }) => api.privacy.deleteAccount.mutate({ password: PASSWORD })

async function download(app: TestApp, { api }: { api: Api }): Promise<any> {
  return (await app.http.request((await api.privacy.exportLink.mutate()).path)).json()
}

test('a picture follows its owner through a merge, into the download, and goes with them', async () => {
  const app = await createTestApp()
  const [web, other] = [await createPlayer(app), await createPlayer(app)]
  const telegram = await createTelegramPlayer(app)
  const src = await addPicture(app, telegram, '/api/pictures')
  const spared = [
    await addPicture(app, other, '/api/pictures'),
    await addPicture(app, await createAdmin(app)),
  ]
  const token = await linkTokenOf(app, web)
  await telegram.api.link.confirm.mutate({ token, securityCode: SECURITY_CODE })

  const bytes = new Uint8Array(await (await app.http.request(src)).arrayBuffer())
  const { files } = await download(app, web)
  expect(files).toMatchObject([{ picture: toDataUri('image/webp', bytes) }])
  expect(src).toContain(files[0].id)

  await leave(web)

  expect(await statusOf(app, src)).toBe(404)
  expect(await tablesHolding(app, files[0].id)).toEqual([])
  for (const same of spared) expect(await statusOf(app, same)).toBe(200)
})

test('an idle guest’s pictures go with the account', async () => {
  const app = await createTestApp()
  const src = await addPicture(app, await createGuest(app), '/api/pictures')
  expect(await statusOf(app, src)).toBe(200)

  app.clock.advance(91 * DAY)
  await deleteIdleGuests(app.deps)

  expect(await statusOf(app, src)).toBe(404)
  expect(await app.db.fileChunk.count()).toBe(0)
})

test('the download has every set, and the name of the school', async () => {
  const app = await createTestApp()
  const player = await createPlayer(app)
  const titles = Array.from({ length: 7 }, (_, index) => `Série ${index}`)
  for (const title of titles) await player.api.sets.create.mutate(setForm(2, title))
  await player.api.boards.choose.mutate({ province: 'Sud-Kivu', school: 'Institut Mwanga' })

  const data = await download(app, player)

  expect(data.question_sets.map(({ title }: any) => title).sort()).toEqual(titles)
  expect(JSON.stringify(data.question_sets)).toContain('Explication secrète 2')
  expect(data.users.school).toEqual({ name: 'Institut Mwanga' })
})

test('deletion also takes the names that others have reported, a merged account’s included', async () => {
  const app = await createTestApp()
  const [player, other] = [await createPlayer(app), await createPlayer(app)]
  const telegram = await createTelegramPlayer(app, { nickname: 'Kasongo le fort' })
  const set = await player.api.sets.create.mutate(setForm(2, 'Quiz de Kasongo'))
  await openRoom(app, player, { setId: set.id })
  const room = await app.db.room.findFirstOrThrow()
  const classroom = await openClass(app, player)
  await app.db.classroom.updateMany({ data: { name: 'Classe de Kasongo' } })
  await (await openRoom(app, other)).seat('Kasongo', player)
  const seat = await app.db.roomSeat.findFirstOrThrow()
  const subjects = { player: telegram, set, room, classroom, seat }
  for (const [kind, { id }] of Object.entries(subjects))
    await other.api.names.report.mutate({ kind: kind as keyof typeof subjects, id })
  const bystander = await createPlayer(app)
  await other.api.names.report.mutate({ kind: 'player', id: bystander.id })
  const token = await linkTokenOf(app, player)
  await telegram.api.link.confirm.mutate({ token, securityCode: SECURITY_CODE })
  expect(await app.db.nameReport.count({ where: { name: { contains: 'Kasongo' } } })).toBe(5)

  await leave(player)

  expect(await tablesHolding(app, 'Kasongo')).toEqual([])
  expect(await app.db.nameReport.findMany()).toMatchObject([{ subjectId: bystander.id }])
})

test('deletion takes the player out of a series running in a Telegram group', async () => {
  const app = await createTestApp()
  const telegramId = '987654321987'
  const player = await createPlayer(app, { telegramId })
  await startSeries(app.deps, { chatId: '-7', starterId: telegramId, title: 'Quiz', questions: [] })
  const { id: seriesId } = await app.db.groupSeries.findFirstOrThrow()
  const poll = await app.db.groupPoll.create({ data: { id: randomUUID(), seriesId, position: 1 } })
  for (const voterId of [telegramId, '42'])
    await recordVote(app.deps, { pollId: poll.id, voterId, name: 'Grâce', choice: 0 })

  await leave(player)

  expect(await tablesHolding(app, telegramId)).toEqual([])
  expect(await app.db.groupVote.findMany()).toMatchObject([{ voterId: '42' }])
})

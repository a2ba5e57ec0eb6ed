import { randomUUID } from 'node:crypto'
import { addMs, DAY, HOUR } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { openDesk, withdraw } from '../../testing/desk.ts'
import { createAdmin, createPlayer } from '../../testing/factories.ts'
import { createGuest, inboxOf, newBrowser } from '../../testing/free-side.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { CHANNEL, createBotApp, STRANGER, textOf, ZOE } from '../../testing/telegram.ts'
import { codeOf, type TestApp } from '../../testing/test-app.ts'

const news = (more = {}) => ({
  requestId: randomUUID(),
  title: 'Rentrée',
  text: '1 < 2 & voilà',
  ...more,
})

async function addCrowd(app: TestApp, count: number) {
  await app.db.user.createMany({
    data: Array.from({ length: count }, () => ({
      firstName: 'Élève',
      lastName: '',
      freeQuizzesLeft: 0,
      createdAt: app.clock.now(),
    })),
  })
}

test('by default it is in every inbox at once, and rings nothing', async () => {
  const { app, player } = await createBotApp()
  const { admin } = (await createAdmin(app)).api
  const readers = [await player(ZOE), await createPlayer(app), await createGuest(app)]
  const announcement = news()

  await admin.announcements.send.mutate(announcement)
  await admin.announcements.send.mutate(announcement)

  for (const reader of readers) expect(await inboxOf(reader)).toEqual(['Rentrée'])
  expect(await app.db.outboxMessage.count()).toBe(0)
  expect((await app.visitor.site.info.query()).banner).toBeNull()
})

test('a scheduled one waits, then goes each way that players have not muted', async () => {
  const { app, fake, player, deliver } = await createBotApp()
  const { announcements } = (await createAdmin(app)).api.admin
  const [zoe, muted] = [await player(ZOE), await player(STRANGER, { wantsBotNews: false })]
  await zoe.api.inbox.subscribe.mutate(newBrowser().subscription)
  const sendAt = addMs(app.clock.now(), HOUR).toISOString()
  const ways = ['banner', 'bot', 'push', 'channel']
  await announcements.send.mutate(news({ sendAt, ways, bannerDays: 1, linkPath: '/defi' }))
  await announcements.stop.mutate(
    await announcements.send.mutate(news({ sendAt, ways, title: 'Annulée' })),
  )
  const banner = async () => (await app.visitor.site.info.query()).banner?.title
  expect(await announcements.preview.query(news())).toEqual({
    inbox: 3,
    push: 1,
    bot: 1,
    hasChannel: true,
  })
  await app.runJobs('announcements')
  expect([await banner(), await inboxOf(zoe)]).toEqual([undefined, []])

  app.clock.set(sendAt)
  await app.runJobs('announcements', 'push')
  await deliver()

  for (const chat of [ZOE.id, CHANNEL])
    expect(fake.messagesTo(chat).map(textOf)).toEqual(['Rentrée\n1 < 2 & voilà'])
  expect([fake.messagesTo(STRANGER.id), await inboxOf(muted)]).toEqual([[], ['Rentrée']])
  expect(app.pushService.received).toHaveLength(1)
  expect(await banner()).toBe('Rentrée')
  app.clock.advance(DAY)
  expect(await banner()).toBeUndefined()
})

test('one that promotes a stake reaches declared adults who have not shut themselves out', async () => {
  const { app, fake, player, deliver } = await createBotApp()
  const { announcements } = (await createAdmin(app)).api.admin
  const [adult, leaving] = [await createPlayer(app, { birthDate: '2009-03-01' }), await player(ZOE)]
  const others = [
    await createPlayer(app, { birthDate: '2009-03-02' }),
    await createPlayer(app, { birthDate: null }),
    await createPlayer(app, { excludedUntil: addMs(app.clock.now(), DAY) }),
    await createGuest(app),
  ]
  const refused = [
    { promotesStake: true, ways: ['banner'] },
    { promotesStake: true, ways: ['channel'] },
    { linkPath: '/concours' },
    { linkPath: '//ailleurs.example' },
  ]
  for (const more of refused)
    expect(await codeOf(announcements.send.mutate(news(more)))).toBe('INVALID_INPUT')

  await announcements.send.mutate(news({ promotesStake: true, ways: ['bot'] }))
  await leaving.api.limits.excludeSelf.mutate({ days: 7 })
  await deliver()

  expect(await inboxOf(adult)).toEqual(['Rentrée'])
  for (const other of others) expect(await inboxOf(other)).toEqual([])
  expect(fake.messagesTo(ZOE.id)).toEqual([])
})

test('a large one resumes after a failure, on two servers, and arrives once', async () => {
  const { app, desk } = await openDesk()
  await addCrowd(app, 1700)
  await desk.announcements.send.mutate(news())
  await app.pool.query('ALTER TABLE announcements ADD CONSTRAINT failing CHECK (reached < 600)')
  await expect(app.runJobs('announcements')).rejects.toThrow('failing')
  await app.pool.query('ALTER TABLE announcements DROP CONSTRAINT failing')
  expect(await desk.announcements.list.query()).toMatchObject([{ state: 'sending', reached: 500 }])

  const run = () => app.runJobs('announcements')
  await queueUp(app, 'LOCK notices IN EXCLUSIVE MODE', [run, run])

  expect(await app.db.storedNotice.count()).toBe(1702)
  expect(await desk.announcements.list.query()).toMatchObject([{ state: 'sent', reached: 1702 }])
})

test('someone who had it on two accounts has it once when they are joined', async () => {
  const { app, desk, player } = await openDesk()
  const guest = await createGuest(app)
  await desk.announcements.send.mutate(news())

  await player.api.link.bringProgress.mutate({ guestToken: guest.token })

  expect(await inboxOf(player)).toEqual(['Rentrée'])
})

test('a money notice passes the announcement, which keeps to Telegram’s rate', async () => {
  const { app, fake, player } = await createBotApp()
  const { admin } = (await createAdmin(app)).api
  for (let id = 1000; id < 1060; id++) await player({ id, first_name: 'Élève' })
  const id = await withdraw(await player(ZOE, { balance: 1000 }), 1000)
  await admin.announcements.send.mutate(news({ ways: ['bot'] }))
  await admin.withdrawals.reject.mutate({ id, reason: 'Numéro erroné' })

  await app.runJobs('telegram')

  expect(fake.messagesTo(ZOE.id).map(textOf)).toEqual([expect.stringContaining('Retrait rejeté')])
  expect(fake.callsTo('sendMessage').length).toBeLessThanOrEqual(25)
})

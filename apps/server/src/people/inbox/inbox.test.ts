import { createDecipheriv, createPublicKey, hkdfSync, randomUUID, verify } from 'node:crypto'
import { addMs, DAY, HOUR, MINUTE, startOfDay } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { inTransaction } from '../../platform/deps.ts'
import { declare, openDesk } from '../../testing/desk.ts'
import {
  createGuest,
  inboxOf,
  newBrowser,
  openPractice,
  practise,
  progressOf,
} from '../../testing/free-side.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { notify } from './notify.ts'

/** What a browser does with a push, after RFC 8291. */
function decrypt({ curve, subscription }: ReturnType<typeof newBrowser>, { body }: RequestInit) {
  const bytes = Buffer.from(body as Uint8Array)
  const [salt, sender, record] = [bytes.subarray(0, 16), bytes.subarray(21, 86), bytes.subarray(86)]
  const derive = (secret: Buffer, seed: Buffer, info: Buffer | string, length: number) =>
    Buffer.from(hkdfSync('sha256', secret, seed, info, length))
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), sender])
  const secret = derive(
    curve.computeSecret(sender),
    Buffer.from(subscription.keys.auth, 'base64url'),
    info,
    32,
  )
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  )
  cipher.setAuthTag(record.subarray(-16))
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()])
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString())
}

function isSignedBy(publicKey: string, { headers }: RequestInit) {
  const [, signed, signature] = /t=(.+)\.(.+),/.exec((headers as any).Authorization)!
  const point = Buffer.from(publicKey, 'base64url')
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  )
  const key = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' })
  return verify(
    'sha256',
    Buffer.from(signed!),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature!, 'base64url'),
  )
}

async function subscribed() {
  const { app, desk, player } = await openDesk()
  const browser = newBrowser()
  await player.api.inbox.subscribe.mutate(browser.subscription)
  const credit = async () =>
    desk.deposits.approve.mutate({
      id: await declare(player, randomUUID().slice(0, 8)),
      amount: 2000,
    })
  return { app, player, browser, credit, received: app.pushService.received }
}

describe('the inbox', () => {
  test('holds a player’s own notices, newest first, unread until the screen has shown them', async () => {
    const { app, player, credit } = await subscribed()
    await credit()
    const [first] = (await player.api.inbox.list.query()).items
    await credit()
    await (await createGuest(app)).api.inbox.markRead.mutate({ upToId: first!.id })
    expect((await progressOf(player)).unreadNotices).toBe(2)

    await player.api.inbox.markRead.mutate({ upToId: first!.id })

    expect((await player.api.inbox.list.query()).items).toMatchObject([
      { title: 'Dépôt crédité', readAt: null, link: { path: '/profil' } },
      { id: first!.id, readAt: app.clock.now().toISOString() },
    ])
    expect(await inboxOf(await createGuest(app))).toEqual([])
  })

  test('comes in pages', async () => {
    const { app, player } = await openDesk()
    for (let count = 1; count <= 23; count++)
      await inTransaction(app.deps, (tx) =>
        notify(tx, player.id, { title: String(count), text: '' }),
      )

    const { nextCursor } = await player.api.inbox.list.query()

    expect(
      (await player.api.inbox.list.query({ cursor: nextCursor })).items.map(({ title }) => title),
    ).toEqual(['3', '2', '1'])
  })
})

describe('Web Push', () => {
  test('carries the notice, encrypted for the browser and signed with the server’s key', async () => {
    const { app, player, browser, credit, received } = await subscribed()
    await credit()
    await app.runJobs('push')

    const [{ endpoint, request }] = received as [(typeof received)[0]]
    expect([received.length, endpoint, request.redirect]).toEqual([
      1,
      browser.subscription.endpoint,
      'error',
    ])
    expect(decrypt(browser, request)).toMatchObject({ title: 'Dépôt crédité', path: '/profil' })
    expect(isSignedBy((await player.api.inbox.pushStatus.query()).publicKey, request)).toBe(true)
  })

  test.each([
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example.test/a',
    'https://fcm.googleapis.com@example.test/a',
    'https://example.test/fcm.googleapis.com',
    'https://notify.windows.com.example.test/a',
    'https://127.0.0.1/a',
    'pas une adresse',
  ])('refuses the address %s', async (endpoint) => {
    const { api } = await createGuest(await createTestApp())
    expect(await codeOf(api.inbox.subscribe.mutate(newBrowser(endpoint).subscription))).toBe(
      'INVALID_INPUT',
    )
  })

  test.each([
    ['signs out', ({ player }: any) => player.api.auth.logout.mutate()],
    ['turns it off', ({ player }: any) => player.api.inbox.unsubscribe.mutate()],
    [
      'hands the phone over',
      async ({ app, browser }: any) =>
        (await createGuest(app)).api.inbox.subscribe.mutate(browser.subscription),
    ],
  ])('stops, even for what was waiting, when the player %s', async (_, leave) => {
    const setup = await subscribed()
    await setup.credit()
    await leave(setup)
    await setup.app.runJobs('push')
    expect(setup.received).toEqual([])
  })

  test('tries a failing service again without troubling the desk, and forgets a browser that is gone', async () => {
    const { app, player, credit, received } = await subscribed()
    app.pushService.status = 503
    await credit()
    for (let round = 0; round < 8; round++) {
      await app.runJobs('push')
      app.clock.advance(MINUTE)
    }
    expect([
      received.length,
      await app.db.outboxMessage.count({ where: { hasFailed: true } }),
    ]).toEqual([5, 0])

    app.pushService.status = 410
    await credit()
    await app.runJobs('push')
    expect((await player.api.inbox.pushStatus.query()).isOn).toBe(false)
  })
})

describe('the daily reminder', () => {
  async function remindedGuest(wantsDailyReminder = true) {
    const app = await openPractice()
    const guest = await createGuest(app)
    await guest.api.inbox.subscribe.mutate(newBrowser().subscription)
    await guest.api.account.update.mutate({ wantsDailyReminder })
    /** Returns how many left that day, at these hours of Kinshasa. */
    async function remind(day: number, hours = [17, 19]) {
      const before = app.pushService.received.length
      for (const hour of hours) {
        app.clock.set(addMs(startOfDay('2027-03-01'), day * DAY + hour * HOUR))
        await app.runJobs('challenge-reminder', 'push')
      }
      return app.pushService.received.length - before
    }
    return { guest, remind }
  }

  test('is never sent unasked, or at night', async () => {
    expect(await (await remindedGuest(false)).remind(0)).toBe(0)
    expect(await (await remindedGuest()).remind(0, [21, 23, 27])).toBe(0)
  })

  test('comes once a day, stops when ignored, and starts again with play', async () => {
    const { guest, remind } = await remindedGuest()
    const sent = []
    for (let day = 0; day < 7; day++) sent.push(await remind(day))
    await practise(guest, 1)
    sent.push(await remind(7))

    expect(sent).toEqual([1, 1, 1, 1, 1, 0, 0, 1])
  })
})

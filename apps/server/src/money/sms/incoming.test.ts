import { createHmac } from 'node:crypto'
import { HOUR, MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { tablesHolding } from '../../testing/accounts.ts'
import { alertsTo, forward, openPhone } from '../../testing/channels.ts'
import { declare } from '../../testing/desk.ts'
import { forwarded, receipt, SMS_SECRET } from '../../testing/sms-texts.ts'
import { createHelper } from '../../testing/team.ts'
import { codeOf, createTestApp, refusalOf, type TestApp } from '../../testing/test-app.ts'

const TEXT = receipt('7AB12CD34E', 2500, 83_500)
const post = async (app: TestApp, init: RequestInit) =>
  (await app.http.request('/sms/incoming', { method: 'POST', ...init })).status

function signed(event: object, key = SMS_SECRET) {
  const body = JSON.stringify(event)
  const signature = createHmac('sha256', key).update(`${body}1803891600`).digest('hex')
  return { body, headers: { 'X-Timestamp': '1803891600', 'X-Signature': signature } }
}
const received = (payload: object) => ({ id: 'a1', event: 'sms:received', payload })

test('the route is absent without its secret', async () => {
  const app = await createTestApp()
  expect(await post(app, forwarded(TEXT, 'M-PESA', app.clock.now()))).toBe(404)
})

test('a wrong secret, a wrong key or a changed body gets 401, and leaves no trace', async () => {
  const { app, desk } = await openPhone()
  const { body } = forwarded(TEXT, 'M-PESA', app.clock.now())
  const event = received({ message: TEXT, sender: 'M-PESA' })
  for (const init of [
    { body },
    { body, headers: { Authorization: 'Bearer autre' } },
    signed(event, 'autre'),
    { ...signed(event), body },
  ])
    expect(await post(app, init)).toBe(401)
  expect((await desk.sms.status.query()).heardAt).toBeNull()
  expect(await app.db.forwardedSms.count()).toBe(0)
})

test.each([
  ['sender', { sender: 'M-PESA', receivedAt: '2027-03-01T09:59:00.000+01:00' }],
  ['the older phoneNumber', { phoneNumber: 'm-pesa' }],
])('the signed form credits a deposit, with %s', async (_, payload) => {
  const { app, player } = await openPhone()
  await declare(player, '7AB12CD34E')
  expect(await post(app, signed(received({ messageId: '1', message: TEXT, ...payload })))).toBe(200)
  await app.runJobs('receipts')
  expect(await player.balance()).toBe(2500)
})

test('a chunked body with its stamps as text credits a deposit', async () => {
  const { app, player } = await openPhone()
  await declare(player, '7AB12CD34E')
  const sms = { from: 'M-PESA', text: TEXT, sentStamp: '12', receivedStamp: 'demain' }
  const init = {
    ...forwarded('', '', app.clock.now()),
    body: new Blob([JSON.stringify(sms)]).stream(),
    duplex: 'half',
  }
  expect(await post(app, init)).toBe(200)
  await app.runJobs('receipts')
  expect(await player.balance()).toBe(2500)
})

test('what cannot be read gets 200, so that the phone does not send it for two days', async () => {
  const { app, desk } = await openPhone()
  const { headers } = forwarded('', '', app.clock.now())
  for (const body of ['', '{"from":', '[]', '{"from":1,"text":null}'])
    expect(await post(app, { headers, body })).toBe(200)
  for (const text of ['', 'a\u0000b\ud83d', receipt('7AB12CD34E', 1e15, 1e20), 'x'.repeat(30_000)])
    await forward(app, text)
  await app.runJobs('receipts', 'references', 'phone')
  expect((await desk.sms.messages.query({})).items).toHaveLength(4)
})

test('private texts and people’s numbers are stored nowhere, and other names are listed', async () => {
  const { app, desk } = await openPhone()
  await forward(app, 'Maman arrive demain', '+243991112233')
  await forward(app, TEXT, '0991112233')
  await forward(app, 'Votre forfait expire', 'Vodacom')

  for (const secret of ['Maman', '991112233', 'forfait', '7AB12CD34E'])
    expect(await tablesHolding(app, secret)).toEqual([])
  const { strangers } = await desk.sms.status.query()
  expect(strangers.map(({ name, count }) => `${name}:${count}`).sort()).toEqual([':2', 'Vodacom:1'])

  await desk.settings.update.mutate({ smsSenders: { mpesa: ['M-PESA', 'Vodacom'] } })
  expect((await desk.sms.status.query()).strangers).toHaveLength(1)
  expect((await desk.settings.get.query()).smsSenders.airtel).toEqual(['AirtelMoney'])
})

test('one name cannot speak for two operators', async () => {
  const { desk } = await openPhone()
  const change = desk.settings.update.mutate({ smsSenders: { orange: ['m-pesa'] } })
  expect((await refusalOf(change)).message).toContain('qu’à un seul opérateur')
})

test('the guide’s test message is acknowledged at the desk, whoever sent it', async () => {
  const { app, desk } = await openPhone()
  await forward(app, ' Test champion.', '+243991112233')
  expect((await desk.sms.status.query()).testedAt).toBe(app.clock.now().toISOString())
})

test('a silence is told once, and a heartbeat ends it', async () => {
  const { app, admin, desk } = await openPhone()
  await desk.settings.update.mutate({ smsSilenceHours: 1 })
  await post(app, signed({ event: 'system:ping', payload: {} }))
  const heardAt = app.clock.now().toISOString()
  app.clock.advance(59 * MINUTE)
  expect((await desk.sms.status.query()).isSilent).toBe(false)

  for (const ms of [MINUTE, HOUR]) {
    app.clock.advance(ms)
    await app.runJobs('phone')
  }
  expect((await desk.dashboard.warnings.query()).phoneSilentSince).toBe(heardAt)
  expect(await alertsTo(app, admin)).toEqual([expect.stringContaining('ne transfère plus rien')])

  await post(app, signed({ event: 'system:ping', payload: {} }))
  expect((await desk.sms.status.query()).isSilent).toBe(false)
})

test('a cashier learns why a deposit waits, and never the account’s balance', async () => {
  const { app, admin, desk, player, receive } = await openPhone()
  const cashier = await createHelper(app, admin)
  await declare(player, '7AB12CD34E')
  await receive(receipt('7AB12CD34E', 25_000, 106_000))

  expect(await codeOf(cashier.desk.sms.messages.query({}))).toBe('NOT_YOUR_ROLE')
  const reasons = await cashier.desk.deposits.receipts.query()
  expect(reasons['7AB12CD34E']).toContain('dépasse le plafond')
  const seen = JSON.stringify([
    reasons,
    await desk.settings.get.query(),
    await app.db.auditEntry.findMany({ select: { summary: true } }),
  ])
  expect(seen).not.toMatch(/\b(81|106)\s?000/)
})

import { randomUUID } from 'node:crypto'
import { addMs, DAY, MINUTE, SECOND } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { examinePayments } from '../../cli/doctor-payments.ts'
import {
  alertsTo,
  openPawapay,
  poll,
  requestDeposit,
  setUpPhone,
  SMS_ON,
  startPawapay,
} from '../../testing/channels.ts'
import { withdraw } from '../../testing/desk.ts'
import { createPlayer, PHONE, type Player } from '../../testing/factories.ts'
import { MONDAY } from '../../testing/fakes.ts'
import { inboxOf } from '../../testing/free-side.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { transfer } from '../../testing/sms-texts.ts'
import { createHelper } from '../../testing/team.ts'
import { ADMIN_CHAT, ALINE, createBotApp, labelsOf, textOf } from '../../testing/telegram.ts'
import { codeOf, createTestApp, refusalOf } from '../../testing/test-app.ts'
import { payAutomatically } from './send-payout.ts'

const RICH = { balance: 10_000 }
const statusOf = async ({ api }: Player) => (await api.withdrawal.list.query())[0]!.status

async function withRequest() {
  const opened = await openPawapay(RICH)
  return { ...opened, id: await withdraw(opened.player, 4000) }
}

test('one button pays a withdrawal out of the float, with the fee that the owner set', async () => {
  const { app, desk, pawapay, player, id } = await withRequest()
  await desk.settings.update.mutate({ payoutFeePercent: 2.5 })
  await desk.withdrawals.send.mutate({ id })
  expect(await statusOf(player)).toBe('claimed')

  pawapay.settle(pawapay.last())
  await poll(app)
  expect(await player.api.withdrawal.list.query()).toMatchObject([
    { status: 'paid', reference: pawapay.last().reference },
  ])
  expect([await player.balance(), (await desk.pawapay.status.query())!.ours]).toEqual([
    6000, 95_900,
  ])
  expect((await desk.dashboard.figures.query()).days.at(-1)).toMatchObject({
    deposits: 0,
    payouts: 4000,
    providerFees: 100,
    result: -100,
  })
  await desk.withdrawals.send.mutate({ id })
  expect(pawapay.posts()).toHaveLength(1)
})

test('two taps at once make one payout', async () => {
  const { app, desk, pawapay, player, id } = await withRequest()
  const send = () => desk.withdrawals.send.mutate({ id })
  expect(await queueUp(app, holdPlayer(player), [send, send])).toEqual(['ok', 'ok'])
  expect(pawapay.payments.size).toBe(1)
})

test('a cancellation that comes first leaves nothing to send', async () => {
  const { app, desk, pawapay, player, id } = await withRequest()
  const outcomes = await queueUp(app, holdPlayer(player), [
    () => player.api.withdrawal.cancel.mutate({ id }),
    () => desk.withdrawals.send.mutate({ id }),
  ])
  expect(outcomes).toEqual(['ok', 'ALREADY_SETTLED'])
  expect([pawapay.payments.size, await player.balance()]).toEqual([0, 10_000])
})

test.each(['lose', '500', 'drop'] as const)(
  'after %s, nobody can act by hand, and it is paid once',
  async (fault) => {
    const { app, desk, pawapay, player, id } = await withRequest()
    pawapay.faultOf = ({ method }) => (method === 'POST' ? fault : undefined)
    await desk.withdrawals.send.mutate({ id })
    for (const call of [
      () => desk.withdrawals.markPaid.mutate({ id, reference: 'MP0001' }),
      () => desk.withdrawals.release.mutate({ id }),
      () => desk.withdrawals.reject.mutate({ id, reason: 'Trop long' }),
      () => player.api.withdrawal.cancel.mutate({ id }),
    ])
      expect(await codeOf(call())).toBe('PROVIDER_PENDING')

    pawapay.faultOf = () => undefined
    await desk.withdrawals.send.mutate({ id })
    await poll(app, 10 * SECOND)
    pawapay.settle(pawapay.last())
    await poll(app)
    expect([await statusOf(player), pawapay.wallet.balance]).toEqual(['paid', 96_000])
  },
)

test('a failed payout goes back to the queue, to be paid by hand, and its player is told why', async () => {
  const { app, admin, desk, pawapay, player, id } = await withRequest()
  await desk.withdrawals.send.mutate({ id })
  pawapay.settle(pawapay.last(), 'RECIPIENT_NOT_FOUND')
  await poll(app)
  expect([await statusOf(player), await player.balance()]).toEqual(['pending', 6000])
  expect(await alertsTo(app, admin)).toContainEqual(expect.stringContaining('payer à la main'))
  expect(await inboxOf(player)).toContainEqual(expect.stringContaining('pas pu être envoyé'))

  await desk.withdrawals.claim.mutate({ id })
  await desk.withdrawals.markPaid.mutate({ id, reference: 'MP0001' })
  expect(await desk.pawapay.status.query()).toMatchObject({ ours: 100_000, gap: 0 })
})

test('an empty float is said at once, and the payout can be sent again once it is filled', async () => {
  const { app, desk, pawapay, player, id } = await withRequest()
  pawapay.wallet.balance = 0
  expect((await refusalOf(desk.withdrawals.send.mutate({ id }))).message).toContain(
    'approvisionnez-le',
  )
  pawapay.wallet.balance = 4000
  await desk.withdrawals.send.mutate({ id })
  pawapay.settle(pawapay.last())
  await poll(app)
  expect(await statusOf(player)).toBe('paid')
})

test('a payout that completes after being given up cannot be cancelled or sent again', async () => {
  const { app, desk, pawapay, player, id } = await withRequest()
  pawapay.faultOf = ({ method, path }) =>
    method === 'POST' ? 'lose' : path.startsWith('/v2/payouts/') ? 'notFound' : undefined
  await desk.withdrawals.send.mutate({ id })
  await poll(app, 15 * MINUTE)
  expect(await statusOf(player)).toBe('pending')

  pawapay.faultOf = () => 'drop'
  pawapay.settle(pawapay.last())
  await app.http.request('/pawapay/callback', pawapay.callbackOf(pawapay.last()))
  await poll(app)
  pawapay.faultOf = () => undefined
  await poll(app, MINUTE)
  await desk.withdrawals.release.mutate({ id })
  await refusalOf(player.api.withdrawal.cancel.mutate({ id }))
  expect((await refusalOf(desk.withdrawals.send.mutate({ id }))).message).toContain('Cherchez')
  expect([await player.balance(), pawapay.payments.size]).toEqual([6000, 1])
})

test('an accepted payout goes to an admin only once pawaPay has denied it for a quarter of an hour', async () => {
  const { app, desk, pawapay, id } = await withRequest()
  await desk.withdrawals.send.mutate({ id })
  const states = []
  for (const fault of ['notFound', undefined, 'notFound', 'notFound'] as const) {
    pawapay.faultOf = () => fault
    await poll(app, 15 * MINUTE)
    states.push((await desk.pawapay.transfers.query())[0]!.status)
  }
  expect(states).toEqual(['pending', 'pending', 'pending', 'doubtful'])
})

test('a withdrawal that an SMS shows as sent by hand cannot go through pawaPay too', async () => {
  const pawapay = await startPawapay()
  const { desk, player, receive } = await setUpPhone(
    await createTestApp({ ...SMS_ON, ...pawapay.env }),
    RICH,
  )
  const id = await withdraw(player, 4000)
  await desk.withdrawals.claim.mutate({ id })
  await receive(transfer('7AB12CD34E', 4000, 0, 77_000))
  expect((await refusalOf(desk.withdrawals.send.mutate({ id }))).message).toContain('7AB12CD34E')
  expect(pawapay.posts()).toEqual([])
})

test('a cashier’s daily cap holds for pawaPay too', async () => {
  const { app, admin, pawapay, id } = await withRequest()
  const cashier = await createHelper(app, admin, { dailyCap: 3000 })
  expect(await codeOf(cashier.desk.withdrawals.send.mutate({ id }))).toBe('DAILY_CAP_REACHED')
  expect(pawapay.posts()).toEqual([])
})

test('the admin chat sends a payout after one confirmation, and its card follows', async () => {
  const pawapay = await startPawapay()
  const { app, fake, deliver, press } = await createBotApp(pawapay.env)
  await withdraw(await createPlayer(app, RICH), 4000)
  await deliver()
  const card = () => fake.messagesTo(ADMIN_CHAT)[0]!
  await press(ALINE, card(), 'Payer par pawaPay')
  expect(pawapay.posts()).toEqual([])

  const question = structuredClone(fake.lastMessageTo(ADMIN_CHAT))
  await press(ALINE, question, 'Oui, envoyer')
  await press(ALINE, question, 'Oui, envoyer')
  expect([labelsOf(card()), pawapay.payments.size]).toEqual([[], 1])

  pawapay.settle(pawapay.last())
  await poll(app, MINUTE)
  await deliver()
  expect(textOf(card())).toContain(pawapay.last().reference)
})

describe('by themselves', () => {
  const settled = (provenPhone: string | null) => ({
    ...RICH,
    provenPhone,
    createdAt: addMs(new Date(MONDAY), -30 * DAY),
  })

  test('none go by default; then only small, unflagged ones to a proven number', async () => {
    const { app, desk, pawapay, player } = await openPawapay(settled(PHONE))
    await withdraw(player, 2000)
    for (const [columns, amount, phone] of [
      [settled('+243810000001'), 3001, '+243810000001'],
      [settled('+243810000002'), 2000, '+243810000009'],
      [{ ...RICH, provenPhone: '+243810000003' }, 2000, '+243810000003'],
    ] as const)
      await withdraw(await createPlayer(app, columns), amount, { phone })
    await app.runJobs('payouts')
    expect(pawapay.posts()).toEqual([])

    await desk.settings.update.mutate({ autoPayoutMax: 3000 })
    await app.runJobs('payouts')
    expect([...pawapay.payments.values()]).toMatchObject([{ phoneNumber: PHONE.slice(1) }])

    pawapay.settle(pawapay.last(), 'UNSPECIFIED_FAILURE')
    await poll(app)
    await app.runJobs('payouts')
    expect(pawapay.posts()).toHaveLength(1)
  })

  test('two servers stay within the day’s total', async () => {
    const { app, desk, pawapay, player } = await openPawapay(settled(PHONE))
    const other = await createPlayer(app, settled('+243810000001'))
    await desk.settings.update.mutate({ autoPayoutMax: 3000, autoPayoutDailyMax: 5000 })
    await withdraw(other, 3000, { phone: '+243810000001' })
    const job = () => payAutomatically(app.deps)
    await queueUp(app, 'LOCK TABLE provider_transfers IN SHARE MODE', [
      job,
      async () => {
        app.clock.advance(-1)
        await withdraw(player, 3000)
        await job()
      },
    ])
    expect(pawapay.payments.size).toBe(1)
  })
})

test('the float is compared each day, allowing for what is under way', async () => {
  const { app, admin, desk, pawapay, player, id } = await withRequest()
  const gaps = async () => (await alertsTo(app, admin)).filter((text) => text.includes('Écart'))
  await desk.withdrawals.send.mutate({ id })
  await requestDeposit(player)
  await app.runJobs('float')
  expect(await gaps()).toEqual([])

  for (const payment of pawapay.payments.values()) pawapay.settle(payment)
  await poll(app)
  pawapay.wallet.balance -= 70
  app.clock.advance(SECOND)
  expect(await desk.pawapay.status.query()).toMatchObject({ ours: 101_000, gap: -70 })
  const move = { requestId: randomUUID(), kind: 'fee', amount: 20 } as const
  await desk.pawapay.recordMove.mutate(move)
  await desk.pawapay.recordMove.mutate(move)
  app.clock.advance(DAY)
  await app.runJobs('float')
  await app.runJobs('float')
  expect(await gaps()).toEqual([expect.stringContaining('Écart de 50 CDF')])
})

test('doctor checks the token and each operator, and asks for no payment', async () => {
  const { app, pawapay } = await openPawapay()
  const { config } = app.deps
  expect((await examinePayments(config)).map(({ subject, fix }) => fix ?? subject)).toEqual([
    'pawaPay token',
    'pawaPay, M-Pesa',
    'pawaPay, Airtel Money',
    'pawaPay, Orange Money',
  ])
  const wrong = { ...config, pawapay: { ...config.pawapay!, token: 'autre' } }
  expect(await examinePayments(wrong)).toMatchObject([
    { fix: expect.stringContaining('PAWAPAY_TOKEN') },
  ])
  pawapay.faultOf = () => ({ instead: { countries: [] } })
  expect((await examinePayments(config))[2]!.fix).toContain('AIRTEL_COD')
  expect(pawapay.posts()).toEqual([])
})

import { DAY, HOUR, MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { fulfilDeposit } from '../../shop/checkout/approve-deposit.ts'
import {
  alertsTo,
  forward,
  lastDeposit,
  openPhone,
  SENDERS,
  SMS_ON,
} from '../../testing/channels.ts'
import { addCourse, declare, withdraw } from '../../testing/desk.ts'
import { createAdmin, createPlayer, PHONE } from '../../testing/factories.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { receipt, reversal, transfer } from '../../testing/sms-texts.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { MOST_WAITING } from './chain.rules.ts'
import { creditReceipts } from './credit-receipts.ts'

const [A, B, C] = ['7AB12CD34E', '8BC23DE45F', '9CD34EF56G']

describe('a receipt and its declaration', () => {
  test('meet in either order, once, however often the phone repeats itself', async () => {
    const { player, receive, fateOf, chainBalance } = await openPhone()
    await declare(player, A)
    await receive(receipt(A, 2500, 83_500), receipt(B, 1000, 84_500))
    expect(await player.balance()).toBe(2500)
    expect(await fateOf(B)).toBe('undeclared: Personne ne l’a encore déclaré.')

    await declare(player, B.toLowerCase())
    await receive(receipt(A, 2500, 83_500), receipt(B, 1000, 84_500))
    expect([await player.balance(), await chainBalance()]).toEqual([3500, 84_500])
    expect(await fateOf(B)).toBe('credited: Crédité à Grâce Mbuyi automatiquement.')
  })

  test('complete the purchase that was waiting', async () => {
    const { admin, player, receive } = await openPhone()
    const id = await addCourse(admin, 2000)
    await declare(player, A, { wish: { kind: 'item', id, price: 2000 } })
    await receive(receipt(A, 2500, 83_500))
    expect(await player.balance()).toBe(500)
  })

  test.each([
    ['another payer', {}, receipt(A, 2500, 83_500, '819999999'), 'numéro'],
    ['another amount', { amount: 3000 }, receipt(A, 2500, 83_500), '3 000'],
    ['another operator', { operator: 'airtel' as const }, receipt(A, 2500, 83_500), 'M-Pesa'],
    ['too large a sum', {}, receipt(A, 20_001, 101_001), 'plafond de 20 000'],
    ['no balance', {}, receipt(A, 2500, null), 'ne donne pas le nouveau solde'],
    ['a balance that does not follow', {}, receipt(A, 2500, 83_501), 'ne suit pas'],
  ])('wait for an admin with %s', async (_, details, text, reason) => {
    const { desk, player, receive, fateOf } = await openPhone()
    const id = await declare(player, A, details)
    await receive(text)
    expect(await player.balance()).toBe(0)
    expect(await fateOf()).toMatch(new RegExp(`^waits: .*${reason}`))

    await desk.deposits.approve.mutate({ id, amount: 2500 })
    await receive(text)
    expect(await player.balance()).toBe(2500)
  })

  test('credit nothing in dollars, by default, to a team member, or when two players claim', async () => {
    const { app, admin, desk, player, receive } = await openPhone()
    const teammate = await createPlayer(app, { email: null, isAdmin: true })
    await declare(player, A)
    await receive(`Trans. ID: ${A} Vous avez recu 2500.0000 USD de 812345678. Solde 83500 CDF`)
    await declare(teammate, B)
    await receive(receipt(B, 1000, 82_000))
    await desk.settings.update.mutate({ autoCreditMax: 0 })
    await declare(player, C)
    await receive(receipt(C, 1000, 83_000))
    expect(await Promise.all([player, teammate, admin].map((each) => each.balance()))).toEqual([
      0, 0, 0,
    ])
  })

  test('stay within the day’s total, and go on the next day', async () => {
    const { app, desk, player, receive, fateOf } = await openPhone()
    await desk.settings.update.mutate({ autoCreditDailyMax: 5000 })
    for (const id of [A, B]) await declare(player, id)
    await receive(receipt(A, 3000, 84_000), receipt(B, 3000, 87_000))
    expect(await player.balance()).toBe(3000)
    expect(await fateOf(B)).toContain('5 000 CDF par jour')

    app.clock.advance(DAY)
    await receive()
    expect(await player.balance()).toBe(6000)
  })
})

describe('the chain of balances', () => {
  test('waits for a first balance, which vouches for the receipts that lead to it', async () => {
    const app = await createTestApp(SMS_ON)
    const { settings } = (await createAdmin(app)).api.admin
    const player = await createPlayer(app)
    await settings.update.mutate({ smsSenders: SENDERS, autoCreditMax: 20_000 })
    for (const id of [A, B]) await declare(player, id)
    await forward(app, receipt(A, 2500, 83_500))
    await forward(app, receipt(B, 9000, 50_000))
    await app.runJobs('receipts')
    expect(await player.balance()).toBe(0)

    await settings.update.mutate({ smsBalances: { mpesa: '83 500' } })
    await app.runJobs('receipts')
    expect(await player.balance()).toBe(2500)
  })

  test('is mended by a late message, outgoing transfers and fees included', async () => {
    const { player, receive, chainBalance } = await openPhone()
    for (const id of [A, C]) await declare(player, id)
    await receive(receipt(C, 1000, 82_450), receipt(A, 2500, 83_500))
    expect([await player.balance(), await chainBalance()]).toEqual([2500, 83_500])

    await receive(transfer(B, 2000, 50, 81_450))
    expect([await player.balance(), await chainBalance()]).toEqual([3500, 82_450])
  })

  test('moves with a receipt that is not credited', async () => {
    const { player, receive } = await openPhone()
    await declare(player, B)
    await receive(receipt(A, 50_000, 131_000), receipt(B, 1000, 132_000))
    expect(await player.balance()).toBe(1000)
  })

  test('never moves with a forgery, so a second one cannot follow the first', async () => {
    const { player, receive, chainBalance } = await openPhone()
    for (const id of [A, B, C]) await declare(player, id)
    await receive(receipt(A, 5000, 10_000), receipt(B, 5000, 15_000), receipt(C, 700, 81_700))
    expect([await player.balance(), await chainBalance()]).toEqual([700, 81_700])
  })

  test('does not take a step again when the balance comes back to it', async () => {
    const { player, receive, chainBalance } = await openPhone()
    await declare(player, A)
    await receive(receipt(A, 2000, 83_000), transfer(B, 2000, 0, 81_000))
    await receive(receipt(A, 2000, 83_000), `${receipt(A, 2000, 83_000)}. Merci.`)
    expect([await player.balance(), await chainBalance()]).toEqual([2000, 81_000])
  })

  test('is each operator’s own', async () => {
    const { app, player } = await openPhone()
    await declare(player, A, { phone: '+243991234567' })
    await forward(app, receipt(A, 2500, 83_500, '991234567'), 'AirtelMoney')
    await app.runJobs('receipts')
    expect(await player.balance()).toBe(0)
  })

  test.each([
    ['scattered', MOST_WAITING.runs + 1, 1],
    ['that follow each other', MOST_WAITING.messages + 1, 500],
  ])('stands still under guesses %s, and a lucky one is never credited', async (_, count, step) => {
    const { app, desk, player, receive, fateOf } = await openPhone()
    await declare(player, A)
    const guesses = Array.from({ length: count }, (_each, index) =>
      receipt(`7ZZ12C${1000 + index}X`, 500, 1000 + index * step),
    )
    await receive(...guesses, receipt(A, 5000, 86_000))
    expect(await fateOf(A)).toContain('deviner')

    await desk.settings.update.mutate({ smsBalances: { mpesa: 81_000 } })
    await declare(player, B)
    await receive(receipt(B, 700, 81_700))
    app.clock.advance(4 * DAY)
    await receive()
    expect(await player.balance()).toBe(700)
  })

  test('does not let an old guess join it when the balance gets there', async () => {
    const { app, player, receive } = await openPhone()
    await declare(player, A)
    await receive(receipt(A, 5000, 90_000))
    app.clock.advance(7 * HOUR)
    await receive(receipt(B, 4000, 85_000))
    expect(await player.balance()).toBe(0)
    expect(await app.db.smsChain.findMany()).toMatchObject([{ balance: 85_000_00n }])
  })

  test('takes in a receipt that the entered balance had overtaken, once that is confirmed', async () => {
    const { desk, player, receive } = await openPhone()
    await declare(player, A)
    await receive(receipt(A, 5000, 81_000))
    await desk.settings.update.mutate({ smsBalances: { mpesa: 81_000 } })
    await receive()
    expect(await player.balance()).toBe(5000)
  })

  test('tells the owner of a break once, and resumes from the balance that they enter', async () => {
    const { app, admin, desk, player, receive } = await openPhone()
    await declare(player, A)
    await receive(receipt(A, 2500, 60_000))
    for (let round = 0; round < 2; round++) {
      app.clock.advance(11 * MINUTE)
      await app.runJobs('phone')
    }
    const alerts = await alertsTo(app, admin)
    expect(alerts.filter((text) => text.includes('ne suit pas votre solde'))).toHaveLength(1)

    await desk.settings.update.mutate({ smsBalances: { mpesa: 60_000 } })
    await receive()
    expect(await player.balance()).toBe(2500)
  })
})

describe('a reversal', () => {
  test('flags the credited deposit, and holds withdrawals until an admin has looked', async () => {
    const { desk, player, receive, chainBalance } = await openPhone({ balance: 4000 })
    const id = await declare(player, A)
    await receive(receipt(A, 2500, 83_500))
    const open = await withdraw(player, 2000)
    await receive(reversal(A, 2500, 81_000))

    expect((await desk.deposits.disputed.query()).map((each) => each.id)).toEqual([id])
    expect(await chainBalance()).toBe(81_000)
    expect(await codeOf(desk.withdrawals.claim.mutate({ id: open }))).toBe(
      'WITHDRAWALS_HELD_FOR_REVERSAL',
    )
    await player.api.withdrawal.cancel.mutate({ id: open })
    expect(await codeOf(withdraw(player, 2000))).toBe('WITHDRAWALS_HELD_FOR_REVERSAL')

    await desk.deposits.correct.mutate({ id, from: 2500, amount: 0, reason: 'Annulé par M-Pesa' })
    await withdraw(player, 2000)
    expect(await player.balance()).toBe(2000)
  })

  test('that overtakes its receipt keeps it from being credited', async () => {
    const { player, receive } = await openPhone()
    await receive(reversal(A, 2500, 81_000), receipt(A, 2500, 83_500))
    await declare(player, A)
    await receive()
    expect(await player.balance()).toBe(0)
  })
})

test('an outgoing transfer offers its reference to the one withdrawal that it matches', async () => {
  const { app, desk, player, receive } = await openPhone({ balance: 5000 })
  const other = await createPlayer(app, { balance: 5000 })
  const ids = [
    await withdraw(other, 2000, { phone: '+243819999999' }),
    await withdraw(player, 2000),
  ]
  for (const id of ids) await desk.withdrawals.claim.mutate({ id })
  await receive(transfer(A, 3000, 50, 77_950), transfer(B, 2000, 50, 75_900))

  const open = await desk.withdrawals.list.query({ view: 'open' })
  const offerOf = (id?: string) => open.find((each) => each.id === id)
  expect(ids.map(offerOf)).toMatchObject([
    { status: 'claimed', offeredReference: null },
    { status: 'claimed', offeredReference: B },
  ])
})

describe('a payment from a proven number', () => {
  async function afterFirstDeposit(columns = { provenPhone: PHONE as string | null }) {
    const phone = await openPhone(columns)
    await declare(phone.player, A)
    await phone.receive(receipt(A, 1000, 82_000))
    phone.app.clock.advance(MINUTE)
    await phone.receive(receipt(B, 2500, 84_500))
    return phone
  }

  test('needs no declaration after 30 minutes, and cannot be declared again', async () => {
    const { app, player, receive, fateOf } = await afterFirstDeposit()
    app.clock.advance(30 * MINUTE - 1)
    await receive()
    expect(await player.balance()).toBe(1000)
    expect(await fateOf(B)).toContain('il sera crédité à 10 h 31')

    app.clock.advance(1)
    await receive()
    expect(await lastDeposit(player)).toMatchObject({ transactionId: B, status: 'credited' })
    await declare(player, B).catch(() => null)
    await receive()
    expect(await player.balance()).toBe(3500)
  })

  test('goes to whoever declares it meanwhile, as phones are shared', async () => {
    const { app, player, receive } = await afterFirstDeposit()
    const brother = await createPlayer(app)
    app.clock.advance(29 * MINUTE)
    await declare(brother, B)
    app.clock.advance(2 * MINUTE)
    await receive()
    expect([await player.balance(), await brother.balance()]).toEqual([1000, 2500])
  })

  test('is not credited beside a declaration with a mistyped ID', async () => {
    const { app, player, receive } = await afterFirstDeposit()
    await declare(player, '8BC23DE45X', { amount: 2500 })
    app.clock.advance(31 * MINUTE)
    await receive()
    expect(await player.balance()).toBe(1000)
  })

  test('needs both the proof and a first declared deposit', async () => {
    const { app, player, receive } = await afterFirstDeposit({ provenPhone: null })
    const newcomer = await createPlayer(app, { provenPhone: PHONE })
    app.clock.advance(31 * MINUTE)
    await receive()
    expect([await player.balance(), await newcomer.balance()]).toEqual([1000, 0])
  })
})

describe('at once', () => {
  test('two servers and an admin credit one deposit once', async () => {
    const { app, desk, player } = await openPhone()
    const id = await declare(player, A)
    await forward(app, receipt(A, 2500, 83_500))
    const job = () => creditReceipts(app.deps, fulfilDeposit)
    await queueUp(app, holdPlayer(player), [
      () => desk.deposits.approve.mutate({ id, amount: 2500 }),
      job,
      job,
    ])
    expect(await player.balance()).toBe(2500)
    expect((await desk.sms.status.query()).creditedToday).toBe(0)
  })

  test('two players’ credits cannot both take the last of the day’s total', async () => {
    const { app, desk, player } = await openPhone()
    const other = await createPlayer(app)
    await desk.settings.update.mutate({ autoCreditDailyMax: 5000 })
    await forward(app, receipt(A, 3000, 84_000))
    await forward(app, receipt(B, 3000, 87_000))
    const job = () => creditReceipts(app.deps, fulfilDeposit)
    await declare(other, B)
    await queueUp(app, 'SELECT FROM forwarded_sms FOR UPDATE', [
      job,
      () => declare(player, A).then(job),
    ])
    expect((await player.balance()) + (await other.balance())).toBe(3000)
  })

  test('two messages that follow each other both join the chain', async () => {
    const { app, chainBalance } = await openPhone()
    await queueUp(app, 'LOCK TABLE sms_chains', [
      () => forward(app, receipt(A, 3000, 84_000)),
      () => forward(app, receipt(B, 3000, 87_000)),
    ])
    expect(await chainBalance()).toBe(87_000)
  })
})

import { randomUUID } from 'node:crypto'
import { HOUR, MINUTE, SECOND } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { describePayment, rejection } from '../../desk/demo/pawapay-stand-in.ts'
import {
  alertsTo,
  lastDeposit,
  openPawapay,
  poll,
  pollOnce,
  requestDeposit,
} from '../../testing/channels.ts'
import { addCourse, declare, openDesk, plain } from '../../testing/desk.ts'
import { createPlayer, PHONE } from '../../testing/factories.ts'
import type { Call, Fault } from '../../testing/fake-pawapay.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { codeOf, race, refusalOf } from '../../testing/test-app.ts'
import { explainFailure } from './failures.ts'

const onPost = (fault: Fault) => (call: Call) => (call.method === 'POST' ? fault : undefined)
const onCheck = (fault: Fault) => (call: Call) =>
  call.path.startsWith('/v2/deposits/') ? fault : undefined

test('without its settings, nothing is offered and the callback is absent', async () => {
  const { app, player } = await openDesk()
  expect(await codeOf(requestDeposit(player))).toBe('PROVIDER_OFF')
  expect((await app.http.request('/pawapay/callback', { method: 'POST', body: '{}' })).status).toBe(
    404,
  )
})

test('an approved deposit is credited by polling alone, and completes its purchase', async () => {
  const { app, admin, pawapay, player } = await openPawapay()
  const id = await addCourse(admin, 3000)
  await requestDeposit(player, { phone: '099 123 4567', wish: { kind: 'item', id, price: 3000 } })
  expect(pawapay.posts().map(({ body }) => body)).toMatchObject([
    {
      amount: '5000',
      currency: 'CDF',
      payer: { accountDetails: { phoneNumber: '243991234567', provider: 'AIRTEL_COD' } },
    },
  ])
  await poll(app)
  expect(await lastDeposit(player)).toMatchObject({ status: 'pending', channel: 'pawapay' })

  pawapay.settle(pawapay.last())
  await poll(app)
  expect(await lastDeposit(player)).toMatchObject({
    status: 'credited',
    transactionId: pawapay.last().reference,
  })
  expect(await player.balance()).toBe(2000)
})

test('the player’s own SMS of that payment cannot be credited as well', async () => {
  const { app, desk, pawapay, player } = await openPawapay()
  await requestDeposit(player)
  pawapay.settle(pawapay.last())
  await poll(app)
  await declare(await createPlayer(app), pawapay.last().reference)
    .then((id) => desk.deposits.approve.mutate({ id, amount: 5000 }))
    .catch(() => null)
  expect(await app.db.deposit.count({ where: { status: 'credited' } })).toBe(1)
})

test('a request sent twice, even at once, rings once', async () => {
  const { app, pawapay, player } = await openPawapay()
  const requestId = randomUUID()
  const send = () => requestDeposit({ api: app.viaAnotherServer(player.token) }, { requestId })
  expect(await race([send(), send()])).toEqual({ ok: 2 })
  expect(await send()).toBe((await lastDeposit(player)).id)
  expect(pawapay.posts()).toHaveLength(1)
  expect(await codeOf(requestDeposit(player, { requestId, amount: 6000 }))).toBe('REQUEST_REUSED')
})

test('our id is in the database before pawaPay hears of it', async () => {
  const { app, pawapay, player } = await openPawapay()
  const stored: number[] = []
  pawapay.faultOf = async ({ body }) => {
    if (body) stored.push(await app.db.providerTransfer.count({ where: { id: body.depositId } }))
    return undefined
  }
  await requestDeposit(player)
  expect(stored).toEqual([1])
})

describe('with no clear answer', () => {
  test.each(['lose', '500', 'drop'] as const)(
    'a deposit stays pending and ends once: %s',
    async (fault) => {
      const { app, pawapay, player } = await openPawapay()
      pawapay.faultOf = onPost(fault)
      await requestDeposit(player)
      expect((await lastDeposit(player)).status).toBe('pending')

      pawapay.faultOf = () => undefined
      await poll(app, 10 * SECOND)
      pawapay.settle(pawapay.last())
      await poll(app)
      expect(await player.balance()).toBe(5000)
      expect(new Set(pawapay.posts().map(({ body }) => body.depositId)).size).toBe(1)
    },
  )

  test('NOT_FOUND is no failure for a quarter of an hour, and is asked about every minute', async () => {
    const { app, pawapay, player } = await openPawapay()
    pawapay.faultOf = (call) => onPost('lose')(call) ?? onCheck('notFound')(call)
    await requestDeposit(player)
    for (let minute = 1; minute < 15; minute++) await poll(app, MINUTE)
    expect(pawapay.calls.filter(onCheck('drop'))).toHaveLength(14)
    expect((await lastDeposit(player)).status).toBe('pending')

    pawapay.faultOf = () => undefined
    pawapay.settle(pawapay.last())
    await poll(app, MINUTE)
    expect(await player.balance()).toBe(5000)
  })

  test('one that pawaPay never knew fails after that, but not while pawaPay is down', async () => {
    const { app, admin, pawapay, player } = await openPawapay()
    pawapay.faultOf = () => 'drop'
    await requestDeposit(player)
    await poll(app, 2 * HOUR)
    await app.runJobs('slow-transfers')
    expect((await lastDeposit(player)).status).toBe('pending')
    expect(await alertsTo(app, admin)).toEqual([expect.stringContaining('tarde à répondre')])

    pawapay.faultOf = () => undefined
    await poll(app, 2 * MINUTE)
    expect(await lastDeposit(player)).toMatchObject({
      status: 'rejected',
      reason: expect.stringContaining('jamais arrivée'),
    })
  })

  test('nobody can credit, reject or cancel it by hand, and it is not in the queue', async () => {
    const { desk, player } = await openPawapay()
    const id = await requestDeposit(player)
    for (const call of [
      () => desk.deposits.approve.mutate({ id, amount: 5000 }),
      () => desk.deposits.reject.mutate({ id, reason: 'Introuvable' }),
      () => player.api.wallet.cancelDeposit.mutate({ id }),
    ])
      expect(await codeOf(call())).toBe('PROVIDER_PENDING')
    expect(await desk.deposits.list.query({ view: 'open' })).toEqual([])
  })
})

describe('a callback', () => {
  test('only brings the check forward, whatever it claims and however often', async () => {
    const { app, pawapay, player } = await openPawapay()
    await requestDeposit(player)
    const call = async () => {
      const claim = pawapay.callbackOf({ ...pawapay.last(), status: 'COMPLETED' })
      expect((await app.http.request('/pawapay/callback', claim)).status).toBe(200)
      await poll(app, 0)
    }
    await call()
    expect(await player.balance()).toBe(0)
    pawapay.settle(pawapay.last())
    await call()
    expect(await player.balance()).toBe(5000)
    await call()
    expect(await player.balance()).toBe(5000)
  })

  test('and polls on other servers settle once, by the first answer', async () => {
    const { app, pawapay, player } = await openPawapay()
    await requestDeposit(player)
    pawapay.settle(pawapay.last())
    const callBack = async () => {
      app.clock.advance(1)
      await app.http.request('/pawapay/callback', pawapay.callbackOf(pawapay.last()))
      await pollOnce(app)
    }
    const contradict = () => {
      pawapay.last().status = 'FAILED'
      return callBack()
    }
    expect(await queueUp(app, holdPlayer(player), [callBack, callBack, contradict])).toEqual([
      'ok',
      'ok',
      'ok',
    ])
    expect(await player.balance()).toBe(5000)
    expect(await app.db.providerTransfer.findMany()).toMatchObject([{ status: 'completed' }])
  })
})

test.each([{ amount: '500.00' }, { currency: 'USD' }, { depositId: randomUUID() }])(
  'a completion with %o credits nothing, and goes to an admin',
  async (change) => {
    const { app, admin, desk, pawapay, player } = await openPawapay()
    const id = await requestDeposit(player)
    const data = { ...describePayment({ ...pawapay.last(), status: 'COMPLETED' }), ...change }
    pawapay.faultOf = onCheck({ instead: { status: 'FOUND', data } })
    await poll(app)
    expect(await player.balance()).toBe(0)
    expect(await lastDeposit(player)).toMatchObject({ status: 'pending', isChecked: true })
    expect(await alertsTo(app, admin)).toEqual([expect.stringContaining('est à vérifier')])

    await desk.deposits.approve.mutate({ id, amount: 500 })
    expect((await desk.pawapay.status.query())!.ours).toBe(100_500)
  },
)

describe('a refusal', () => {
  test('has words of its own for each code that pawaPay lists', () => {
    const codes = `NO_AUTHENTICATION AUTHENTICATION_ERROR AUTHORISATION_ERROR DEPOSITS_NOT_ALLOWED
      PAYOUTS_NOT_ALLOWED INVALID_INPUT PAWAPAY_WALLET_OUT_OF_FUNDS INVALID_PHONE_NUMBER INVALID_AMOUNT
      AMOUNT_OUT_OF_BOUNDS PROVIDER_TEMPORARILY_UNAVAILABLE PAYMENT_NOT_APPROVED INSUFFICIENT_BALANCE
      PAYMENT_IN_PROGRESS PAYER_NOT_FOUND PAYER_LIMIT_REACHED RECIPIENT_NOT_FOUND RECIPIENT_LIMIT_REACHED
      WALLET_LIMIT_REACHED UNSPECIFIED_FAILURE UNKNOWN_ERROR`.split(/\s+/)
    expect(new Set(codes.map(explainFailure)).size).toBe(codes.length)
    expect(codes.filter((code) => explainFailure(code).includes(code))).toEqual([])
  })

  test('on the phone ends the deposit with its reason', async () => {
    const { app, pawapay, player } = await openPawapay()
    await requestDeposit(player)
    pawapay.settle(pawapay.last(), 'INSUFFICIENT_BALANCE')
    await poll(app)
    expect(await lastDeposit(player)).toMatchObject({
      status: 'rejected',
      reason: 'Le solde de ce compte Mobile Money ne suffit pas. Rien n’a été débité.',
    })
  })

  test('of our token is explained to the owner once, and not to players', async () => {
    const { app, admin, pawapay, player } = await openPawapay()
    pawapay.faultOf = onPost({ instead: rejection('AUTHENTICATION_ERROR'), status: 401 })
    for (let round = 0; round < 2; round++)
      expect((await refusalOf(requestDeposit(player))).message).toMatch(
        /en panne de notre côté.*envoyer l’argent vous-même/,
      )
    expect(await alertsTo(app, admin)).toEqual([expect.stringContaining('PAWAPAY_TOKEN')])
  })

  const closed = { operationType: 'DEPOSIT', status: 'CLOSED' }
  test.each([
    [{ DEPOSIT: closed }, 'M-Pesa est fermé'],
    [[{ DEPOSIT: { status: 'CLOSED' } }], 'M-Pesa est fermé'],
    [
      [{ operationType: 'DEPOSIT', minTransactionLimit: '6000', maxTransactionLimit: '9000' }],
      'de 6 000 CDF à 9 000 CDF',
    ],
  ])('that pawaPay announces rings no phone: %j', async (operationTypes, words) => {
    const { pawapay, player } = await openPawapay()
    const providers = [
      { provider: 'VODACOM_MPESA_COD', currencies: [{ currency: 'CDF', operationTypes }] },
    ]
    pawapay.faultOf = () => ({ instead: { countries: [{ providers }] } })
    expect(plain((await refusalOf(requestDeposit(player))).message)).toContain(words)
    expect(pawapay.posts()).toEqual([])
  })

  test('names the three operators to an Africell number', async () => {
    const { player } = await openPawapay()
    const { message } = await refusalOf(requestDeposit(player, { phone: '0901234567' }))
    expect(message).toContain('M-Pesa, Airtel Money ou Orange Money')
  })
})

describe('unpaid prompts', () => {
  test('to one number are limited across accounts, but not for whoever proved it', async () => {
    const { app, pawapay } = await openPawapay()
    const ring = async (columns = {}) => requestDeposit(await createPlayer(app, columns))
    await ring()
    await ring()
    const [first, second] = [await createPlayer(app), await createPlayer(app)]
    const outcomes = await queueUp(app, 'LOCK TABLE provider_transfers IN SHARE MODE', [
      () => requestDeposit(first),
      () => requestDeposit(second),
    ])
    expect(outcomes).toEqual(['ok', 'TOO_MANY_PROMPTS'])
    await ring({ provenPhone: PHONE })
    expect(pawapay.posts()).toHaveLength(4)
  })

  test('from one account are limited across numbers', async () => {
    const { app, pawapay, player } = await openPawapay()
    for (let index = 0; index < 10; index++) {
      await requestDeposit(player, { phone: `081000000${index}` })
      pawapay.settle(pawapay.last(), 'PAYMENT_NOT_APPROVED')
      await poll(app)
    }
    expect(await codeOf(requestDeposit(player))).toBe('TOO_MANY_PROMPTS')
  })
})

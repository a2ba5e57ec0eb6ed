import { describe, expect, test, vi } from 'vitest'
import { closeAccount } from '../../desk/lifecycle/close-account.ts'
import { inTransaction } from '../../platform/deps.ts'
import { isPostgres } from '../../testing/database.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PHONE,
  playQuiz,
  startPlay,
} from '../../testing/factories.ts'
import { recordStars } from '../../testing/fake-bot-api-state.ts'
import {
  type BotApp,
  createBotApp,
  STRANGER,
  textOf,
  withdraw,
  ZOE,
} from '../../testing/telegram.ts'
import { codeOf, race } from '../../testing/test-app.ts'
import { recordRefund } from './stars.ts'

async function openShop(TELEGRAM_CHECKOUT = 'stars') {
  const bot = await createBotApp({ TELEGRAM_CHECKOUT })
  const { id } = await bot.app.db.item.create({
    data: {
      kind: 'course',
      // Both are too long for an invoice, and would be cut inside an emoji.
      title: '🎓'.repeat(20),
      description: `a${'📚'.repeat(200)}`,
      category: 'Examens',
      price: 3000,
      starsPrice: 50,
      isPublished: true,
      createdAt: bot.app.clock.now(),
    },
  })
  const zoe = await bot.player(ZOE, { balance: 5000 })
  return {
    ...bot,
    id,
    zoe,
    invoice: async () => (await zoe.api.catalogue.starsInvoice.mutate({ id })).url,
    owns: async () => (await zoe.api.catalogue.library.query()).length === 1,
    isRefunded: (chargeId: string) => bot.fake.state.charges.get(chargeId)?.isRefunded,
    edit: (data: object) => bot.app.db.item.update({ where: { id }, data }),
  }
}

function untilOneWaits({ pool }: BotApp['app']) {
  const waiting = `SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'`
  return vi.waitUntil(async () => (await pool.query(waiting)).rowCount, 20_000)
}

async function preCheckout({ fake, send }: BotApp, link: string, user = ZOE) {
  await send(fake.updates.preCheckout(user, link))
  return fake.callsTo('answerPreCheckoutQuery').at(-1)?.params
}

test('with wallet, sells for francs inside Telegram and offers no Stars', async () => {
  const { fake, id, zoe, invoice, deliver } = await openShop('wallet')
  expect(await codeOf(invoice())).toBe('STARS_NOT_OFFERED')
  await zoe.api.catalogue.buy.mutate({ id, expectedPrice: 3000 })
  await zoe.api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId: 'AB12345678' })
  await deliver()
  expect(await zoe.balance()).toBe(2000)
  expect(textOf(fake.lastMessageTo(ZOE.id))).toMatch(/^Achat confirmé\n.*3\.000 FC/)
})

describe('with stars', () => {
  test('offers no way to put in or spend francs inside Telegram', async () => {
    const { app, id, zoe } = await openShop()
    await addQuestions(app, 5)
    await addQuestions(app, 25, { pool: 'contest' })
    await app.runJobs('contests')
    await app.db.user.update({ where: { id: zoe.id }, data: { freeQuizzesLeft: 0 } })
    const contestId = (await app.db.contest.findFirstOrThrow()).id
    const outcomes = await race([
      zoe.api.catalogue.buy.mutate({ id, expectedPrice: 3000 }),
      zoe.api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId: 'AB12345678' }),
      zoe.api.contest.enter.mutate({ contestId }),
      startPlay(zoe.api),
    ])
    expect(outcomes).toEqual({ WALLET_UNAVAILABLE_IN_TELEGRAM: 4 })
  })

  test('keeps trials and withdrawals in Telegram, and francs on the website', async () => {
    const { app, id, zoe } = await openShop()
    await addQuestions(app, 5)
    await playQuiz(zoe.api)
    await withdraw(zoe, 8000)
    expect(await zoe.balance()).toBe(2000)
    const web = await createPlayer(app, { balance: 3000 })
    expect(await codeOf(web.api.catalogue.starsInvoice.mutate({ id }))).toBe('STARS_NOT_OFFERED')
    await web.api.catalogue.buy.mutate({ id, expectedPrice: 3000 })
    expect(await web.balance()).toBe(0)
  })

  test('delivers on payment and not before, leaving the wallet alone', async () => {
    const shop = await openShop()
    const link = await shop.invoice()
    expect(shop.fake.state.invoices.get(link).prices).toMatchObject([{ amount: 50 }])
    expect(await preCheckout(shop, link)).toMatchObject({ ok: true })
    expect(await shop.owns()).toBe(false)
    await shop.send(shop.fake.updates.payment(ZOE, link))
    expect(await shop.owns()).toBe(true)
    expect(textOf(shop.fake.lastMessageTo(ZOE.id))).toContain('50 Étoiles')
    expect(await shop.zoe.balance()).toBe(5000)
    expect(await codeOf(shop.invoice())).toBe('ITEM_ALREADY_OWNED')
    expect((await preCheckout(shop, link)).error_message).toContain('déjà')
  })

  test.each([{ starsPrice: 60 }, { starsPrice: null }, { isPublished: false }])(
    'stops the payment when the item became %j',
    async (change) => {
      const shop = await openShop()
      const link = await shop.invoice()
      await shop.edit(change)
      expect(await preCheckout(shop, link)).toMatchObject({ ok: false })
    },
  )

  test('delivers what was paid for although it has just left the sale', async () => {
    const { fake, invoice, edit, send, owns } = await openShop()
    const link = await invoice()
    await edit({ isPublished: false, starsPrice: 60 })
    await send(fake.updates.payment(ZOE, link))
    expect(await owns()).toBe(true)
  })

  test('stops a payer with no account, and refunds one who paid anyway', async () => {
    const shop = await openShop()
    const link = await shop.invoice()
    expect(await preCheckout(shop, link, STRANGER)).toMatchObject({ ok: false })
    await shop.send(shop.fake.updates.payment(STRANGER, link, 'a'))
    expect(shop.isRefunded('a')).toBe(true)
    expect(shop.fake.lastMessageTo(STRANGER.id).text).toContain('Paiement remboursé')
  })

  // It needs a second connection.
  test.runIf(isPostgres)('refunds a payment that arrives as the account closes', async () => {
    const { app, fake, player, invoice, send, isRefunded } = await openShop()
    const { id } = await player(STRANGER)
    const payment = fake.updates.payment(STRANGER, await invoice(), 'a')
    const { handled } = await inTransaction(app.deps, async (scope) => {
      await closeAccount(scope, id, null)
      const handled = send(payment)
      await untilOneWaits(app)
      return { handled }
    })
    await handled
    expect(isRefunded('a')).toBe(true)
  })

  test('keeps one of many payments made at once, and refunds the others', async () => {
    const { fake, invoice, post, deliver, owns, isRefunded } = await openShop()
    const link = await invoice()
    const charges = ['a', 'b', 'c', 'd', 'e', 'f']
    const payments = charges.map((charge) => fake.updates.payment(ZOE, link, charge))
    const replies = await Promise.all([...payments, ...payments].map((update) => post(update)))
    expect(replies.filter(({ ok }) => !ok)).toEqual([])
    await deliver()
    expect(charges.filter(isRefunded)).toHaveLength(5)
    expect(fake.messagesTo(ZOE.id)).toHaveLength(6)
    expect(await owns()).toBe(true)
  })

  test('ends access when Telegram refunds the only payment, not a second one', async () => {
    const { fake, invoice, send, owns } = await openShop()
    const link = await invoice()
    await send(fake.updates.payment(ZOE, link, 'a'))
    await send(fake.updates.payment(ZOE, link, 'b'))
    await send(fake.updates.refund(ZOE, link, 'b'))
    await send(fake.updates.refund(ZOE, link, 'inconnu'))
    expect(await owns()).toBe(true)
    await send(fake.updates.refund(ZOE, link, 'a'))
    expect(await owns()).toBe(false)
  })

  test('delivers nothing for a payment whose refund arrived first', async () => {
    const { fake, invoice, send, owns } = await openShop()
    const link = await invoice()
    const payment = fake.updates.payment(ZOE, link, 'a')
    await send(fake.updates.refund(ZOE, link, 'a'))
    await send(payment)
    expect(await owns()).toBe(false)
    expect(fake.messagesTo(ZOE.id)).toEqual([])
  })

  test.runIf(isPostgres)('delivers nothing while its refund is being recorded', async () => {
    const { app, fake, invoice, send, owns } = await openShop()
    const payment = fake.updates.payment(ZOE, await invoice(), 'a')
    const { handled } = await inTransaction(app.deps, async (scope) => {
      await recordRefund(scope, 'a')
      const handled = send(payment)
      await untilOneWaits(app)
      return { handled }
    })
    await handled
    expect(await owns()).toBe(false)
  })

  test('recovers from the history the payment and the refund whose updates were lost', async () => {
    const { app, fake, invoice, send, deliver, owns } = await openShop()
    const link = await invoice()
    const late = fake.updates.payment(ZOE, link, 'a')
    await Promise.all([app.runJobs('stars'), app.runJobs('stars')])
    expect(await owns()).toBe(true)
    await send(late)
    expect(fake.messagesTo(ZOE.id).map(textOf)).toEqual([expect.stringContaining('50 Étoiles')])

    fake.updates.refund(ZOE, link, 'a')
    fake.updates.payment(ZOE, link, 'b')
    fake.updates.refund(ZOE, link, 'b')
    await app.runJobs('stars')
    await deliver()
    expect(await owns()).toBe(false)
    expect(fake.messagesTo(ZOE.id)).toHaveLength(1)
  })

  test('reads a long history once, and refunds only its own undeliverable sales', async () => {
    const { app, fake, invoice, deliver, owns } = await openShop()
    const link = await invoice()
    for (let sale = 0; sale < 230; sale++)
      recordStars(fake.state, 'source', { id: `old${sale}`, userId: 5, payload: 'autre-produit' })
    fake.updates.payment(STRANGER, link, 'a')
    fake.setDown(true)
    await app.runJobs('stars')
    fake.setDown(false)
    await app.runJobs('stars')
    fake.updates.payment(ZOE, link, 'b')
    await app.runJobs('stars')
    await deliver()

    expect(await owns()).toBe(true)
    const paramsOf = (method: string) => fake.callsTo(method).map(({ params }) => params)
    expect(paramsOf('refundStarPayment')).toMatchObject([{ telegram_payment_charge_id: 'a' }])
    expect(paramsOf('getStarTransactions').map(({ offset }) => offset)).toEqual([0, 100, 200, 200])
  })

  test('speaks of no francs in the welcome, the help and the menu', async () => {
    const { type } = await openShop()
    for (const command of ['/start', '/aide', '/jouer'])
      expect(textOf(await type(ZOE, command))).not.toMatch(/FC|CDF|franc|mise|rapporte/i)
  })

  test('refunds once from the desk, even with Telegram down, and ends access', async () => {
    const { app, fake, invoice, send, deliver, owns, isRefunded } = await openShop()
    await send(fake.updates.payment(ZOE, await invoice(), 'a'))
    const { catalogue } = (await createAdmin(app)).api.admin
    fake.setDown(true)
    const refunds = [1, 2, 3].map(() => catalogue.refundStars.mutate({ chargeId: 'a' }))
    expect(await race(refunds)).toEqual({ ok: 3 })
    await app.runJobs('telegram')
    expect(await owns()).toBe(false)
    expect(await codeOf(invoice())).toBe('TELEGRAM_UNAVAILABLE')
    fake.setDown(false)
    await deliver()
    expect(isRefunded('a')).toBe(true)
    expect(fake.callsTo('refundStarPayment')).toHaveLength(1)
    expect(await catalogue.starsPayments.query()).toMatchObject([
      { stars: 50, refundedAt: expect.any(String) },
    ])
  })

  test('limits how many invoices a player asks Telegram for', async () => {
    const { invoice } = await openShop()
    expect(await race(Array.from({ length: 12 }, invoice))).toEqual({
      ok: 10,
      TOO_MANY_ATTEMPTS: 2,
    })
  })
})

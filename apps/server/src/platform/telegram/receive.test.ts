import { expect, onTestFinished, test, vi } from 'vitest'
import { BOT_COMMANDS, createUpdateHandler } from '../../bot.ts'
import {
  ADMIN_CHAT,
  ALINE,
  type BotApp,
  createBotApp,
  SITE,
  WEBHOOK_SECRET,
  ZOE,
} from '../../testing/telegram.ts'
import { type HandleUpdate, registerBot, startReceiving } from './receive.ts'

const POLLING = { TELEGRAM_WEBHOOK_SECRET: '' }

function start({ app }: BotApp, handle: HandleUpdate = createUpdateHandler(app.deps)) {
  const stop = startReceiving(app.deps, BOT_COMMANDS, handle, 1)
  onTestFinished(stop)
  return stop
}

const acknowledged = ({ fake }: BotApp, { update_id }: { update_id: number }) =>
  fake.until(() => fake.callsTo('getUpdates').some(({ params }) => params.offset > update_id))

test('registers the webhook with its secret, the commands and the menu button', async () => {
  const { app, fake } = await createBotApp()
  await registerBot(app.deps, BOT_COMMANDS)
  expect(fake.calls.filter(({ refusal }) => refusal)).toEqual([])
  expect(fake.calls.map(({ params }) => params)).toMatchObject([
    {},
    { url: `${SITE}/telegram/webhook`, secret_token: WEBHOOK_SECRET },
    { commands: BOT_COMMANDS.everyone },
    { menu_button: { web_app: { url: SITE } } },
    { commands: BOT_COMMANDS.admin, scope: { chat_id: String(ADMIN_CHAT) } },
  ])
})

test('leaves the players’ commands in an admin chat that is private', async () => {
  const { app, fake } = await createBotApp({ ADMIN_CHAT_ID: String(ALINE.id) })
  await registerBot(app.deps, BOT_COMMANDS)
  expect(fake.calls.at(-1)?.params.commands).toEqual([
    ...BOT_COMMANDS.admin,
    ...BOT_COMMANDS.everyone,
  ])
})

test.each([null, '', 'autre', `${WEBHOOK_SECRET}x`])(
  'answers 401 to a webhook call with the secret %j',
  async (secret) => {
    const { app, fake, post } = await createBotApp()
    expect((await post(fake.updates.text(ZOE, '/start'), secret)).status).toBe(401)
    expect(await app.db.outboxMessage.count()).toBe(0)
  },
)

test.each(['', '{', 'null', '{"update_id":"1"}'])('answers 400 to the body %j', async (body) => {
  expect((await (await createBotApp()).post(body)).status).toBe(400)
})

test('has no webhook route without a secret', async () => {
  const { fake, post } = await createBotApp(POLLING)
  expect((await post(fake.updates.text(ZOE, '/start'), '')).status).toBe(404)
})

test('answers once to an update that arrives many times, even at once', async () => {
  const { fake, post, send } = await createBotApp()
  const update = fake.updates.text(ZOE, '/start')
  const replies = await Promise.all(Array.from({ length: 10 }, () => post(update)))
  expect(replies.map(({ status }) => status)).toEqual(Array(10).fill(200))
  await send(update)
  expect(fake.messagesTo(ZOE.id)).toHaveLength(1)
})

test('has Telegram send again an update that it could not handle', async () => {
  const { app, fake, post, send } = await createBotApp()
  app.expectsDamage = true
  const update = fake.updates.text(ZOE, '/start')
  fake.setDown(true)
  expect((await post(update)).status).toBe(500)
  fake.setDown(false)
  await send(update)
  expect(fake.messagesTo(ZOE.id)).toHaveLength(1)
})

test('polls after removing an old webhook, though the admin chat is wrong', async () => {
  const bot = await createBotApp(POLLING)
  bot.fake.state.webhook.url = 'https://ancien.example.test'
  bot.fake.state.unknownChats.add(String(ADMIN_CHAT))
  const stop = start(bot)
  const update = bot.fake.updates.text(ZOE, '/start')
  bot.fake.push(update)
  await acknowledged(bot, update)
  await stop()
  await bot.deliver()
  expect(bot.fake.lastMessageTo(ZOE.id).text).toContain('Bienvenue')
})

test('serves the site while Telegram is unreachable, and registers when it is back', async () => {
  const bot = await createBotApp()
  bot.fake.setDown(true)
  start(bot)
  await vi.waitUntil(() => bot.app.logs.some(({ level }) => level === 'warn'), 60_000)
  expect((await bot.app.http.request('/healthz')).status).toBe(200)
  expect(await (await bot.signIn(ZOE)).wallet.summary.query()).toMatchObject({ balance: 0 })
  bot.fake.setDown(false)
  expect(await bot.fake.until(() => bot.fake.state.webhook.url)).toBe(`${SITE}/telegram/webhook`)
})

test('moves past an update that keeps failing, but never past a payment', async () => {
  const bot = await createBotApp(POLLING)
  const text = bot.fake.updates.text(ZOE, '/start')
  const payment = bot.fake.updates.message(ZOE, { successful_payment: {} })
  const tries: number[] = []
  const triesOf = (update: typeof text) => tries.filter((id) => id === update.update_id).length
  bot.fake.push(text)
  bot.fake.push(payment)
  start(bot, async ({ update_id }) => {
    tries.push(update_id)
    if (triesOf(payment) < 15 || update_id === text.update_id)
      throw new Error('The database is down')
  })
  await acknowledged(bot, payment)
  expect([triesOf(text), triesOf(payment)]).toEqual([5, 15])
})

test('goes on with later updates, even pages later, while a payment keeps failing', async () => {
  const bot = await createBotApp(POLLING)
  const payment = bot.fake.updates.message(ZOE, { successful_payment: {} })
  const handled: number[] = []
  let isBroken = true
  bot.fake.push(payment)
  start(bot, async ({ update_id }) => {
    if (isBroken && update_id === payment.update_id) throw new Error('Its row is locked')
    handled.push(update_id)
  })
  const [first, ...others] = Array.from({ length: 150 }, () => bot.fake.updates.text(ZOE, '/start'))
  bot.fake.push(first!)
  await vi.waitUntil(() => handled.length === 1, 20_000)
  expect(bot.fake.state.updates).toContain(payment)

  for (const update of others) bot.fake.push(update)
  await vi.waitUntil(() => handled.length === 150, 20_000)
  isBroken = false
  await vi.waitUntil(() => handled.length === 151, 20_000)
  expect(handled).toEqual([first!, ...others, payment].map(({ update_id }) => update_id))
})

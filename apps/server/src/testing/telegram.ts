import { randomUUID } from 'node:crypto'
import type { Update } from 'grammy/types'
import { onTestFinished } from 'vitest'
import type { FakeMessage, FakeUser } from './fake-bot-api-state.ts'
import { startFakeBotApi } from './fake-bot-api.ts'
import { createPlayer, PHONE, type Player, SECURITY_CODE } from './factories.ts'
import { createTestApp } from './test-app.ts'

export const SITE = 'https://quiz.example.test'
export const WEBHOOK_SECRET = 'secret-du-webhook'
export const ADMIN_CHAT = -500
export const CHANNEL = '@champion_quiz'

/** Her id needs more than 32 bits. */
export const ZOE: FakeUser = { id: 7_000_000_001, first_name: 'Zoé' }
export const STRANGER: FakeUser = { id: 666, first_name: 'Intrus' }
// The two who may act in the admin chat.
export const ALINE: FakeUser = { id: 11, first_name: 'Aline', username: 'aline' }
export const BOB: FakeUser = { id: 12, first_name: 'Bob' }

const BOT_SETTINGS = {
  PUBLIC_URL: SITE,
  TELEGRAM_WEBHOOK_SECRET: WEBHOOK_SECRET,
  TELEGRAM_CHANNEL: CHANNEL,
  ADMIN_CHAT_ID: String(ADMIN_CHAT),
  ADMIN_TELEGRAM_IDS: `${ALINE.id},${BOB.id}`,
}

/** With ordinary spaces, as amounts hold unbreakable ones. */
export const textOf = ({ text }: FakeMessage) => text.replace(/[\u00a0\u202f]/g, ' ')
export const labelsOf = ({ buttons }: FakeMessage) => buttons.map(({ text }) => text)

export function withdraw({ api }: Pick<Player, 'api'>, amount = 2000) {
  const request = { requestId: randomUUID(), amount, phone: PHONE, securityCode: SECURITY_CODE }
  return api.withdrawal.request.mutate(request)
}

export type BotApp = Awaited<ReturnType<typeof createBotApp>>

/** The test app with a bot, whose webhook is called as Telegram would call it. */
export async function createBotApp(env: Record<string, string> = {}) {
  const fake = await startFakeBotApi()
  onTestFinished(() => fake.close())
  const app = await createTestApp({ ...BOT_SETTINGS, ...fake.env, ...env })

  const post = async (update: Update | string, secret: string | null = WEBHOOK_SECRET) =>
    app.http.request('/telegram/webhook', {
      method: 'POST',
      headers: secret === null ? {} : { 'X-Telegram-Bot-Api-Secret-Token': secret },
      body: typeof update === 'string' ? update : JSON.stringify(update),
    })

  /** Empties the outbox, moving the clock on as Telegram's rates require. */
  async function deliver() {
    const where = { doneAt: null, lane: { startsWith: 'chat' } }
    for (let round = 0; round < 200; round++) {
      await app.runJobs('telegram')
      if ((await app.db.outboxMessage.count({ where })) === 0) return
      app.clock.advance(4000)
    }
    throw new Error('The outbox does not empty')
  }

  async function send(update: Update) {
    const { status } = await post(update)
    if (status !== 200)
      throw new Error(`The webhook answered ${status}: ${JSON.stringify(app.logs)}`)
    await deliver()
  }

  /** Returns the last message in the chat, or undefined if the bot stayed quiet. */
  async function answerTo(update: Update, chatId: string | number) {
    await deliver()
    const before = fake.messagesTo(chatId).length
    await send(update)
    return fake.messagesTo(chatId).slice(before).at(-1)!
  }

  /** Returns the text that the press was answered with. */
  async function toastOf(update: Update) {
    await send(update)
    const answer = fake.callsTo('answerCallbackQuery').at(-1)
    if (answer?.refusal || answer?.params.callback_query_id !== update.callback_query!.id)
      throw new Error('The button was not answered')
    return answer.params.text as string
  }

  return {
    app,
    fake,
    post,
    deliver,
    send,
    answerTo,
    toastOf,
    type: (user: FakeUser, text: string, chatId: string | number = user.id) =>
      answerTo(fake.updates.text(user, text, chatId), chatId),
    reply: (user: FakeUser, to: FakeMessage, text: string) =>
      answerTo(fake.updates.reply(user, to, text), to.chatId),
    press: (user: FakeUser, on: FakeMessage, label: string) =>
      toastOf(fake.updates.press(user, on, label)),
    /** An account signed in from the Mini App. */
    player: (user: FakeUser, columns: Parameters<typeof createPlayer>[1] = {}) =>
      createPlayer(app, {
        via: 'telegram',
        telegramId: String(user.id),
        firstName: user.first_name,
        email: null,
        ...columns,
      }),
    signIn: async (user: FakeUser) => {
      const initData = fake.signInitData(user, app.clock.now())
      return app.client((await app.visitor.auth.telegram.mutate({ initData })).token)
    },
  }
}

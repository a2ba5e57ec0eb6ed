import { DAY, MINUTE, SECOND } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { sendToChat } from '../../bot.ts'
import { JOBS } from '../../jobs.ts'
import { createAdmin } from '../../testing/factories.ts'
import { fakeClock } from '../../testing/fakes.ts'
import { ADMIN_CHAT, type BotApp, createBotApp, withdraw, ZOE } from '../../testing/telegram.ts'
import { inTransaction } from '../deps.ts'
import { startJobs } from '../scheduler.ts'
import { deliverOutbox } from './deliver.ts'
import { enqueue } from './message.ts'

function queue({ app }: Pick<BotApp, 'app'>, chatIds: number[], isBroadcast = false) {
  const messages = chatIds.map((chatId, index) => ({
    isBroadcast,
    payload: { kind: 'text' as const, chatId: String(chatId), html: `n° ${index}` },
  }))
  return enqueue(app.deps, ...messages)
}

const range = (length: number) => Array.from({ length }, (_, index) => 1000 + index)

/** Runs the sender after some time, and returns how many messages Telegram now has. */
async function sentAfter({ app, fake }: BotApp, ms: number) {
  app.clock.advance(ms)
  await app.runJobs('telegram')
  return fake.state.messages.length
}

/** A server that takes a message and hangs, until `fail` is called. */
async function stall({ app }: BotApp) {
  let run!: Promise<unknown>
  const reject = await new Promise<(error: Error) => void>((taken) => {
    // Its clock has stopped with it, so it renews no lease.
    const dead = { ...app.deps, clock: fakeClock(app.clock.now().toISOString()) }
    run = deliverOutbox(dead, 'chat', () => new Promise((_, reject) => taken(reject)))
  })
  return { fail: () => (reject(new Error('timed out')), run) }
}

test('sends nothing from a transaction that fails', async () => {
  const bot = await createBotApp()
  const work = inTransaction(bot.app.deps, async (scope) => {
    await enqueue(scope, { payload: { kind: 'text', chatId: '1', html: 'a' } })
    throw new Error('undone')
  })
  await expect(work).rejects.toThrow('undone')
  expect(await sentAfter(bot, 0)).toBe(0)
})

test('takes a withdrawal while Telegram is down, and alerts once it is back', async () => {
  const bot = await createBotApp()
  bot.fake.setDown(true)
  await withdraw(await bot.player(ZOE, { balance: 2000 }))
  for (let tries = 0; tries < 8; tries++) expect(await sentAfter(bot, MINUTE)).toBe(0)
  bot.fake.setDown(false)
  expect(await sentAfter(bot, 30 * SECOND)).toBe(1)
  expect(bot.fake.lastMessageTo(ADMIN_CHAT).text).toContain('Retrait de')
  expect(JSON.stringify(bot.app.logs)).not.toContain(bot.fake.token)
})

test('waits as long as a 429 asks, and keeps the chat’s order', async () => {
  const bot = await createBotApp()
  await queue(bot, [1, 1])
  bot.fake.flood(90)
  expect(await sentAfter(bot, 0)).toBe(0)
  expect(await sentAfter(bot, 89 * SECOND)).toBe(0)
  expect(await sentAfter(bot, SECOND)).toBe(1)
  await bot.deliver()
  expect(bot.fake.messagesTo(1).map(({ text }) => text)).toEqual(['n° 0', 'n° 1'])
})

test('pauses broadcasts after a 429, and not receipts', async () => {
  const bot = await createBotApp()
  await queue(bot, [1], true)
  bot.fake.flood(20)
  await sentAfter(bot, 0)
  await queue(bot, [2, 3], true)
  await queue(bot, [4])
  expect(await sentAfter(bot, SECOND)).toBe(1)
  expect(await sentAfter(bot, 19 * SECOND)).toBe(4)
})

test('takes over from a dead server once its lease ends, and is not undone by it', async () => {
  const bot = await createBotApp()
  await queue(bot, [1])
  const stalled = await stall(bot)
  expect(await sentAfter(bot, 44 * SECOND)).toBe(0)
  expect(await sentAfter(bot, SECOND)).toBe(1)
  await stalled.fail()
  await queue(bot, [1])
  expect(await sentAfter(bot, MINUTE)).toBe(2)
})

test('sends each message once when several servers send at the same moment', async () => {
  const bot = await createBotApp()
  for (let round = 0; round < 5; round++) {
    const chats = range(20).map((id) => id + round * 100)
    await queue(bot, chats)
    bot.app.clock.advance(SECOND)
    // A secret apiece gives each server its own rates, which would otherwise hide a double.
    const servers = range(8).map((_, index) => ({ ...bot.app.deps, secret: `server ${index}` }))
    await Promise.all(servers.map((deps) => deliverOutbox(deps, 'chat', sendToChat)))
    await bot.deliver()
    expect(chats.map((id) => bot.fake.messagesTo(id).length)).toEqual(chats.map(() => 1))
  }
})

test('sends one message a second to a chat', async () => {
  const bot = await createBotApp()
  await queue(bot, [1, 1, 1])
  expect(await sentAfter(bot, 0)).toBe(1)
  expect(await sentAfter(bot, 999)).toBe(1)
  expect(await sentAfter(bot, 1)).toBe(2)
})

test('sends fewer than 20 a minute to a group, under its old and new ids together', async () => {
  const bot = await createBotApp()
  await bot.send(bot.fake.updates.message(ZOE, { migrate_to_chat_id: -1007 }, -7))
  await queue(
    bot,
    range(24).map((id) => (id % 2 ? -7 : -1007)),
  )
  for (let second = 0; second < 25; second++) await sentAfter(bot, SECOND)
  expect(bot.fake.messagesTo(-1007)).toHaveLength(18)
  expect(await sentAfter(bot, 36 * SECOND)).toBe(19)
})

test('sends 25 a second in all, alerts and receipts ahead of a large broadcast', async () => {
  const bot = await createBotApp()
  await queue(bot, [...range(2000), ZOE.id], true)
  expect(await sentAfter(bot, 0)).toBe(25)
  const { id } = await withdraw(await bot.player(ZOE, { balance: 2000 }))
  const admin = await createAdmin(bot.app)
  await admin.api.admin.withdrawals.reject.mutate({ id, reason: 'Numéro faux' })
  expect(await sentAfter(bot, SECOND)).toBe(50)
  expect(bot.fake.messagesTo(ADMIN_CHAT)).toHaveLength(1)
  expect(bot.fake.lastMessageTo(ZOE.id).text).toContain('Retrait rejeté')
})

test('shows a refused receipt in the desk, which can send it again', async () => {
  const bot = await createBotApp()
  const { outbox } = (await createAdmin(bot.app)).api.admin
  bot.fake.block(1)
  await queue(bot, [1, 2])
  await bot.deliver()
  const failed = await outbox.failed.query()
  expect(failed).toMatchObject([
    { recipient: 'Telegram 1', subject: 'n° 0', error: expect.stringContaining('blocked') },
  ])
  bot.fake.unblock(1)
  await outbox.resolve.mutate({ id: failed[0]!.id, resend: true })
  await bot.deliver()
  expect(bot.fake.messagesTo(1)).toHaveLength(1)
  expect(await outbox.failed.query()).toEqual([])
})

test('drops a reminder to a player who blocked the bot, but reports a refused channel', async () => {
  const bot = await createBotApp()
  bot.fake.block(1)
  bot.fake.block(-1009)
  await queue(bot, [1, -1009], true)
  await bot.deliver()
  const failed = await (await createAdmin(bot.app)).api.admin.outbox.failed.query()
  expect(failed).toMatchObject([{ recipient: 'Telegram -1009' }])
})

test('drops a reminder to a player who never started the bot, and reports their receipt', async () => {
  const bot = await createBotApp()
  bot.fake.state.unknownChats.add('1').add('2')
  await queue(bot, [1], true)
  await queue(bot, [2])
  await bot.deliver()
  const failed = await (await createAdmin(bot.app)).api.admin.outbox.failed.query()
  expect(failed).toMatchObject([{ recipient: 'Telegram 2', isRetrying: false }])
})

test('shows in the desk a message that keeps failing, until it leaves by itself', async () => {
  const bot = await createBotApp()
  const { outbox } = (await createAdmin(bot.app)).api.admin
  bot.fake.setDown(true)
  await queue(bot, [1])
  for (let tries = 0; tries < 5; tries++) await sentAfter(bot, 30 * SECOND)
  expect(await outbox.failed.query()).toMatchObject([{ isRetrying: true }])
  bot.fake.setDown(false)
  expect(await sentAfter(bot, 30 * SECOND)).toBe(1)
  expect(await outbox.failed.query()).toEqual([])
})

test('writes to one chat while Telegram hangs on others, and stops without them', async () => {
  const bot = await createBotApp()
  for (const id of range(20)) bot.fake.state.hangingChats.add(String(id))
  await queue(bot, [...range(20), 1])
  const stop = startJobs(
    bot.app.deps,
    JOBS.filter(({ name }) => name === 'telegram'),
  )
  await bot.fake.until(() => bot.fake.lastMessageTo(1))
  await stop()
  // None has timed out, and none is left under a lease.
  expect(await bot.app.db.outboxMessage.count({ where: { attempts: { gt: 0 } } })).toBe(0)
  bot.fake.state.hangingChats.clear()
  expect(await sentAfter(bot, SECOND)).toBe(21)
})

test('delivers each kind of message that 0.1.1 left waiting', async () => {
  const bot = await createBotApp()
  const { id } = await withdraw(await bot.player(ZOE, { balance: 2000 }))
  bot.fake.state.charges.set('c', { payerId: 1, isRefunded: false })
  await bot.app.db.outboxMessage.deleteMany()
  for (const payload of [
    { kind: 'text', html: 'Bonjour', buttons: [] },
    { kind: 'poll', question: 'Q ?', options: ['a', 'b'], answerIndex: 0 },
    { kind: 'card', subject: 'withdrawal', subjectId: id },
    { kind: 'prompt', html: 'Référence ?', adminTelegramId: '11', action: 'pay', subjectId: id },
    { kind: 'starsRefund', chargeId: 'c' },
  ]) {
    await bot.app.pool.query(
      `INSERT INTO outbox (lane, payload, "availableAt", "createdAt") VALUES ('chat:1', $1, $2, $2)`,
      [JSON.stringify({ ...payload, chatId: '1' }), bot.app.clock.now()],
    )
  }
  await bot.deliver()
  expect(bot.fake.messagesTo(1).map(({ text }) => text)).toEqual([
    'Bonjour',
    'Q ?',
    expect.stringContaining('Retrait de'),
    'Référence ?',
  ])
  expect(bot.fake.state.charges.get('c')?.isRefunded).toBe(true)
})

test('gives up after two days, and says so in the desk', async () => {
  const bot = await createBotApp()
  const failed = async () => (await createAdmin(bot.app)).api.admin.outbox.failed.query()
  bot.fake.setDown(true)
  await queue(bot, [1])
  await sentAfter(bot, 2 * DAY)
  expect(await failed()).toEqual([])
  await sentAfter(bot, MINUTE)
  expect(await failed()).toMatchObject([{ error: expect.stringContaining('Network') }])
})

test('sends mail while Telegram is down, and keeps no copy of its text', async () => {
  const bot = await createBotApp()
  bot.fake.setDown(true)
  await queue(bot, [1])
  const mail = { to: 'zoe@example.test', subject: 'Bonjour', text: 'lien secret' }
  await enqueue(bot.app.deps, { payload: { kind: 'mail', ...mail } })
  expect(await bot.app.mailsTo(mail.to)).toEqual([mail])
  const kept = await bot.app.db.outboxMessage.findMany({ select: { payload: true } })
  expect(JSON.stringify(kept)).not.toContain(mail.text)
})

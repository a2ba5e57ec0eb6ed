import { Api } from 'grammy'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { type FakeBotApi, startFakeBotApi } from './fake-bot-api.ts'

const ZOE = { id: 7, first_name: 'Zoé' }
let fake: FakeBotApi
let api: Api

beforeEach(async () => {
  fake = await startFakeBotApi()
  api = new Api(fake.token, { apiRoot: fake.url })
})
afterEach(() => fake.close())

const sendHtml = (text: string) => api.sendMessage(7, text, { parse_mode: 'HTML' })
const sendButton = (chatId: number, button: any) =>
  api.sendMessage(chatId, 'a', { reply_markup: { inline_keyboard: [[{ text: 'b', ...button }]] } })
const sendQuiz = (question: string, option: string, other = {}) =>
  api.sendPoll(7, question, ['a', option], { type: 'quiz', correct_option_ids: [0], ...other })
const invoice = (title: string, description: string, payload: string, amounts = [1]) => {
  const prices = amounts.map((amount) => ({ label: 'a', amount }))
  return api.createInvoiceLink(title, description, payload, '', 'XTR', prices)
}
const long = (length: number) => 'a'.repeat(length)

test.each<[string, () => Promise<unknown>, string]>([
  ['an empty text', () => sendHtml('<b> </b>'), 'empty'],
  ['a long text', () => sendHtml(long(4097)), 'too long'],
  ['a bare <', () => sendHtml('<3'), 'parse entities'],
  ['an unknown tag', () => sendHtml('a<br>'), 'parse entities'],
  ['an unclosed tag', () => sendHtml('<b>a'), 'parse entities'],
  ['crossed tags', () => sendHtml('<b><i>a</b></i>'), 'parse entities'],
  ['&nbsp;', () => sendHtml('a&nbsp;b'), 'parse entities'],
  ['half an emoji', () => sendHtml('a\ud83c'), 'UTF-8'],
  ['66 bytes of data', () => sendButton(7, { callback_data: 'é'.repeat(33) }), 'DATA_INVALID'],
  ['web_app in a group', () => sendButton(-7, { web_app: { url: 'https://a.test' } }), 'TYPE'],
  ['web_app over HTTP', () => sendButton(7, { web_app: { url: 'http://a.test' } }), 'HTTPS'],
  ['a link to localhost', () => sendButton(7, { url: 'http://localhost:3000' }), 'invalid'],
  ['a long toast', () => api.answerCallbackQuery('1', { text: long(201) }), 'TOO_LONG'],
  ['a long poll question', () => sendQuiz(long(301), 'b'), '300'],
  ['a long poll option', () => sendQuiz('a', long(101)), '100'],
  ['a long explanation', () => sendQuiz('a', 'b', { explanation: long(201) }), 'explanation'],
  ['a quiz with no key', () => sendQuiz('a', 'b', { correct_option_ids: [2] }), 'correct option'],
  ['a long invoice title', () => invoice(long(33), 'a', 'a'), 'title'],
  ['an invoice with no description', () => invoice('a', '', 'a'), 'description'],
  ['a long invoice payload', () => invoice('a', 'a', long(129)), 'PAYLOAD'],
  ['two prices in Stars', () => invoice('a', 'a', 'a', [1, 2]), 'STARS'],
  ['refunding an unknown charge', () => api.refundStarPayment(7, 'a'), 'CHARGE_NOT_FOUND'],
  ['a webhook over HTTP', () => api.setWebhook('http://a.test'), 'HTTPS'],
  ['another token', () => new Api('1:a', { apiRoot: fake.url }).getMe(), '401'],
])('refuses %s', async (_, call, description) => {
  await expect(call()).rejects.toThrow(description)
  expect(fake.state.messages).toEqual([])
})

test('accepts what is exactly at the limits', async () => {
  await sendHtml(`<b>${long(4095)}</b>&amp;`)
  await sendButton(7, { callback_data: long(64) })
  await sendQuiz(long(300), long(100), { explanation: long(200) })
  await invoice(long(32), long(255), long(128))
  expect(fake.messagesTo(7).map(({ text }) => text.length)).toEqual([4096, 1, 300])
})

test('applies an edit, and refuses one that changes nothing', async () => {
  const { message_id } = await sendHtml('<b>&lt;3</b>')
  await expect(api.editMessageText(7, message_id, '<3')).rejects.toThrow('not modified')
  await api.editMessageText(7, message_id, 'b')
  expect(fake.messagesTo(7)).toMatchObject([{ id: message_id, text: 'b' }])
})

test('holds a poll until an update comes, and repeats it until it is acknowledged', async () => {
  const waiting = api.getUpdates({ timeout: 50 })
  await fake.until(() => fake.callsTo('getUpdates').length)
  const update = fake.updates.text(ZOE, '/start')
  fake.push(update)
  expect(await waiting).toEqual([update])
  expect(await api.getUpdates()).toEqual([update])
  expect(await api.getUpdates({ offset: update.update_id + 1 })).toEqual([])
})

test('refuses getUpdates while a webhook is set', async () => {
  await api.setWebhook('https://a.test')
  await expect(api.getUpdates()).rejects.toMatchObject({ error_code: 409 })
})

test('can be down, flooded, blocked, or upgrade a group', async () => {
  fake.setDown(true)
  await expect(sendHtml('a')).rejects.toThrow('Network request')
  fake.setDown(false)
  fake.flood(9)
  await expect(sendHtml('a')).rejects.toMatchObject({ parameters: { retry_after: 9 } })
  fake.block(7)
  await expect(sendHtml('a')).rejects.toMatchObject({ error_code: 403 })
  fake.upgradeToSupergroup(-7, -1007)
  await expect(api.sendMessage(-7, 'a')).rejects.toMatchObject({
    parameters: { migrate_to_chat_id: -1007 },
  })
})

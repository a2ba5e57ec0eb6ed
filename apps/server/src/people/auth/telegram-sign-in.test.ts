import { addMs, DAY, MINUTE, SECOND } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { signInitData } from '../../testing/fake-bot-api.ts'
import { MONDAY } from '../../testing/fakes.ts'
import { ALINE, BOB, createBotApp, ZOE } from '../../testing/telegram.ts'
import { codeOf, createTestApp, race, refusalOf } from '../../testing/test-app.ts'

// From aiogram's tests, for the token 42:TEST.
const PUBLISHED =
  'auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803'

const now = new Date(MONDAY)
const valid = signInitData(ZOE, now)

test('accepts the published launch data, which the fake signs alike', async () => {
  const { app } = await createBotApp()
  app.clock.set(new Date(1_650_385_342_000))
  const { token } = await app.visitor.auth.telegram.mutate({ initData: PUBLISHED })
  expect(await app.client(token).account.me.query()).toMatchObject({ firstName: 'Test' })
  const ours = signInitData({ id: 42, first_name: 'Test' }, app.clock.now(), { query_id: 'test' })
  expect(ours.slice(-64)).toBe(PUBLISHED.slice(-64))
})

test.each([
  ['a photo', signInitData(ZOE, now, { user: '{"id":7,"first_name":"Zoé","photo_url":"a:\\/b"}' })],
  ['a signature', signInitData(ZOE, now, { signature: 'a-b_c', start_param: 'quiz' })],
  ['no query_id', valid],
  ['an age of exactly 24 h', signInitData(ZOE, addMs(now, -DAY))],
  ['a clock a minute ahead', signInitData(ZOE, addMs(now, MINUTE))],
])('signs in from launch data with %s', async (_, initData) => {
  const { app } = await createBotApp()
  const { token } = await app.visitor.auth.telegram.mutate({ initData })
  expect(await app.client(token).wallet.summary.query()).toMatchObject({ freeQuizzesLeft: 10 })
})

test.each([
  ['Zoé + & = %', 'Zoé + & = %'],
  ['\u0000 ', 'Joueur'],
  ['🏆'.repeat(32), '🏆'.repeat(30)],
])('stores the name %j as %j', async (first_name, firstName) => {
  const api = await (await createBotApp()).signIn({ id: 2 ** 52 - 1, first_name })
  expect(await api.account.me.query()).toMatchObject({ firstName })
})

test.each([
  ['empty', ''],
  ['not a query string', '%%%'],
  ['unsigned', valid.replace(/&hash=.*/, '')],
  ['signed with a short hash', valid.slice(0, -1)],
  ['signed for another bot', signInitData(ZOE, now, {}, '43:OTHER')],
  ['altered', valid.replace(String(ZOE.id), String(ALINE.id))],
  ['given a second user', `user=${encodeURIComponent(JSON.stringify(ALINE))}&${valid}`],
  ['expired', signInitData(ZOE, addMs(now, -DAY - SECOND))],
  ['dated in the future', signInitData(ZOE, addMs(now, 6 * MINUTE))],
  ['undated', signInitData(ZOE, now, { auth_date: 'hier' })],
  ['about nobody', signInitData(ZOE, now, { user: '{}' })],
])('answers 401 to launch data that is %s', async (_, initData) => {
  const { app } = await createBotApp()
  expect(await refusalOf(app.visitor.auth.telegram.mutate({ initData }))).toEqual({
    status: 401,
    appCode: 'INIT_DATA_INVALID',
    message: expect.stringContaining('rouvrez Champion Quiz depuis le bot'),
  })
  expect(await app.db.user.count()).toBe(0)
})

test('refuses all launch data when there is no bot', async () => {
  const app = await createTestApp()
  const initData = signInitData(ZOE, now, {}, '')
  expect(await codeOf(app.visitor.auth.telegram.mutate({ initData }))).toBe('INIT_DATA_INVALID')
})

test('opens each Telegram user’s own wallet', async () => {
  const bot = await createBotApp()
  await bot.player(ZOE, { balance: 700 })
  expect(await (await bot.signIn(ZOE)).wallet.summary.query()).toMatchObject({ balance: 700 })
  expect(await (await bot.signIn(BOB)).wallet.summary.query()).toMatchObject({ balance: 0 })
})

test('makes one account from first launches at the same moment', async () => {
  const bot = await createBotApp()
  expect(await race(Array.from({ length: 10 }, () => bot.signIn(ZOE)))).toEqual({ ok: 10 })
  expect(await bot.app.db.user.count()).toBe(1)
})

test('never opens the desk, even to an admin', async () => {
  const bot = await createBotApp()
  await bot.player(ALINE)
  const api = await bot.signIn(ALINE)
  expect(await codeOf(api.admin.outbox.failed.query())).toBe('ADMIN_ONLY')
})

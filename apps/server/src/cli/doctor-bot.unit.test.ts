import { afterEach, beforeEach, expect, test } from 'vitest'
import { parseConfig } from '../platform/config.ts'
import { type FakeBotApi, startFakeBotApi } from '../testing/fake-bot-api.ts'
import { examineBot } from './doctor-bot.ts'

const SETTINGS = {
  PUBLIC_URL: 'https://quiz.example.test',
  TELEGRAM_WEBHOOK_SECRET: 'secret',
  TELEGRAM_CHANNEL: '@chaine',
  ADMIN_CHAT_ID: '-500',
  ADMIN_TELEGRAM_IDS: '11,12',
}

let fake: FakeBotApi
beforeEach(async () => {
  fake = await startFakeBotApi()
  fake.state.webhook.url = 'https://quiz.example.test/telegram/webhook'
})
afterEach(() => fake.close())

async function problems(env = {}) {
  const findings = await examineBot(parseConfig({ ...SETTINGS, ...fake.env, ...env }))
  return findings.flatMap(({ subject, state, fix }) => (fix ? `${subject}: ${state}. ${fix}` : []))
}

const setMember = (key: string, member: object) => fake.state.members.set(key, member)

test('finds nothing wrong with a full set-up, and only reads', async () => {
  fake.state.webhook.last_error_message = 'Long since solved'
  expect(await problems()).toEqual([])
  expect(fake.calls.filter(({ method }) => !method.startsWith('get'))).toEqual([])
})

test('accepts polling, a private admin chat, and no channel or admin chat', async () => {
  fake.state.webhook.url = ''
  const polling = { TELEGRAM_WEBHOOK_SECRET: '' }
  expect(await problems({ ...polling, ADMIN_CHAT_ID: '11' })).toEqual([])
  expect(await problems({ ...polling, ADMIN_CHAT_ID: '', TELEGRAM_CHANNEL: '' })).toEqual([])
})

test.each([
  [{ BOT_TOKEN: '42:WRONG' }, /^Bot token: .*Unauthorized.*BotFather/],
  [{ PUBLIC_URL: 'http://quiz.example.test' }, /^HTTPS: .*set PUBLIC_URL/],
  [{ TELEGRAM_WEBHOOK_SECRET: '' }, /^Webhook: .*need none.*restart/],
  [{ PUBLIC_URL: 'https://quiz.example.test:3000' }, /^Webhook: .*443, 80, 88, 8443.*port 3000/],
  [{ ADMIN_TELEGRAM_IDS: '' }, /^ADMIN_TELEGRAM_IDS: nobody.*\/id/],
  [{ ADMIN_CHAT_ID: '13' }, /^ADMIN_TELEGRAM_IDS: nobody/],
])('says how to fix the settings %j', async (env, problem) => {
  expect((await problems(env))[0]).toMatch(problem)
})

test.each<[string, () => unknown, RegExp]>([
  ['Telegram unreachable', () => fake.setDown(true), /^Bot token: Network.*TELEGRAM_API_ROOT/],
  ['no Main Mini App', () => (fake.state.profile.has_main_web_app = false), /Configure Mini App/],
  ['no webhook', () => (fake.state.webhook.url = ''), /^Webhook: Telegram has no webhook/],
  [
    'a failing webhook',
    () => Object.assign(fake.state.webhook, { pending_update_count: 3, last_error_message: 'SSL' }),
    /^Webhook: .*\(SSL\).*certificate/,
  ],
  ['an unknown admin chat', () => fake.state.unknownChats.add('-500'), /^Admin chat: .*\/id/],
  ['a supergroup', () => fake.upgradeToSupergroup(-500, -1005), /ADMIN_CHAT_ID=-1005/],
  [
    'a bot that left',
    () => setMember('-500:42', { status: 'left' }),
    /^Admin chat: .*cannot write/,
  ],
  [
    'a muted bot',
    () => setMember('-500:42', { status: 'restricted', is_member: true }),
    /^Admin chat: .*cannot write/,
  ],
  [
    'an absent admin',
    () => setMember('-500:12', { status: 'left' }),
    /not in the admin chat: 12\./,
  ],
  [
    'a bot that is a plain member of the group',
    () => setMember('-500:42', { status: 'member' }),
    /^ADMIN_TELEGRAM_IDS: the bot is not an administrator.*Make the bot an administrator/,
  ],
  ['an unknown channel', () => fake.state.unknownChats.add('@chaine'), /^Channel: .*not found/],
  [
    'no right to post',
    () => setMember('@chaine:42', { status: 'administrator', can_post_messages: false }),
    /^Channel: .*right to post/,
  ],
])('says how to fix %s', async (_, spoil, problem) => {
  spoil()
  expect(await problems()).toEqual([expect.stringMatching(problem)])
})

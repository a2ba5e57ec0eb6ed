import { expect, test } from 'vitest'
import { addQuestions, RIGHT } from '../../testing/factories.ts'
import {
  ALINE,
  BOB,
  type BotApp,
  CHANNEL,
  createBotApp,
  SITE,
  ZOE,
} from '../../testing/telegram.ts'
import { remindOfChallenge } from './daily-messages.ts'

/** Two servers run the job. The time is UTC, an hour behind Kinshasa. */
async function runAt({ app, deliver }: BotApp, job: string, instant: string) {
  app.clock.set(`2027-03-${instant}:00Z`)
  await Promise.all([app.runJobs(job), app.runJobs(job)])
  await deliver()
}

async function withPractice(count: number, env = {}) {
  const bot = await createBotApp(env)
  await addQuestions(bot.app, count, { pool: 'practice' })
  return bot
}

test('posts one quiz poll a day from noon, outside the day’s challenge', async () => {
  const bot = await withPractice(6)
  await runAt(bot, 'poll', '01T10:59')
  expect(bot.fake.messagesTo(CHANNEL)).toEqual([])
  await runAt(bot, 'poll', '01T11:00')
  await runAt(bot, 'poll', '01T20:00')
  expect(bot.fake.messagesTo(CHANNEL)).toHaveLength(1)

  const { text, params } = bot.fake.lastMessageTo(CHANNEL)
  expect(params.options[params.correct_option_ids[0]].text).toBe(RIGHT)
  const { questions } = await (await bot.player(ZOE)).api.practice.challenge.query()
  expect(questions.map(({ question }) => question)).not.toContain(text)
  await runAt(bot, 'poll', '02T11:00')
  expect(bot.fake.messagesTo(CHANNEL)).toHaveLength(2)
})

test('never posts a question that can win money', async () => {
  const bot = await createBotApp()
  await addQuestions(bot.app, 6, { pool: 'prize' })
  await addQuestions(bot.app, 6, { pool: 'contest' })
  await runAt(bot, 'poll', '01T11:00')
  expect(bot.fake.callsTo('sendPoll')).toEqual([])
})

test('posts no poll without a channel', async () => {
  const bot = await withPractice(1, { TELEGRAM_CHANNEL: '' })
  await runAt(bot, 'poll', '01T11:00')
  expect(bot.fake.calls).toEqual([])
})

test.each([
  ['a long question', { text: 'a'.repeat(301) }, []],
  ['a long option', { options: [RIGHT, 'a'.repeat(101), 'b', 'c'] }, []],
  ['a long explanation', { explanation: 'a'.repeat(201) }, [undefined]],
  ['an explanation on four lines', { explanation: 'a\nb\nc\nd' }, ['a b c d']],
])('keeps within a poll’s limits given %s', async (_, data, explanations) => {
  const bot = await withPractice(1)
  await bot.app.db.question.updateMany({ data })
  await runAt(bot, 'poll', '01T11:00')
  expect(bot.fake.callsTo('sendPoll').map(({ params }) => params.explanation)).toEqual(explanations)
})

test('reminds once, from 17:00, those who asked and have not done the challenge', async () => {
  const bot = await withPractice(5)
  await bot.player(ZOE, { wantsDailyReminder: true })
  await bot.player(ALINE)
  const { api } = await bot.player(BOB, { wantsDailyReminder: true })
  const { day } = await api.practice.challenge.query()
  for (let position = 1; position <= 5; position++)
    await api.practice.answerChallenge.mutate({ day, position, choice: 0 })

  await runAt(bot, 'challenge-reminder', '01T15:59')
  expect(bot.fake.state.messages).toEqual([])
  await runAt(bot, 'challenge-reminder', '01T16:00')
  await runAt(bot, 'challenge-reminder', '01T18:00')
  expect(bot.fake.state.messages).toMatchObject([
    { chatId: String(ZOE.id), buttons: [{ web_app: { url: `${SITE}/defi` } }] },
  ])
})

test('reminds a crowd in steps, each player once, though a server stops between two', async () => {
  const { app } = await withPractice(5)
  app.clock.set('2027-03-01T16:00:00Z')
  await app.db.user.createMany({
    data: Array.from({ length: 1500 }, (_, n) => ({
      firstName: 'Zoé',
      lastName: 'Mbuyi',
      telegramId: String(1000 + n),
      wantsDailyReminder: true,
      freeQuizzesLeft: 0,
      createdAt: app.clock.now(),
    })),
  })
  await remindOfChallenge(app.deps)
  expect(await app.db.outboxMessage.count()).toBe(1000)
  await Promise.all([app.runJobs('challenge-reminder'), app.runJobs('challenge-reminder')])
  expect(await app.db.outboxMessage.count()).toBe(1500)
  expect(await app.db.outboxMessage.groupBy({ by: 'lane' })).toHaveLength(1500)
})

test('sends no reminder when there is no challenge', async () => {
  const bot = await withPractice(4)
  await bot.player(ZOE, { wantsDailyReminder: true })
  await runAt(bot, 'challenge-reminder', '01T16:00')
  expect(bot.fake.state.messages).toEqual([])
})

import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { addQuestions, createPlayer, RIGHT } from '../../testing/factories.ts'
import { type Api, codeOf, createTestApp, race } from '../../testing/test-app.ts'

const day = '2027-03-01'

async function setUp(questions = 10) {
  const app = await createTestApp()
  await addQuestions(app, questions, { pool: 'practice' })
  const { api } = await createPlayer(app)
  const answer = (position: number, choice = 0) =>
    api.practice.answerChallenge.mutate({ day, position, choice })
  return { app, api, answer }
}

/** Answers today's first `count` questions right, and returns the streak. */
async function takeChallenge(api: Api, count = 5) {
  const challenge = await api.practice.challenge.query()
  for (const [index, { options }] of challenge.questions.slice(0, count).entries()) {
    const choice = options.indexOf(RIGHT)
    await api.practice.answerChallenge.mutate({ day: challenge.day, position: index + 1, choice })
  }
  return (await api.practice.today.query()).streak
}

describe('the daily challenge', () => {
  test('is the same five for all who open it at once, and five others the next day', async () => {
    const { app, api } = await setUp()
    const players = await Promise.all(Array.from({ length: 6 }, () => createPlayer(app)))

    const seen = await Promise.all(players.map((player) => player.api.practice.challenge.query()))
    app.clock.advance(DAY)
    const next = await api.practice.challenge.query()

    for (const challenge of seen) expect(challenge).toEqual(seen[0])
    expect(new Set([...seen[0]!.questions, ...next.questions].map(({ id }) => id)).size).toBe(10)
  })

  test('waits for the practice pool to hold five questions', async () => {
    const { app, api, answer } = await setUp(4)

    expect((await api.practice.challenge.query()).questions).toEqual([])
    expect(await codeOf(answer(1))).toBe('QUESTION_NOT_OPEN')

    await addQuestions(app, 1, { pool: 'practice' })
    expect((await api.practice.challenge.query()).questions).toHaveLength(5)
  })

  test('counts only the first answer to a question, even when tapped at once', async () => {
    const { app, api, answer } = await setUp()
    await answer(1, 2)

    expect((await answer(1, 3)).choices).toEqual([2])
    expect(await race([0, 1, 2, 3, 0, 1].map((choice) => answer(2, choice)))).toEqual({ ok: 6 })

    expect((await api.practice.challenge.query()).choices).toHaveLength(2)
    expect(await app.db.practiceAnswer.count()).toBe(2)
  })

  test('refuses a question ahead, a choice that is not offered, and a day that is over', async () => {
    const { app, answer } = await setUp()

    expect(await codeOf(answer(2))).toBe('QUESTION_NOT_OPEN')
    expect(await codeOf(answer(1, 4))).toBe('CHOICE_OUT_OF_RANGE')
    app.clock.set('2027-03-01T22:59:59.999Z')
    expect((await answer(1)).choices).toEqual([0])
    app.clock.advance(1)
    expect(await codeOf(answer(2))).toBe('CHALLENGE_OVER')
  })

  test('counts in the statistics, and earns no money or ranking points', async () => {
    const { app, api } = await setUp()

    await takeChallenge(api)

    expect(await api.statistics.mine.query()).toMatchObject({ right: 5, streak: 1, plays: 0 })
    expect(await app.db.ledgerEntry.count()).toBe(0)
    expect(await app.db.rankingScore.count()).toBe(0)
  })

  test('a streak grows daily, lasts through today, and ends with a day left unfinished', async () => {
    const { app, api } = await setUp()
    const streaks = []

    for (const answered of [5, 5, 4, 0, 5]) {
      streaks.push(await takeChallenge(api, answered))
      app.clock.advance(DAY)
    }

    expect(streaks).toEqual([1, 2, 2, 0, 1])
  })
})

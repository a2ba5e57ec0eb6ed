import { describe, expect, test } from 'vitest'
import { openContest } from '../../testing/contests.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  finishPlay,
  playQuiz,
  startPlay,
  wrongChoice,
} from '../../testing/factories.ts'
import { changeSettings, movesOf, openQuiz, PAYING, warmPool } from '../../testing/plays.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf, race, refusalOf, type TestApp } from '../../testing/test-app.ts'

const createPlayers = (app: TestApp, count: number, columns = {}) =>
  Promise.all(Array.from({ length: count }, () => createPlayer(app, columns)))

describe('the ceiling on prizes at stake', () => {
  test('gives 25 trials that start at once their share of it, and paid plays the rest', async () => {
    const { app } = await openQuiz()
    const startAll = async (columns = {}) => {
      const players = await createPlayers(app, 25, columns)
      await warmPool(app)
      return race(players.map(({ token }) => startPlay(app.viaAnotherServer(token))))
    }

    expect(await startAll()).toEqual({ ok: 20, SERVER_BUSY: 5 })
    expect(await startAll(PAYING)).toEqual({ ok: 20, SERVER_BUSY: 5 })
  })

  test('lets one of two starts have the last place', async () => {
    const { app } = await openQuiz()
    await changeSettings(app, { maxPrizesAtStake: 5000 })
    const rivals = await createPlayers(app, 2, PAYING)

    // The first has counted, and is not committed yet, when the second comes.
    const outcomes = await queueUp(
      app,
      'SELECT FROM questions FOR UPDATE',
      rivals.map(
        ({ api }) =>
          () =>
            startPlay(api),
      ),
    )

    expect(outcomes).toEqual(['ok', 'SERVER_BUSY'])
  })

  test.each(['a wrong answer', 'an expired question'])(
    'charges nothing past it, and makes room at %s',
    async (cause) => {
      const { app, api } = await openQuiz(PAYING)
      await changeSettings(app, { maxPrizesAtStake: 5000 })
      const late = await createPlayer(app, PAYING)
      const { playId, question } = await startPlay(api)
      app.clock.advance(18_000)

      expect(await refusalOf(startPlay(late.api))).toMatchObject({
        appCode: 'SERVER_BUSY',
        status: 429,
      })
      expect(await movesOf(late.api)).toEqual([])
      if (cause === 'an expired question') app.clock.advance(1)
      else await api.quiz.answer.mutate({ playId, position: 1, choice: wrongChoice(question) })
      await startPlay(late.api)
      expect(await movesOf(late.api)).toEqual(['fee -200'])
    },
  )

  test('holds a day to the budget plus itself, even if answers are stored late', async () => {
    const { app } = await openQuiz()
    await changeSettings(app, { dailyPrizeBudget: 5000, maxPrizesAtStake: 10_000 })
    const started = []
    for (const { api } of await createPlayers(app, 6, PAYING)) {
      const open = await startPlay(api).catch(() => null)
      if (open) started.push({ api, open, at: app.clock.now() })
      app.clock.advance(10_000)
    }

    for (const { api, open, at } of started) {
      app.clock.set(at)
      await finishPlay(api, open)
    }
    expect((await app.db.play.aggregate({ _sum: { reward: true } }))._sum.reward).toBe(15_000)
  })

  test('is off with the budget', async () => {
    const { app, api } = await openQuiz()
    await changeSettings(app, { maxPrizesAtStake: 0 })
    expect(await codeOf(startPlay(api))).toBe('SERVER_BUSY')
    await changeSettings(app, { dailyPrizeBudget: null })
    expect((await startPlay(api)).question.position).toBe(1)
  })

  test('leaves room for one trial of any reward until it is set', async () => {
    const { app, api } = await openQuiz()
    await changeSettings(app, { quizReward: 300_000 })
    expect((await startPlay(api)).question.position).toBe(1)
  })
})

test('the desk shows the worst day, with contests and reports beside it', async () => {
  const { app } = await openContest()
  await addQuestions(app, 10)
  const desk = (await createAdmin(app)).api.admin
  const { api } = await createPlayer(app)
  for (const playId of [await playQuiz(api, 4), await playQuiz(api, 4)])
    await api.reports.send.mutate({ playId, position: 5, comment: 'Erreur' })
  const [report] = await desk.reports.list.query()
  await desk.reports.settle.mutate({ id: report!.id, decision: 'acceptChoice' })

  expect(await desk.prizes.worstDay.query()).toMatchObject({
    prizePlays: 300_000,
    contests: 50 * 9000,
    upheldToday: 5000,
    openReports: 5000,
    isCeilingTooLow: false,
  })
  await desk.settings.update.mutate({ maxPrizesAtStake: 9000 })
  expect(await desk.prizes.worstDay.query()).toMatchObject({
    prizePlays: 109_000,
    isCeilingTooLow: true,
  })
  await desk.settings.update.mutate({ dailyPrizeBudget: null })
  expect((await desk.prizes.worstDay.query()).prizePlays).toBeNull()
})

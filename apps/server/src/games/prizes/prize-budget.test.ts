import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  createAdmin,
  createPlayer,
  finishPlay,
  playQuiz,
  startPlay,
} from '../../testing/factories.ts'
import {
  changeSettings,
  markAsStarter,
  movesOf,
  openQuiz,
  PAYING,
  startPaidPlay,
  subjectsSentTo,
} from '../../testing/plays.ts'
import { codeOf, PRODUCTION } from '../../testing/test-app.ts'

describe('the daily budget', () => {
  test('stops new plays until midnight in Kinshasa, and pays those under way in full', async () => {
    const { app, api, player } = await openQuiz(PAYING)
    const [winner, late] = [await createPlayer(app, PAYING), await createPlayer(app, PAYING)]
    await changeSettings(app, { dailyPrizeBudget: 5000 })
    const underWay = await startPlay(api)
    await playQuiz(winner.api)

    expect(await late.api.quiz.status.query()).toMatchObject({
      budgetLeft: 0,
      refusal: { appCode: 'DAILY_BUDGET_REACHED' },
    })
    expect(await startPlay(api)).toEqual(underWay)
    await finishPlay(api, underWay)
    expect(await player.balance()).toBe(5800)

    app.clock.set('2027-03-01T22:59:59Z')
    expect(await codeOf(startPlay(late.api))).toBe('DAILY_BUDGET_REACHED')
    expect(await movesOf(late.api)).toEqual([])
    app.clock.advance(1000)
    await startPlay(late.api)
    expect(await late.balance()).toBe(800)
  })

  test('leaves half of it to paying players', async () => {
    const { app, api } = await openQuiz({ balance: 200 })
    await changeSettings(app, { dailyPrizeBudget: 10_000 })
    await playQuiz((await createPlayer(app)).api)

    expect(await codeOf(startPlay(api))).toBe('TRIAL_BUDGET_REACHED')
    expect((await api.quiz.status.query()).canPayInstead).toBe(true)
    await finishPlay(api, await startPaidPlay(api))
    expect(await api.wallet.summary.query()).toEqual({ balance: 5000, freeQuizzesLeft: 10 })
  })

  test('alerts the admins once at 80 % and once at 100 %, each day', async () => {
    const { app, api } = await openQuiz(PAYING, { questions: 50 })
    const admin = await createAdmin(app)
    await admin.api.admin.settings.update.mutate({
      dailyPrizeBudget: 25_000,
      dailyWinsPerPlayer: null,
    })
    const alertsAfter = async (wins: number) => {
      for (let won = 0; won < wins; won++) await playQuiz(api)
      await Promise.all([app.runJobs('budget'), app.runJobs('budget')])
      return (await subjectsSentTo(app, admin)).map((subject) => /\d+/.exec(subject)?.[0])
    }

    expect(await alertsAfter(3)).toEqual([])
    expect(await alertsAfter(1)).toEqual(['80'])
    expect(await alertsAfter(1)).toEqual(['80', '100'])
    app.clock.advance(DAY)
    expect(await alertsAfter(0)).toEqual(['80', '100'])
    expect(await alertsAfter(4)).toEqual(['80', '100', '80'])
  })
})

test('three wins end one player’s day, and both caps can be switched off', async () => {
  const { app, api } = await openQuiz()
  for (const score of [5, 4, 5]) await playQuiz(api, score)
  expect(await api.quiz.status.query()).toMatchObject({ winsLeft: 1, refusal: null })
  await playQuiz(api)

  expect(await codeOf(startPlay(api))).toBe('DAILY_WINS_REACHED')
  expect((await api.wallet.summary.query()).freeQuizzesLeft).toBe(6)
  await startPlay((await createPlayer(app)).api)

  await changeSettings(app, { dailyWinsPerPlayer: null, dailyPrizeBudget: null })
  await playQuiz(api)
  expect(await api.quiz.status.query()).toMatchObject({
    balance: 20_000,
    winsLeft: null,
    budgetLeft: null,
  })
})

describe('the pause', () => {
  test('is announced before paying, and lifted with no restart', async () => {
    const { app, api, player } = await openQuiz(PAYING)
    await changeSettings(app, { prizesPaused: true })
    expect((await api.quiz.status.query()).refusal?.appCode).toBe('PRIZES_PAUSED')
    expect(await codeOf(startPlay(api))).toBe('PRIZES_PAUSED')
    await changeSettings(app, { prizesPaused: false })
    await startPlay(api)
    expect(await player.balance()).toBe(800)
  })

  test('holds in production while starter questions pay, until the risk is accepted', async () => {
    const { app, api } = await openQuiz({}, { env: PRODUCTION })
    await markAsStarter(app, 'prize')
    expect(await codeOf(startPlay(api))).toBe('PRIZES_PAUSED')
    await changeSettings(app, { starterRiskAccepted: true })
    expect((await startPlay(api)).question.position).toBe(1)
  })

  test('does not hold for starter questions in demo mode', async () => {
    const { app, api } = await openQuiz()
    await markAsStarter(app, 'prize')
    expect((await startPlay(api)).question.position).toBe(1)
  })
})

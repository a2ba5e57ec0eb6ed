import { DAY, MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import {
  closeContest,
  createEntrant,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { addQuestions, createAdmin, playQuiz } from '../../testing/factories.ts'

test('the last 30 days are replayed under the settings tried, and nothing is saved', async () => {
  const { app, contestId } = await openContest()
  await addQuestions(app, 25)
  const player = await createEntrant(app, contestId, { freeQuizzesLeft: 1, balance: 2000 })
  for (const score of [5, 5, 2, 5]) {
    await playQuiz(player.api, score)
    // The replay takes plays in the order of their start.
    app.clock.advance(MINUTE)
  }
  app.clock.set(SATURDAY.start)
  await playContest(player, contestId)
  await closeContest(app)
  const { economics, settings } = (await createAdmin(app)).api.admin
  const before = await settings.get.query()

  expect(await economics.replay.query()).toMatchObject({
    result: { actual: -23_400, tried: -23_400 },
    worst: { dayOfPlays: 300_000, saturday: 450_000 },
  })
  const tried = { quizReward: 1000, trialReward: 0, dailyWinsPerPlayer: 1, contestPotPercent: 60 }
  expect(await economics.replay.query(tried)).toMatchObject({
    plays: { plays: 4, refused: 2, tried: { fees: 200, prizes: 1000 }, lowestDay: -800 },
    contests: { tried: { fees: 1000, prizes: 600 } },
    result: { actual: -23_400, tried: -400 },
    worst: { saturday: 0 },
  })
  expect((await economics.replay.query({ freeQuizzes: 12 })).plays.tried.fees).toBe(200)
  expect((await economics.replay.query({ dailyPrizeBudget: null })).worst.dayOfPlays).toBeNull()
  expect(await settings.get.query()).toEqual(before)

  app.clock.advance(31 * DAY)
  expect((await (await createAdmin(app)).api.admin.economics.replay.query()).result.actual).toBe(0)
})

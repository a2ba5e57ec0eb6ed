import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { playQuiz } from '../../testing/factories.ts'
import { changeSettings, openQuiz } from '../../testing/plays.ts'
import { createBotApp, ZOE } from '../../testing/telegram.ts'
import { codeOf } from '../../testing/test-app.ts'

test.each([
  [null, 5000],
  [300, 300],
  [0, 0],
])(
  'with a trial reward of %s, a perfect trial wins %i and a paid play the reward',
  async (trialReward, won) => {
    const { app, player, api } = await openQuiz({ freeQuizzesLeft: 1, balance: 200 })
    await changeSettings(app, { trialReward })
    expect(await api.quiz.status.query()).toMatchObject({ reward: won, paidReward: 5000 })

    await playQuiz(api)
    expect(await player.balance()).toBe(200 + won)
    await playQuiz(api)
    expect(await player.balance()).toBe(5000 + won)
  },
)

test('a trial does not start for less than the screen said', async () => {
  const { app, api } = await openQuiz()
  await changeSettings(app, { trialReward: 100 })

  const start = api.quiz.start.mutate({ requestId: randomUUID(), expectedReward: 5000 })

  expect(await codeOf(start)).toBe('PRIZE_LOWERED')
})

test('the bot’s welcome follows it', async () => {
  const { app, type } = await createBotApp()
  await changeSettings(app, { trialReward: 0 })

  expect((await type(ZOE, '/start')).text).toContain('Un essai gratuit ne rapporte pas d’argent.')
})

import { describe, expect, test } from 'vitest'
import { addQuestions, createPlayer, playQuiz } from '../../testing/factories.ts'
import { createTestApp } from '../../testing/test-app.ts'

describe('a prize play', () => {
  test('a perfect trial pays 5000 and scores five points', async () => {
    const app = await createTestApp()
    await addQuestions(app, 10)
    const { api } = await createPlayer(app)

    await playQuiz(api)
    await app.runJobs()

    expect(await api.wallet.summary.query()).toEqual({ balance: 5000, freeQuizzesLeft: 9 })
    expect((await api.wallet.history.query()).items).toMatchObject([
      { type: 'reward', amount: 5000, description: 'Récompense pour un score parfait' },
      { type: 'fee', amount: 0 },
    ])
    expect((await api.ranking.list.query()).me).toEqual({ rank: 1, points: 5 })
  })
})

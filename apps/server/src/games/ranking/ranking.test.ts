import { expect, test } from 'vitest'
import { createPlayer, playQuiz } from '../../testing/factories.ts'
import { openQuiz } from '../../testing/plays.ts'

test('scores of 5, 4, 4 and 3 rank 1, 2, 2 and 4, under a short name or a nickname', async () => {
  const { app, api } = await openQuiz()
  for (const [score, names] of [
    [3, { firstName: 'Zoé', lastName: 'éboma' }],
    [5, { nickname: '<script>' }],
    [4, { firstName: 'Patient', lastName: '' }],
  ] as const) {
    await playQuiz((await createPlayer(app, names)).api, score)
  }
  app.clock.advance(1000)
  await playQuiz(api, 4)

  const { rows, me } = await api.ranking.list.query()
  expect(rows.map(({ rank, name, points, isMe }) => [rank, name, points, isMe])).toEqual([
    [1, '<script>', 5, false],
    [2, 'Patient', 4, false],
    [2, 'Grâce M.', 4, true],
    [4, 'Zoé É.', 3, false],
  ])
  expect(me).toEqual({ rank: 2, points: 4 })
  expect(await app.visitor.ranking.list.query()).toMatchObject({ rows: { length: 4 }, me: null })
})

test('only the first three plays of a Kinshasa day earn points', async () => {
  const { app, api } = await openQuiz()
  app.clock.set('2027-03-01T22:59:59Z')
  for (const score of [1, 0, 2, 5]) await playQuiz(api, score)
  expect((await api.ranking.list.query()).me?.points).toBe(3)

  app.clock.advance(1000)
  await playQuiz(api, 4)
  expect((await api.ranking.list.query()).me?.points).toBe(7)
})

test('the week starts afresh on Monday in Kinshasa, and the all-time ranking goes on', async () => {
  const { app, api } = await openQuiz()
  app.clock.set('2027-03-07T22:59:59Z')
  await playQuiz(api, 4)
  app.clock.advance(1000)
  expect(await api.ranking.list.query()).toEqual({ rows: [], me: null })

  await playQuiz(api, 2)
  expect((await api.ranking.list.query({ period: 'week' })).me?.points).toBe(2)
  expect((await api.ranking.list.query({ period: 'all' })).me?.points).toBe(6)
})

test('a player below the 50 shown still gets their own rank', async () => {
  const { app, api } = await openQuiz()
  for (let ahead = 0; ahead < 52; ahead++) {
    const scoredAt = app.clock.now()
    await app.db.user.create({
      data: {
        firstName: 'Aimé',
        lastName: '',
        freeQuizzesLeft: 0,
        createdAt: scoredAt,
        scores: { create: { period: 'all', points: 9, scoredAt } },
      },
    })
  }
  await playQuiz(api, 1)
  expect(await api.ranking.list.query({ period: 'all' })).toMatchObject({
    rows: { length: 50 },
    me: { rank: 53, points: 1 },
  })
})

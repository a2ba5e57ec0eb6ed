import { DAY, HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { addQuestions, createPlayer, finishPlay, playQuiz, RIGHT } from '../../testing/factories.ts'
import { packOf, practiceAnswer } from '../../testing/question-bank.ts'
import { createTestApp } from '../../testing/test-app.ts'

describe('a player’s statistics', () => {
  test('start empty, whatever others have done', async () => {
    const app = await createTestApp()
    await addQuestions(app, 5)
    await playQuiz((await createPlayer(app)).api)

    const mine = await (await createPlayer(app)).api.statistics.mine.query()

    expect(mine).toMatchObject({ plays: 0, answered: 0, subjects: [], weakestSubject: null })
    expect(mine.days).toHaveLength(14)
  })

  test('add plays and practice up by subject and by Kinshasa day', async () => {
    const app = await createTestApp()
    await addQuestions(app, 10)
    await addQuestions(app, 3, { pool: 'practice', category: 'Logique' })
    const player = await createPlayer(app)
    await playQuiz(player.api, 5)
    app.clock.set('2027-03-01T23:30:00Z')
    await playQuiz(player.api, 3)
    const answers = (await packOf(player, 'Logique')).map((question, index) =>
      practiceAnswer(question, index === 0 ? RIGHT : 'Faux A', HOUR),
    )
    await player.api.practice.record.mutate({ answers })

    const mine = await player.api.statistics.mine.query()

    expect(mine).toMatchObject({
      plays: 2,
      wins: 1,
      answered: 13,
      right: 9,
      practiceAnswers: 3,
      weakestSubject: 'Logique',
      subjects: [
        { category: 'Biologie', answered: 10, right: 8 },
        { category: 'Logique', answered: 3, right: 1 },
      ],
      recentPlays: [
        { score: 3, reward: 0 },
        { score: 5, reward: 5000 },
      ],
    })
    expect(mine.days.slice(-2)).toEqual([
      { day: '2027-03-01', answered: 8, right: 6 },
      { day: '2027-03-02', answered: 5, right: 3 },
    ])
  })

  test('name as weakest only a subject that can be practised', async () => {
    const app = await createTestApp()
    await addQuestions(app, 5)
    const { api } = await createPlayer(app)
    await playQuiz(api, 1)
    expect((await api.statistics.mine.query()).weakestSubject).toBeNull()

    await addQuestions(app, 1, { pool: 'practice' })
    expect((await api.statistics.mine.query()).weakestSubject).toBe('Biologie')
  })

  test('give no contest verdict away before the close, nor do the desk’s tallies', async () => {
    const app = await createTestApp()
    await addQuestions(app, 25, { pool: 'contest' })
    await app.runJobs('contests')
    const { id: contestId, startsAt } = await app.db.contest.findFirstOrThrow()
    const { api } = await createPlayer(app, { balance: 1000 })
    await api.contest.enter.mutate({ contestId })
    app.clock.set(startsAt)
    await finishPlay(api, await api.contest.start.mutate({ contestId }), 4, 'contest')

    await app.runJobs('tallies')
    expect(await api.statistics.mine.query()).toMatchObject({ answered: 0, right: 0 })
    expect(await app.db.questionTally.count()).toBe(0)

    app.clock.advance(DAY)
    await app.runJobs('contests', 'tallies')
    expect(await api.statistics.mine.query()).toMatchObject({ answered: 5, right: 4 })
    expect(await app.db.questionTally.count()).toBe(5)
  })
})

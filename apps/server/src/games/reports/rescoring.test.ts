import { describe, expect, test } from 'vitest'
import { readMigrations } from '../../platform/database/migrate.ts'
import {
  closeContest,
  createEntrant,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { createAdmin, playQuiz, startPlay } from '../../testing/factories.ts'
import { openQuiz, PAYING } from '../../testing/plays.ts'
import { type Api, codeOf, type TestApp } from '../../testing/test-app.ts'

async function report(app: TestApp, api: Api, playId: string, decision: 'uphold' | 'acceptChoice') {
  await api.reports.send.mutate({ playId, position: 5, comment: 'Erreur' })
  const { reports } = (await createAdmin(app)).api.admin
  await reports.settle.mutate({ id: (await reports.list.query())[0]!.id, decision })
}

/** The score, as each screen has it. */
async function scoresOf(api: Api, playId: string, kind: 'quiz' | 'contest' = 'quiz') {
  const { score, questions } = await api[kind].review.query({ playId })
  return {
    review: score,
    verdicts: questions.filter(({ verdict }) => verdict === 'correct').length,
    week: (await api.ranking.list.query({ period: 'week' })).me?.points,
    allTime: (await api.ranking.list.query({ period: 'all' })).me?.points,
    statistics: (await api.statistics.mine.query()).right,
  }
}

const everywhere = (score: number) => ({
  review: score,
  verdicts: score,
  week: score,
  allTime: score,
  statistics: score,
})

describe('an accepted answer', () => {
  test.each([4, 3])('on a %i/5 is rescored everywhere', async (score) => {
    const { app, api } = await openQuiz(PAYING)
    const playId = await playQuiz(api, score)
    await report(app, api, playId, 'acceptChoice')

    expect(await scoresOf(api, playId)).toEqual(everywhere(score + 1))
    expect((await api.quiz.review.query({ playId })).questions[4]).toMatchObject({
      wasAccepted: true,
    })
  })

  test('in a contest is rescored too', async () => {
    const { app, contestId } = await openContest()
    const entrant = await createEntrant(app, contestId)
    app.clock.set(SATURDAY.start)
    const playId = await playContest(entrant, contestId, 4)
    await closeContest(app)
    await report(app, entrant.api, playId, 'acceptChoice')

    expect(await scoresOf(entrant.api, playId, 'contest')).toEqual(everywhere(5))
    expect((await entrant.api.contest.board.query()).lastResult).toMatchObject({
      score: 5,
      outcome: 'won',
    })
  })

  test('earns no point on a play outside the ranking', async () => {
    const { app, api } = await openQuiz()
    for (const score of [1, 0, 0]) await playQuiz(api, score)
    await report(app, api, await playQuiz(api, 4), 'acceptChoice')

    expect((await api.ranking.list.query()).me?.points).toBe(1)
  })

  test('that release 0.1.1 left unscored is rescored by the migration', async () => {
    const { app, api } = await openQuiz(PAYING)
    const playId = await playQuiz(api, 4)
    await api.reports.send.mutate({ playId, position: 5, comment: 'Erreur' })
    await app.db.questionReport.updateMany({ data: { status: 'upheld', isChoiceAccepted: true } })
    const { sql } = readMigrations().find(({ name }) => name.endsWith('requests_and_prizes'))!

    await app.pool.query(sql.slice(sql.indexOf('WITH accepted AS')))

    expect(await scoresOf(api, playId)).toEqual(everywhere(5))
  })
})

test('a stake that a report gave back no longer counts as spent', async () => {
  const { app, api } = await openQuiz({ ...PAYING, spendingLimit: 200 })
  const playId = await playQuiz(api, 3)
  expect(await codeOf(startPlay(api))).toBe('SPENDING_LIMIT_REACHED')

  await report(app, api, playId, 'uphold')

  expect(await api.limits.get.query()).toMatchObject({ spentToday: 0, staked: 0 })
  await startPlay(api)
  expect(await api.limits.get.query()).toMatchObject({ spentToday: 200, staked: 200 })
})

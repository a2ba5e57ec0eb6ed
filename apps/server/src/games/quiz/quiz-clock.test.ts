import { MINUTE, SECOND } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { finishPlay, rightChoice, startPlay, wrongChoice } from '../../testing/factories.ts'
import {
  answerRight,
  breakDownFor,
  movesOf,
  openQuiz,
  PAYING,
  serveFor,
} from '../../testing/plays.ts'
import { type Api, codeOf } from '../../testing/test-app.ts'

const answer = (
  api: Api,
  { playId, question }: Awaited<ReturnType<typeof startPlay>>,
  choice: number | null = rightChoice(question),
) => api.quiz.answer.mutate({ playId, position: question.position, choice })

describe('the clock', () => {
  test.each([
    [0, 18_000, 'correct'],
    [0, 18_001, 'timeout'],
    [1, 0, 'correct'],
    [1, 19_500, 'correct'],
    [1, 19_501, 'timeout'],
  ])('after %i questions, a right answer %i ms later is judged %s', async (done, ms, verdict) => {
    const { app, api } = await openQuiz()
    const open = await answerRight(api, await startPlay(api), done)
    app.clock.advance(ms)
    expect((await answer(api, open)).verdict).toBe(verdict)
  })

  test('no choice is a timeout, and shows the right answer', async () => {
    const { api } = await openQuiz()
    const open = await startPlay(api)
    expect(await answer(api, open, null)).toMatchObject({
      verdict: 'timeout',
      correctChoice: rightChoice(open.question),
      next: { position: 2 },
    })
  })

  test('reloading twice on question 3 keeps the question, the score and one fee', async () => {
    const { api } = await openQuiz(PAYING)
    const open = await answerRight(api, await startPlay(api), 2)
    expect(await api.quiz.current.query()).toEqual(open)
    expect(await startPlay(api)).toEqual(open)
    await finishPlay(api, open)
    expect(await movesOf(api)).toEqual(['fee -200', 'reward 5000'])
    expect(await api.quiz.current.query()).toBeNull()
  })

  test('a reload gets what is left of the pause, then of the question, without the grace', async () => {
    const { app, api } = await openQuiz()
    await answerRight(api, await startPlay(api), 1)
    for (const [ms, startsInMs, remainingMs] of [
      [1000, 500, 15_000],
      [8500, 0, 7000],
      [8000, 0, 0],
    ] as const) {
      app.clock.advance(ms)
      expect((await api.quiz.current.query())?.question).toMatchObject({
        position: 2,
        startsInMs,
        remainingMs,
      })
    }
  })

  test.each([18_001, 20 * SECOND, 9 * MINUTE])(
    'coming back after %i ms loses one question, and the next has all its time',
    async (ms) => {
      const { app, api } = await openQuiz()
      const first = await startPlay(api)
      app.clock.advance(ms)
      await app.runJobs('idle-plays')

      const open = (await api.quiz.current.query())!
      expect(open.question).toMatchObject({ position: 2, remainingMs: 15_000 })
      expect((await answer(api, first)).verdict).toBe('timeout')
      const playId = await finishPlay(api, open)
      expect(await api.quiz.review.query({ playId })).toMatchObject({ score: 4, reward: 0 })
    },
  )

  test.each(['the job', 'a reload'])(
    '%s closes a play idle for ten minutes with the score it has',
    async (closer) => {
      const { app, api } = await openQuiz(PAYING)
      const { playId } = await answerRight(api, await startPlay(api), 2)
      app.clock.advance(10 * MINUTE + 1500)
      if (closer === 'the job') await app.runJobs('idle-plays')
      else await api.quiz.current.query()

      const review = await api.quiz.review.query({ playId })
      expect(review.questions.map(({ verdict }) => verdict)).toEqual([
        'correct',
        'correct',
        'timeout',
      ])
      expect((await api.ranking.list.query()).me?.points).toBe(2)
      expect(await codeOf(api.quiz.answer.mutate({ playId, position: 4, choice: 0 }))).toBe(
        'QUESTION_NOT_OPEN',
      )
      expect(await movesOf(api)).toEqual(['fee -200'])
    },
  )
})

describe('an outage', () => {
  test.each(['before', 'after'])(
    'refunds the fee once and earns nothing, for an answer that comes %s the next beat',
    async (moment) => {
      const { app, api } = await openQuiz(PAYING)
      const open = await answerRight(api, await startPlay(api), 4)
      await breakDownFor(app, MINUTE)
      if (moment === 'after') await app.runJobs('heartbeat')

      const reply = await answer(api, open)
      expect(reply).toMatchObject({ next: null, result: { reward: 0, isRefunded: true } })
      expect(await answer(api, open)).toEqual(reply)
      expect(await movesOf(api)).toEqual(['fee -200', 'refund 200'])
      expect((await api.ranking.list.query()).me).toBeNull()
      expect((await api.limits.get.query()).spentToday).toBe(0)
    },
  )

  test('gives the trial back to a player who never returns', async () => {
    const { app, api } = await openQuiz()
    await startPlay(api)
    await breakDownFor(app, 11 * MINUTE)
    await app.runJobs('heartbeat', 'idle-plays')
    expect(await api.quiz.status.query()).toMatchObject({
      balance: 0,
      freeQuizzesLeft: 10,
      rankedPlaysLeft: 3,
      hasRunningPlay: false,
    })
  })

  test.each([
    [16 * SECOND, ['fee -200', 'refund 200']],
    [19 * SECOND, ['fee -200']],
  ])('that begins %i ms into a question leaves %j', async (ms, moves) => {
    const { app, api } = await openQuiz(PAYING)
    const open = await startPlay(api)
    await serveFor(app, ms)
    await breakDownFor(app, MINUTE)
    await answer(api, open)
    expect(await movesOf(api)).toEqual(moves)
  })

  test('does not refund a play that was already lost', async () => {
    const { app, api } = await openQuiz(PAYING)
    const open = await startPlay(api)
    await answer(api, open, wrongChoice(open.question))
    await breakDownFor(app, MINUTE)
    await finishPlay(api, (await api.quiz.current.query())!)
    expect(await movesOf(api)).toEqual(['fee -200'])
  })

  test('does not take the win from a player who still answers in time', async () => {
    const { app, api } = await openQuiz(PAYING)
    const open = await startPlay(api)
    await breakDownFor(app, 10 * SECOND)
    await app.runJobs('heartbeat')
    await finishPlay(api, open)
    expect(await movesOf(api)).toEqual(['fee -200', 'reward 5000'])
  })

  test('a player’s own dropped connection is not refunded, even after an earlier outage', async () => {
    const { app, api } = await openQuiz(PAYING)
    await breakDownFor(app, MINUTE)
    await app.runJobs('heartbeat')
    await answerRight(api, await startPlay(api), 2)
    await serveFor(app, 30 * SECOND)
    await finishPlay(api, (await api.quiz.current.query())!)
    expect(await movesOf(api)).toEqual(['fee -200'])
  })
})

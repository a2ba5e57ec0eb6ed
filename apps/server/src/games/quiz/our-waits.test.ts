import { randomUUID } from 'node:crypto'
import { SECOND } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import type { Deps } from '../../platform/deps.ts'
import { createEntrant, openContest, SATURDAY } from '../../testing/contests.ts'
import { isPostgres } from '../../testing/database.ts'
import { finishPlay, rightChoice, startPlay } from '../../testing/factories.ts'
import {
  answerRight,
  breakDownFor,
  movesOf,
  openQuiz,
  PAYING,
  serveFor,
} from '../../testing/plays.ts'
import { codeOf, type TestApp } from '../../testing/test-app.ts'

/** The next `times` statements that hold `text` each take `ms` of the test's clock. */
function slowDown(app: TestApp, text: string, ms: number, times = 1) {
  for (const lane of ['hot', 'timed'] as const) {
    const run = app.deps[lane]
    app.deps[lane] = (async (statement) => {
      if (statement.text.includes(text) && times-- > 0) await serveFor(app, ms)
      return run(statement)
    }) as Deps['hot']
  }
}

const WHOLE = { remainingMs: 15_000 }

describe('a wait of ours', () => {
  test.each([
    ['storing the answer', 'UPDATE plays', 19_000, 1],
    ['each of several writes', 'UPDATE plays', 4000, 4],
    ['reading the play', 'FROM plays p', 19_000, 1],
    ['checking the sign-in', 'FROM sessions', 19_000, 1],
  ])('while %s leaves the next question all its time', async (_, text, ms, times) => {
    const { app, api } = await openQuiz(PAYING)
    const first = await startPlay(api)
    slowDown(app, text, ms, times)

    const second = await answerRight(api, first, 1)

    expect(second.question).toMatchObject(WHOLE)
    await serveFor(app, second.question.startsInMs + 18_000)
    await finishPlay(api, second)
    expect(await movesOf(api)).toEqual(['fee -200', 'reward 5000'])
  })

  test('gives no more time than it took', async () => {
    const { app, api } = await openQuiz()
    const first = await startPlay(api)
    slowDown(app, 'UPDATE plays', 19_000)
    const { playId, question } = await answerRight(api, first, 1)
    await serveFor(app, 19_501)

    const reply = await api.quiz.answer.mutate({
      playId,
      position: 2,
      choice: rightChoice(question),
    })
    expect(reply.verdict).toBe('timeout')
  })

  test.each([400, 19_000])('of %i ms at the start leaves the first question whole', async (ms) => {
    const { app, api } = await openQuiz(PAYING)
    slowDown(app, 'INSERT INTO plays', ms)
    const open = await startPlay(api)

    expect(open.question).toMatchObject(WHOLE)
    await serveFor(app, 15_000)
    await finishPlay(api, open)
    expect(await movesOf(api)).toEqual(['fee -200', 'reward 5000'])
  })

  test('on a reload gives back the time that was left', async () => {
    const { app, api } = await openQuiz()
    await startPlay(api)
    await serveFor(app, 5000)
    slowDown(app, 'FROM plays p', 20_000)

    for (const reload of [1, 2]) {
      const { question } = (await api.quiz.current.query())!
      expect(question, `reload ${reload}`).toMatchObject({ position: 1, remainingMs: 10_000 })
    }
  })

  test('does not let a resent copy overtake the answer that came in time', async () => {
    const { app, api } = await openQuiz()
    const { playId, question } = await startPlay(api)
    const send = () =>
      api.quiz.answer.mutate({ playId, position: 1, choice: rightChoice(question) })
    const { timed } = app.deps
    let copy: ReturnType<typeof send> | undefined
    app.deps.timed = async (statement) => {
      if (statement.text.includes('UPDATE plays') && !copy) {
        await serveFor(app, 19_000)
        copy = send()
        // Time for the copy to go all the way, were it let through.
        for (let trip = 0; trip < 10; trip++) await api.wallet.summary.query()
      }
      return timed(statement)
    }

    const expected = { verdict: 'correct', next: WHOLE }
    expect(await send()).toMatchObject(expected)
    expect(await copy).toMatchObject(expected)
  })

  test('in a contest is given back too, and the close waits for the play', async () => {
    const { app, contestId } = await openContest()
    const entrant = await createEntrant(app, contestId)
    app.clock.set(SATURDAY.end)
    app.clock.advance(-SECOND)
    slowDown(app, 'INSERT INTO plays', 130 * SECOND)

    const open = await entrant.api.contest.start.mutate({ contestId })
    await app.runJobs('contests')

    expect(open.question).toMatchObject(WHOLE)
    await finishPlay(entrant.api, open, 5, 'contest')
    await app.runJobs('contests')
    expect(await entrant.balance()).toBe(10_000)
  })

  test('that ends in a failure is an outage, though the heartbeat went on', async () => {
    const { app, api, player } = await openQuiz(PAYING)
    const { playId, question } = await startPlay(api)
    const answer = { playId, position: 1, choice: rightChoice(question) }
    const timed = () => Promise.reject(Object.assign(new Error('canceled'), { code: '57014' }))
    app.expectsDamage = true

    const failing = app.viaAnotherServer(player.token, { timed })
    expect(await codeOf(failing.quiz.answer.mutate(answer))).toBe('INTERNAL')
    app.clock.advance(SECOND)
    await serveFor(app, 45 * SECOND)

    await api.quiz.answer.mutate(answer)
    expect(await movesOf(api)).toEqual(['fee -200', 'refund 200'])
  })
})

describe('giving a question up', () => {
  test.each([
    ['while the heartbeat is silent', 6000, false, ['fee -200']],
    ['at its end, while the heartbeat is silent', 15_000, false, ['fee -200']],
    ['with time left after an outage', 6000, true, ['fee -200']],
    ['that an outage has left no time', 16_000, true, ['fee -200', 'refund 200']],
  ])('%s', async (_, ms, hasBeatSince, moves) => {
    const { app, api } = await openQuiz(PAYING)
    const { playId } = await startPlay(api)
    await breakDownFor(app, ms)
    if (hasBeatSince) await app.runJobs('heartbeat')

    await api.quiz.answer.mutate({ playId, position: 1, choice: null })
    expect(await movesOf(api)).toEqual(moves)
  })
})

test.runIf(isPostgres)(
  'answers, the heartbeat and /healthz go on while other work holds every connection',
  async () => {
    const { app, api } = await openQuiz(PAYING)
    const open = await startPlay(api)
    // A sign-in due for renewal writes too.
    await app.db.session.updateMany({ data: { expiresAt: new Date(+app.clock.now() + 60_000) } })
    const held = await Promise.all(
      Array.from({ length: app.pool.options.max }, () => app.pool.connect()),
    )
    try {
      await finishPlay(api, (await api.quiz.current.query()) ?? open)
      await app.runJobs('heartbeat')
      expect((await app.http.request('/healthz')).status).toBe(200)
    } finally {
      for (const client of held) client.release()
    }
    expect(await movesOf(api)).toEqual(['fee -200', 'reward 5000'])
  },
)

test('a start’s requestId is refused with other terms', async () => {
  const { api } = await openQuiz({ balance: 1000 })
  const requestId = randomUUID()
  await finishPlay(api, await api.quiz.start.mutate({ requestId }), 0)

  expect(await codeOf(api.quiz.start.mutate({ requestId, skipTrial: true }))).toBe('REQUEST_REUSED')
})

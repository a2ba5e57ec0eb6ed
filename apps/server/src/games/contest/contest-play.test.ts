import { addMs, MINUTE, SECOND } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { openSession } from '../../people/auth/session.ts'
import {
  balancesOf,
  closeContest,
  createEntrant,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { isPostgres } from '../../testing/database.ts'
import { addQuestions, finishPlay, playQuiz, startPlay } from '../../testing/factories.ts'
import {
  answerRight,
  breakDownFor,
  changeSettings,
  countStatements,
  movesOf,
  serveFor,
  warmPool,
} from '../../testing/plays.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf } from '../../testing/test-app.ts'

/** A contest that has just begun, with two entrants. */
async function beginContest() {
  const { app, contestId } = await openContest()
  const [player, rival] = [await createEntrant(app, contestId), await createEntrant(app, contestId)]
  app.clock.set(SATURDAY.start)
  const start = ({ api } = player) => api.contest.start.mutate({ contestId })
  return { app, contestId, player, rival, api: player.api, start }
}

test('a reload resumes the one attempt with the time really left', async () => {
  const { app, api, start } = await beginContest()
  const { playId, question } = await answerRight(api, await start(), 2, 'contest')
  app.clock.advance(9500)
  expect(await start()).toEqual({
    playId,
    question: { ...question, startsInMs: 0, remainingMs: 7000 },
  })
})

test('tabs that start at once share one attempt', async () => {
  const { app, start } = await beginContest()
  await warmPool(app)
  const opened = await Promise.all(Array.from({ length: 10 }, () => start()))
  expect(opened).toEqual(Array(10).fill(opened[0]))
  expect(await app.db.play.count()).toBe(1)
})

test('a crowd’s starts share their statements, and each keeps its own attempt', async () => {
  const { app, contestId, player, rival, start } = await beginContest()
  const secondPhone = { ...player, api: app.client(await openSession(app.deps, player.id, 'web')) }
  const crowd = [player, rival, secondPhone]
  await Promise.all(crowd.map(({ api }) => api.wallet.summary.query()))
  const { hot } = app.deps
  const waits: boolean[] = []
  app.deps.hot = (statement) => {
    if (statement.text.includes('INSERT INTO plays')) waits.push(!statement.text.includes('SKIP'))
    return hot(statement)
  }

  const opened = await Promise.all(crowd.map((each) => start(each)))

  // One for the three, then the phone that lost its own entry asks alone.
  expect(waits).toEqual([false, true])
  const entries = await app.db.contestEntry.findMany({ where: { contestId } })
  expect(opened.map(({ playId }) => playId)).toEqual(
    crowd.map(({ id }) => entries.find((entry) => entry.userId === id)!.playId),
  )
  expect(await app.db.play.count()).toBe(2)
})

test.runIf(isPostgres)('a locked player holds up no start but their own', async () => {
  const { app, player, rival, start } = await beginContest()
  await Promise.all([player, rival].map(({ api }) => api.wallet.summary.query()))
  const holder = await app.pool.connect()
  await holder.query(`BEGIN; SELECT FROM users WHERE id = '${player.id}' FOR NO KEY UPDATE`)
  const [held, free] = [start(player), start(rival)]
  try {
    expect((await free).question.position).toBe(1)
  } finally {
    await holder.query('ROLLBACK')
    holder.release()
  }
  expect((await held).question.position).toBe(1)
})

test.runIf(isPostgres)('two servers that start one entry at once open one play', async () => {
  const { app, player, start } = await beginContest()
  await player.api.wallet.summary.query()
  const elsewhere = { ...player, api: app.viaAnotherServer(player.token) }
  const starts = [() => start(), () => start(elsewhere)]
  expect(await queueUp(app, 'SELECT FROM contest_entries FOR UPDATE', starts)).toEqual(['ok', 'ok'])
  expect(await app.db.play.count()).toBe(1)
})

test('a start and each answer take three statements, sign-in included', async () => {
  const { api, start } = await beginContest()
  // The first request of a day also renews the sign-in.
  await api.wallet.summary.query()
  const started = await countStatements(() => start())
  const answered = await countStatements(() => finishPlay(api, started.result, 5, 'contest'))
  expect([started.statements, answered.statements]).toEqual([3, 5 * 3])
})

test('a running prize play does not block it, and the quiz procedures refuse it', async () => {
  const { app, api, player, start } = await beginContest()
  await addQuestions(app, 5)
  const prizePlay = await startPlay(api)
  const attempt = await start()
  const { playId } = attempt

  expect(await codeOf(api.quiz.answer.mutate({ playId, position: 1, choice: 0 }))).toBe(
    'PLAY_NOT_FOUND',
  )
  expect(await api.quiz.current.query()).toEqual(prizePlay)
  await finishPlay(api, prizePlay)
  expect(await api.quiz.current.query()).toBeNull()
  await finishPlay(api, attempt, 5, 'contest')
  await closeContest(app)
  expect(await player.balance()).toBe(15_000)
  expect(await codeOf(api.quiz.review.query({ playId }))).toBe('PLAY_NOT_FOUND')
})

test('it stands outside the daily budget, the cap on wins and the three ranked plays', async () => {
  const { app, api, player, rival, contestId } = await beginContest()
  await addQuestions(app, 15)
  for (let wins = 0; wins < 3; wins++) await playQuiz(api)
  await changeSettings(app, { dailyPrizeBudget: 16_000 })
  for (const entrant of [player, rival]) await playContest(entrant, contestId)
  await closeContest(app)

  expect(await balancesOf([player, rival])).toEqual([25_000, 10_000])
  expect(await rival.api.quiz.status.query()).toMatchObject({ budgetLeft: 1000, winsLeft: 3 })
  expect((await api.ranking.list.query()).me?.points).toBe(20)
})

test('each entrant has their own draw, which never comes back to them in a prize play', async () => {
  const { app, api, player, rival, contestId } = await beginContest()
  const plays = [await playContest(player, contestId), await playContest(rival, contestId)]
  await closeContest(app)
  const textsOf = async ({ api }: typeof player, playId: string) =>
    (await api.contest.review.query({ playId })).questions.map(({ text }) => text)
  const seen = await textsOf(player, plays[0]!)
  expect(await textsOf(rival, plays[1]!)).not.toEqual(seen)

  await app.db.question.updateMany({ where: { text: { in: seen } }, data: { pool: 'prize' } })
  expect(await codeOf(startPlay(api))).toBe('NOT_ENOUGH_QUESTIONS')
})

test('a subject excluded during the contest leaves a draw among the other questions', async () => {
  const { app, api, player, contestId } = await beginContest()
  const kept = await app.db.question.findMany({ where: { contestId }, take: 5 })
  await app.db.question.updateMany({
    where: { id: { in: kept.map(({ id }) => id) } },
    data: { category: 'Histoire', categoryKey: 'histoire' },
  })
  await changeSettings(app, { excludedCategories: ['biologie'] })
  const playId = await playContest(player, contestId)
  await closeContest(app)

  const { questions } = await api.contest.review.query({ playId })
  expect(questions.map(({ text }) => text).sort()).toEqual(kept.map(({ text }) => text).sort())
})

test('a play started at the last instant finishes, however slowly, before results are drawn', async () => {
  const { app, api, player, rival, start } = await beginContest()
  app.clock.set(addMs(new Date(SATURDAY.end), -1))
  let open = await start()
  await answerRight(rival.api, await start(rival), 3, 'contest')
  while (open.question) {
    app.clock.advance(open.question.startsInMs + 18 * SECOND)
    await app.runJobs('contests')
    open = await answerRight(api, open, 1, 'contest')
  }
  expect(await player.balance()).toBe(0)

  app.clock.advance(30 * SECOND)
  await app.runJobs('contests')
  expect(await balancesOf([player, rival])).toEqual([10_000, 0])
  expect((await rival.api.contest.board.query()).past[0]?.entry?.score).toBe(3)
})

test('an outage refunds, at the close, only the entrant who had made no mistake', async () => {
  const { app, api, player, rival, start } = await beginContest()
  await answerRight(api, await start(), 2, 'contest')
  await rival.api.contest.answer.mutate({ ...(await start(rival)), position: 1, choice: null })
  await breakDownFor(app, MINUTE)
  await app.runJobs('heartbeat')
  for (const entrant of [player, rival]) {
    await finishPlay(entrant.api, await start(entrant), 5, 'contest')
  }
  expect(await balancesOf([player, rival])).toEqual([0, 0])

  await closeContest(app)
  expect(await balancesOf([player, rival])).toEqual([1000, 0])
  expect((await api.ranking.list.query()).me).toBeNull()
})

test('an entrant whose own connection drops is not refunded', async () => {
  const { app, api, start } = await beginContest()
  await answerRight(api, await start(), 2, 'contest')
  await serveFor(app, 30 * SECOND)
  app.clock.advance(20 * MINUTE)
  await app.runJobs('heartbeat', 'contests')
  expect((await api.contest.board.query()).past[0]?.entry?.outcome).toBe('lost')
  expect(await movesOf(api)).toEqual(['contest_fee -1000'])
})

test('an entrant suspended since cannot start, and is refunded', async () => {
  const { app, player, start } = await beginContest()
  await app.db.user.update({ where: { id: player.id }, data: { suspendedAt: app.clock.now() } })
  expect(await codeOf(start())).toBe('ACCOUNT_SUSPENDED')
  await closeContest(app)
  expect(await player.balance()).toBe(1000)
})

import { DAY, HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { addContest, openDesk, plain, subjectsTo } from '../../testing/desk.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  finishPlay,
  type Player,
  playQuiz,
  rightChoice,
  startPlay,
} from '../../testing/factories.ts'
import { codeOf, race } from '../../testing/test-app.ts'

type Decision = 'dismiss' | 'uphold' | 'acceptChoice'
type Opened = Awaited<ReturnType<typeof openDesk>>

const PAYING = { balance: 200, freeQuizzesLeft: 0 }

function reporting({ app, desk, player }: Opened, playId: string) {
  const send = (position: number, { api }: Player = player) =>
    api.reports.send.mutate({ playId, position, comment: 'Deux réponses sont justes' })
  async function report(position: number) {
    await send(position)
    return (await app.db.questionReport.findFirstOrThrow({ where: { playId, position } })).id
  }
  const settle = async (position: number, decision: Decision) =>
    desk.reports.settle.mutate({ id: await report(position), decision })
  return { playId, send, report, settle, wallet: () => player.api.wallet.summary.query() }
}

/** A finished prize play, whose last answers are the wrong ones. */
async function played(score: number, columns: Parameters<typeof openDesk>[0] = PAYING) {
  const opened = await openDesk(columns)
  await addQuestions(opened.app, 15)
  return { ...opened, ...reporting(opened, await playQuiz(opened.player.api, score)) }
}

/** A contest attempt that used the player's last 1000 FC, before the close. */
async function contested(score: number) {
  const opened = await openDesk({ balance: 1000 })
  const { app, admin, player } = opened
  const contestId = await addContest(app, admin)
  await player.api.contest.enter.mutate({ contestId })
  app.clock.advance(HOUR)
  const attempt = await player.api.contest.start.mutate({ contestId })
  const playId = await finishPlay(player.api, attempt, score, 'contest')
  async function close() {
    app.clock.advance(2 * HOUR)
    await app.runJobs('contests')
  }
  return { ...opened, ...reporting(opened, playId), contestId, close }
}

describe('reporting a question', () => {
  test('reaches the desk and the admins once, with the question as it was asked', async () => {
    const { app, admin, desk, send } = await played(4)

    await Promise.all([send(5), send(5)])

    expect(await desk.reports.list.query()).toMatchObject([
      { playerName: 'Grâce Mbuyi', score: 4, asked: { position: 5, verdict: 'wrong' } },
    ])
    expect(await subjectsTo(app, admin)).toEqual(['Une question est signalée'])
  })

  test('is for one’s own finished play', async () => {
    const { app, player, send } = await played(4, {})
    expect(await codeOf(send(5, await createPlayer(app)))).toBe('PLAY_NOT_FOUND')

    const { playId } = await startPlay(player.api)
    expect(
      await codeOf(player.api.reports.send.mutate({ playId, position: 1, comment: '?' })),
    ).toBe('PLAY_NOT_FINISHED')
  })
})

describe('settling a report', () => {
  test.each<[number, Decision, number]>([
    [4, 'acceptChoice', 5000],
    [4, 'uphold', 200],
    [3, 'acceptChoice', 200],
    [4, 'dismiss', 0],
    [5, 'acceptChoice', 5000],
  ])('with a score of %i, %s leaves %i FC', async (score, decision, balance) => {
    const { app, player, settle, wallet } = await played(score)

    await settle(5, decision)

    expect(await wallet()).toEqual({ balance, freeQuizzesLeft: 0 })
    expect(await subjectsTo(app, player)).toEqual(['Votre signalement a été examiné'])
  })

  test('a trial comes back as a trial, once for two reports', async () => {
    const { settle, wallet } = await played(2, {})
    await settle(4, 'uphold')
    await settle(5, 'acceptChoice')
    expect(await wallet()).toEqual({ balance: 0, freeQuizzesLeft: 10 })
  })

  test('accepting an answer that was already right does not make a win', async () => {
    const { settle, player } = await played(4)
    await settle(1, 'acceptChoice')
    expect(await player.balance()).toBe(200)
  })

  test('a question left unanswered has no choice to accept', async () => {
    const opened = await openDesk(PAYING)
    const { api } = opened.player
    await addQuestions(opened.app, 5)
    const { playId } = await startPlay(api)
    for (const position of [1, 2, 3, 4, 5]) {
      const choice = position < 5 ? rightChoice((await api.quiz.current.query())!.question) : null
      await api.quiz.answer.mutate({ playId, position, choice })
    }

    await reporting(opened, playId).settle(5, 'acceptChoice')

    expect(await opened.player.balance()).toBe(200)
  })

  test('a play that was paid its win gets no refund from another report', async () => {
    const { settle, player } = await played(4)
    await settle(5, 'acceptChoice')
    await settle(1, 'uphold')
    expect(await player.balance()).toBe(5000)
  })

  test('two choices accepted at once pay one win, in place of the refund', async () => {
    const { desk, player, report } = await played(3)
    const ids = [await report(4), await report(5)]

    await Promise.all(ids.map((id) => desk.reports.settle.mutate({ id, decision: 'acceptChoice' })))

    expect((await player.api.wallet.history.query()).items.slice(0, 4)).toMatchObject([
      { type: 'refund', amount: -200 },
      { type: 'reward', amount: 5000 },
      { type: 'refund', amount: 200 },
      { type: 'fee', amount: -200 },
    ])
  })

  test('of admins ruling at once, one is heard', async () => {
    const { app, player, report } = await played(4)
    const id = await report(5)
    const admins = await Promise.all([1, 2, 3, 4].map(() => createAdmin(app)))

    const outcomes = await race(
      admins.map(({ api }) => api.admin.reports.settle.mutate({ id, decision: 'acceptChoice' })),
    )

    expect(outcomes).toEqual({ ok: 1, ALREADY_SETTLED: 3 })
    expect(await player.balance()).toBe(5000)
  })

  test('the win is the one promised, and counts in the budget of the day it is paid', async () => {
    const { app, player, report } = await played(4)
    const id = await report(5)
    app.clock.advance(DAY)
    const { admin: desk } = (await createAdmin(app)).api
    await desk.settings.update.mutate({ quizReward: 9000, dailyPrizeBudget: 0 })

    await desk.reports.settle.mutate({ id, decision: 'acceptChoice' })

    expect(await player.balance()).toBe(5000)
    await desk.settings.update.mutate({ dailyPrizeBudget: 5000 })
    expect(await codeOf(startPlay(player.api))).toBe('DAILY_BUDGET_REACHED')
  })

  test('the player reads the outcome in the review, and the question can be retired', async () => {
    const { app, desk, player, playId, report } = await played(4)

    await desk.reports.settle.mutate({ id: await report(5), decision: 'uphold', retire: true })

    const { questions } = await player.api.quiz.review.query({ playId })
    expect(plain(questions[4]?.report?.outcome)).toContain('Votre mise de 200 FC vous est rendue')
    expect(await app.db.question.findMany({ where: { retiredAt: { not: null } } })).toMatchObject([
      { text: questions[4]?.text },
    ])
  })

  test('a player made admin since does not rule on their own report', async () => {
    const { app, player, report } = await played(4)
    const id = await report(5)
    await app.db.user.update({ where: { id: player.id }, data: { isAdmin: true } })
    await app.db.session.updateMany({ where: { userId: player.id }, data: { kind: 'admin' } })

    expect(
      await codeOf(player.api.admin.reports.settle.mutate({ id, decision: 'acceptChoice' })),
    ).toBe('OWN_MONEY')
  })
})

describe('a report on a contest play', () => {
  test.each<[Decision, number, string]>([
    ['acceptChoice', 10_000, 'won'],
    ['uphold', 1000, 'lost'],
  ])('waits for the close, then %s gives %i FC', async (decision, balance, outcome) => {
    const { app, player, send, settle, close } = await contested(4)
    expect(await codeOf(send(5))).toBe('PLAY_NOT_FINISHED')
    await close()

    await settle(5, decision)
    await app.runJobs('contests')

    expect(await player.balance()).toBe(balance)
    expect(await app.db.contestEntry.findMany()).toMatchObject([{ outcome }])
  })

  test('earns nothing in a cancelled contest, however many are upheld', async () => {
    const { desk, player, contestId, settle } = await contested(5)
    await desk.contests.cancel.mutate({ id: contestId })

    await settle(1, 'uphold')
    await settle(2, 'uphold')

    expect(await player.balance()).toBe(1000)
  })
})

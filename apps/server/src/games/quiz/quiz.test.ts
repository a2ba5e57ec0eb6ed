import { randomUUID } from 'node:crypto'
import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  finishPlay,
  playQuiz,
  rightChoice,
  startPlay,
  wrongChoice,
} from '../../testing/factories.ts'
import {
  answerRight,
  changeSettings,
  countStatements,
  movesOf,
  openQuiz,
  PAYING,
} from '../../testing/plays.ts'
import { codeOf, refusalOf } from '../../testing/test-app.ts'

describe('starting', () => {
  test('a perfect trial pays 5000 and scores five points', async () => {
    const { app, api } = await openQuiz()
    await playQuiz(api)
    await app.runJobs()

    expect(await api.wallet.summary.query()).toEqual({ balance: 5000, freeQuizzesLeft: 9 })
    expect((await api.wallet.history.query()).items).toMatchObject([
      { type: 'reward', amount: 5000, description: 'Récompense pour un score parfait' },
      { type: 'fee', amount: 0 },
    ])
    expect((await api.ranking.list.query()).me).toEqual({ rank: 1, points: 5 })
  })

  test('the fee is taken at the start, and four out of five wins nothing', async () => {
    const { api, player } = await openQuiz(PAYING)
    const open = await startPlay(api)
    expect(await player.balance()).toBe(800)
    await finishPlay(api, open, 4)
    expect(await movesOf(api)).toEqual(['fee -200'])
  })

  test('199 FC and no trial start nothing', async () => {
    const { api } = await openQuiz({ ...PAYING, balance: 199 })
    expect(await refusalOf(startPlay(api))).toEqual({
      appCode: 'INSUFFICIENT_BALANCE',
      status: 412,
      message: 'Veuillez recharger pour continuer à jouer.',
    })
    expect(await movesOf(api)).toEqual([])
  })

  test('a repeated request never starts a second play, even after the first has ended', async () => {
    const { api } = await openQuiz(PAYING)
    const [first, second] = [{ requestId: randomUUID() }, { requestId: randomUUID() }]
    const open = await api.quiz.start.mutate(first)
    expect(await api.quiz.start.mutate(first)).toEqual(open)
    expect(await api.quiz.start.mutate(second)).toEqual(open)
    await finishPlay(api, open, 0)

    expect((await api.quiz.start.mutate(first)).playId).toBe(open.playId)
    expect((await api.quiz.start.mutate(second)).playId).toBe(open.playId)
    expect(await movesOf(api)).toEqual(['fee -200'])
  })

  test('a fee above the one on screen is not charged', async () => {
    const { api } = await openQuiz(PAYING)
    const start = api.quiz.start.mutate({ requestId: randomUUID(), expectedFee: 0 })
    expect(await codeOf(start)).toBe('PRICE_CHANGED')
    expect(await movesOf(api)).toEqual([])
  })

  test('an overloaded server refuses new plays and serves those under way', async () => {
    const { app, api, player } = await openQuiz()
    const late = await createPlayer(app, PAYING)
    const open = await startPlay(api)
    app.load.isOverloaded = true

    expect(await codeOf(startPlay(late.api))).toBe('SERVER_BUSY')
    await finishPlay(api, open)
    expect([await player.balance(), await late.balance()]).toEqual([5000, 1000])
  })

  test('a start takes four statements and each answer three, sign-in included', async () => {
    const { api, player } = await openQuiz(PAYING)
    let { result: open, statements } = await countStatements(() => startPlay(api))
    expect(statements).toBe(4)
    for (let position = 1; position <= 5; position++) {
      ;({ result: open, statements } = await countStatements(() => answerRight(api, open, 1)))
      expect(statements).toBe(3)
    }
    expect(await player.balance()).toBe(5800)
  })
})

describe('the draw', () => {
  test('takes no maths, logic, retired question or other pool, and charges nothing when short', async () => {
    const { app, api } = await openQuiz(PAYING, { questions: 5 })
    const { id } = await app.db.question.findFirstOrThrow()
    await (await createAdmin(app)).api.admin.questions.setRetired.mutate({ id, isRetired: true })
    await addQuestions(app, 5, { category: 'MATHEMATIQUES' })
    await addQuestions(app, 5, { category: 'logique' })
    await addQuestions(app, 5, { pool: 'contest' })
    await addQuestions(app, 5, { pool: 'practice' })

    expect(await codeOf(startPlay(api))).toBe('NOT_ENOUGH_QUESTIONS')
    expect(await movesOf(api)).toEqual([])
    await changeSettings(app, { excludedCategories: ['Biologie', 'Mathématiques'] })
    expect((await startPlay(api)).question.category).toBe('Logique')
  })

  test('does not repeat a question to the same player for 90 days', async () => {
    const { app, api } = await openQuiz({}, { questions: 10 })
    const texts = new Set<string>()
    for (const playId of [await playQuiz(api, 0), await playQuiz(api, 0)]) {
      for (const { text } of (await api.quiz.review.query({ playId })).questions) texts.add(text)
    }
    expect(texts.size).toBe(10)
    await startPlay((await createPlayer(app)).api)

    for (const days of [29, 29, 29, 2]) {
      app.clock.advance(days * DAY)
      expect(await codeOf(startPlay(api))).toBe('NOT_ENOUGH_QUESTIONS')
    }
    app.clock.advance(DAY)
    expect((await startPlay(api)).question.position).toBe(1)
  })

  test('puts the right answer in every place', async () => {
    const { api } = await openQuiz()
    const places = new Set<number>()
    for (let round = 0; round < 5; round++) {
      const { questions } = await api.quiz.review.query({ playId: await playQuiz(api, 0) })
      for (const { correctChoice } of questions) places.add(correctChoice)
    }
    expect(places).toEqual(new Set([0, 1, 2, 3]))
  })

  test('a play keeps its questions and its prize through later changes', async () => {
    const { app, api, player } = await openQuiz()
    const open = await startPlay(api)
    await app.db.question.updateMany({ data: { options: ['Oui', 'Non'], answerIndex: 1 } })
    await changeSettings(app, { quizReward: 1, prizesPaused: true, dailyPrizeBudget: 0 })
    await finishPlay(api, open)
    expect(await player.balance()).toBe(5000)
  })
})

describe('answering', () => {
  test('nothing that a player can read gives an open question’s answer away', async () => {
    const { app, api } = await openQuiz()
    const open = await startPlay(api)
    const shown = (position: number, startsInMs: number) => ({
      position,
      text: expect.any(String),
      category: 'Biologie',
      options: expect.any(Array),
      startsInMs,
      remainingMs: 15_000,
    })
    const { playId, question } = open
    expect(open).toEqual({ playId, question: shown(1, 0) })
    expect(await api.quiz.current.query()).toEqual(open)
    expect(
      await api.quiz.answer.mutate({ playId, position: 1, choice: wrongChoice(question) }),
    ).toEqual({
      verdict: 'wrong',
      correctChoice: rightChoice(question),
      next: shown(2, 1500),
      result: null,
    })

    expect(await codeOf(api.quiz.review.query({ playId }))).toBe('PLAY_NOT_FINISHED')
    expect((await api.practice.pack.query({ category: 'Biologie' })).questions).toEqual([])
    const download = await app.http.request((await api.privacy.exportLink.mutate()).path)
    expect(download.status).toBe(200)
    expect(await download.text()).not.toContain('Juste')
  })

  test('a repeated answer gets the first reply, whatever its choice', async () => {
    const { api } = await openQuiz()
    const { playId, question } = await startPlay(api)
    const answer = (choice: number) => api.quiz.answer.mutate({ playId, position: 1, choice })
    const first = await answer(wrongChoice(question))
    expect(await answer(rightChoice(question))).toEqual(first)
  })

  test('bad answers are refused and leave the question open', async () => {
    const { app, api } = await openQuiz()
    const stranger = (await createPlayer(app)).api
    const open = await startPlay(api)
    const good = { playId: open.playId, position: 1, choice: 0 }

    for (const [change, code] of [
      [{ position: 2 }, 'QUESTION_NOT_OPEN'],
      [{ position: 6 }, 'INVALID_INPUT'],
      [{ choice: 4 }, 'CHOICE_OUT_OF_RANGE'],
      [{ choice: -1 }, 'INVALID_INPUT'],
      [{ choice: 0.5 }, 'INVALID_INPUT'],
      [{ playId: randomUUID() }, 'PLAY_NOT_FOUND'],
    ] as const) {
      expect(await codeOf(api.quiz.answer.mutate({ ...good, ...change }))).toBe(code)
    }
    expect(await codeOf(stranger.quiz.answer.mutate(good))).toBe('PLAY_NOT_FOUND')
    expect(await codeOf(stranger.quiz.review.query(good))).toBe('PLAY_NOT_FOUND')
    expect(await codeOf(api.contest.answer.mutate(good))).toBe('PLAY_NOT_FOUND')
    expect(await codeOf(app.visitor.quiz.answer.mutate(good))).toBe('SIGN_IN_REQUIRED')
    expect(await api.quiz.current.query()).toEqual(open)
  })
})

import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  addQuestions,
  createPlayer,
  finishPlay,
  playQuiz,
  RIGHT,
  startPlay,
} from '../../testing/factories.ts'
import {
  openQuestionDesk,
  packOf,
  practiceAnswer,
  queueOnQuestions,
} from '../../testing/question-bank.ts'
import { codeOf, race, refusalOf } from '../../testing/test-app.ts'

const FORM = {
  question: 'Quel fleuve traverse l’Équateur deux fois ?',
  options: ['Le Nil', 'Le Congo', ''],
  answer: 'Le Congo',
  category: 'Histoire et géographie',
  pool: 'prize' as const,
}

describe('searching', () => {
  test('finds by text, subject, id and pool, as a phone types them', async () => {
    const { app, questions } = await openQuestionDesk()
    await addQuestions(app, 3, { pool: 'contest' })
    const { id } = await questions.save.mutate(FORM)
    const find = async (input: object) =>
      (await questions.search.query(input)).items.map((item) => item.id)

    for (const search of ['FLEUVE', "traverse l'Équateur", 'geographie', id]) {
      expect(await find({ search })).toEqual([id])
    }
    expect(await find({ pool: 'prize' })).toEqual([id])
    expect(await find({ search: '%' })).toEqual([])
  })

  test('pages through every question once', async () => {
    const { app, questions } = await openQuestionDesk()
    await addQuestions(app, 25)

    const first = await questions.search.query({})
    const second = await questions.search.query({ cursor: first.nextCursor })

    expect([first.items.length, second.items.length, second.nextCursor]).toEqual([20, 5, null])
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(25)
  })
})

describe('editing', () => {
  test('a key that is not an option is refused', async () => {
    const { questions } = await openQuestionDesk()

    expect(await refusalOf(questions.save.mutate({ ...FORM, answer: 'Le Niger' }))).toMatchObject({
      status: 400,
      message: expect.stringContaining('ne correspond à aucune proposition'),
    })
  })

  test('a form sent five times at once adds one question', async () => {
    const { questions } = await openQuestionDesk()

    const saves = Array.from({ length: 5 }, () => questions.save.mutate(FORM))

    expect(await race(saves)).toEqual({ ok: 1, QUESTION_DUPLICATE: 4 })
  })

  test('a question cannot become the copy of another', async () => {
    const { questions, edit } = await openQuestionDesk()
    await questions.save.mutate(FORM)
    const { id } = await questions.save.mutate({ ...FORM, question: 'Autre ?' })

    expect(await codeOf(edit(id, { question: FORM.question }))).toBe('QUESTION_DUPLICATE')
  })

  test('a new key does not change a play under way', async () => {
    const { app, edit } = await openQuestionDesk()
    await addQuestions(app, 5)
    const player = await createPlayer(app)
    const open = await startPlay(player.api)

    for (const { id } of await app.db.question.findMany()) await edit(id, { answer: 'Faux B' })
    await finishPlay(player.api, open)

    expect(await player.balance()).toBe(5000)
    expect(await app.db.question.count({ where: { answerIndex: 2 } })).toBe(5)
  })

  test('a retired question is listed apart and not drawn, until it is put back', async () => {
    const { app, questions } = await openQuestionDesk()
    await addQuestions(app, 5)
    const { api } = await createPlayer(app)
    const { id } = await app.db.question.findFirstOrThrow()

    await questions.setRetired.mutate({ id, isRetired: true })
    expect((await questions.search.query({ show: 'retired' })).items).toMatchObject([{ id }])
    expect(await codeOf(startPlay(api))).toBe('NOT_ENOUGH_QUESTIONS')

    await questions.setRetired.mutate({ id, isRetired: false })
    expect((await startPlay(api)).question.position).toBe(1)
  })
})

describe('a practice question', () => {
  test('can move to a money pool only until it has been shown', async () => {
    const { app, edit } = await openQuestionDesk()
    await addQuestions(app, 2, { pool: 'practice' })
    await edit((await app.db.question.findFirstOrThrow()).id, { pool: 'prize' })

    const pack = await packOf(await createPlayer(app))

    expect(pack).toHaveLength(1)
    for (const pool of ['prize', 'contest'] as const) {
      expect(await codeOf(edit(pack[0]!.id, { pool }))).toBe('QUESTION_SHOWN_IN_PRACTICE')
    }
    await expect(app.pool.query(`UPDATE questions SET pool = 'prize'`)).rejects.toThrow(
      'questions_practice_is_final',
    )
  })

  test.each([
    ['shown', { shown: 1, moves: { QUESTION_SHOWN_IN_PRACTICE: 1 } }],
    ['moved', { shown: 0, moves: { ok: 1 } }],
  ])('is only %s when that wins a race with the other', async (winner, expected) => {
    const { app, questions } = await openQuestionDesk()
    const player = await createPlayer(app)
    const { id } = await questions.save.mutate({ ...FORM, pool: 'practice' })
    const show = async () => ({ shown: (await packOf(player, FORM.category)).length })
    const move = async () => ({ moves: await race([questions.save.mutate({ ...FORM, id })]) })

    const outcomes = await queueOnQuestions(app, winner === 'shown' ? [show, move] : [move, show])

    expect(Object.assign({}, ...outcomes)).toEqual(expected)
  })
})

describe('a question set aside for a contest', () => {
  async function setAside() {
    const desk = await openQuestionDesk()
    await addQuestions(desk.app, 26, { pool: 'contest' })
    await desk.app.runJobs('contests')
    const where = { contestId: { not: null } }
    return { ...desk, where, id: (await desk.app.db.question.findFirstOrThrow({ where })).id }
  }
  type Desk = Awaited<ReturnType<typeof setAside>>

  test.each([
    ['moved', ({ edit, id }: Desk) => edit(id, { pool: 'practice' })],
    ['filed under maths', ({ edit, id }: Desk) => edit(id, { category: 'mathematiques' })],
    ['retired', ({ questions, id }: Desk) => questions.setRetired.mutate({ id, isRetired: true })],
  ])('is replaced when %s before the start', async (_, change) => {
    const desk = await setAside()

    await change(desk)
    await desk.app.runJobs('contests')

    const ids = (await desk.app.db.question.findMany({ where: desk.where })).map(({ id }) => id)
    expect(ids).toHaveLength(25)
    expect(ids).not.toContain(desk.id)
  })

  test('cannot reach practice while the contest runs', async () => {
    const { app, edit, id, questions } = await setAside()
    await app.db.question.update({ where: { id }, data: { starterId: 'public' } })
    await app.db.contest.updateMany({ data: { startsAt: app.clock.now() } })

    expect(await codeOf(edit(id, { pool: 'practice' }))).toBe('QUESTION_IN_RUNNING_CONTEST')
    expect(await codeOf(questions.moveStarterToPractice.mutate())).toBe(
      'QUESTION_IN_RUNNING_CONTEST',
    )
  })
})

describe('tallies', () => {
  test('count each ended play once, by option, timeouts apart', async () => {
    const { app, questions } = await openQuestionDesk()
    await addQuestions(app, 5)
    await playQuiz((await createPlayer(app)).api, 5)
    await playQuiz((await createPlayer(app)).api, 0)
    const { api } = await createPlayer(app)
    const { playId } = await startPlay(api)
    for (const position of [1, 2, 3, 4, 5]) {
      await app.runJobs('tallies')
      await api.quiz.answer.mutate({ playId, position, choice: null })
    }

    await Promise.all([app.runJobs('tallies'), app.runJobs('tallies')])

    expect((await questions.search.query({})).items).toMatchObject(
      Array.from({ length: 5 }, () => ({ asked: 3, chosen: [1, 1, 0, 0], isSuspect: false })),
    )
  })

  test('flag a key that ten players mostly contradict, until it is corrected', async () => {
    const { app, questions, edit } = await openQuestionDesk()
    await addQuestions(app, 5)
    const suspectsAfter = async (...scores: number[]) => {
      for (const score of scores) await playQuiz((await createPlayer(app)).api, score)
      await app.runJobs('tallies')
      return (await questions.search.query({ show: 'suspect' })).items
    }

    expect(await suspectsAfter(5, 5, 5, 0, 0, 0, 0, 0, 0)).toEqual([])
    const suspects = await suspectsAfter(0)
    expect(suspects.map(({ isSuspect }) => isSuspect)).toEqual([true, true, true, true, true])

    await edit(suspects[0]!.id, { answer: 'Faux A' })
    expect(await suspectsAfter()).toHaveLength(4)
  })

  test('count only a player’s first try in practice', async () => {
    const { app, questions } = await openQuestionDesk()
    await addQuestions(app, 1, { pool: 'practice' })
    const player = await createPlayer(app)
    const question = (await packOf(player))[0]!
    const answers = [practiceAnswer(question, RIGHT), practiceAnswer(question, 'Faux B', DAY)]

    await player.api.practice.record.mutate({ answers })
    await player.api.practice.record.mutate({ answers: [practiceAnswer(question, RIGHT)] })

    expect((await questions.search.query({})).items).toMatchObject([
      { asked: 1, chosen: [0, 0, 1, 0] },
    ])
  })
})

describe('a low pool', () => {
  test('is one with few questions that can still be drawn, and alerts once a day', async () => {
    const { app, admin } = await openQuestionDesk()
    await addQuestions(app, 99)
    await addQuestions(app, 5, { category: 'Logique' })
    await addQuestions(app, 74, { pool: 'contest' })
    await addQuestions(app, 35, { pool: 'practice', category: 'Logique' })
    await app.runJobs('contests')
    const alerts = async () => {
      await app.runJobs('low-pools')
      return (await app.mailsTo(admin.email)).filter(({ subject }) => subject.includes('questions'))
    }

    expect((await admin.api.admin.dashboard.warnings.query()).pools).toEqual([
      { pool: 'prize', available: 99, isLow: true },
      { pool: 'contest', available: 49, isLow: true },
      { pool: 'practice', available: 35, isLow: false },
    ])
    await alerts()
    expect(await alerts()).toMatchObject([{ text: expect.stringContaining('99') }])
    app.clock.advance(DAY)
    expect(await alerts()).toHaveLength(2)
  })
})

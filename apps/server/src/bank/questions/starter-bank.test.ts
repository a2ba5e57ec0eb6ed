import { type Pool, SUBJECTS } from '@champion/shared/play'
import { describe, expect, test } from 'vitest'
import { addQuestions } from '../../testing/factories.ts'
import { openQuestionDesk } from '../../testing/question-bank.ts'
import { createTestApp, race } from '../../testing/test-app.ts'
import { questionsToCsv, questionsToJson } from '../formats/write-questions.ts'
import { exportQuestions } from './export-questions.ts'
import { comparable } from './question-row.ts'
import { addStarterQuestions, readStarterBank } from './starter-bank.ts'

const bank = await readStarterBank()
const inPool = (pool: Pool) => bank.filter((question) => question.pool === pool)
const prize = inPool('prize')

describe('the starter bank', () => {
  test('covers each subject and pool, with no maths or logic where money is won', () => {
    const sizes = SUBJECTS.map((name) => bank.filter(({ category }) => category === name).length)
    const forMoney = [...prize, ...inPool('contest')].map(({ category }) => category)

    expect(sizes).toEqual([100, 250, 250, 250, 250, 100])
    expect([prize, inPool('contest'), inPool('practice')].map(({ length }) => length)).toEqual([
      500, 150, 550,
    ])
    expect(forMoney).not.toContain('Mathématiques')
    expect(forMoney).not.toContain('Logique')
  })

  test('gives each question its own id and text, four options and an explanation', () => {
    expect(new Set(bank.map(({ starterId }) => starterId)).size).toBe(1200)
    expect(new Set(bank.map(({ question }) => comparable(question))).size).toBe(1200)
    expect(bank.filter(({ options, explanation }) => options.length !== 4 || !explanation)).toEqual(
      [],
    )
  })

  test.each([
    ['longest', Math.max],
    ['shortest', Math.min],
  ])('always picking the %s option scores under 32 percent in each pool', (_, pick) => {
    for (const questions of [prize, inPool('contest'), inPool('practice')]) {
      const points = questions.reduce((sum, { options, answer }) => {
        const length = pick(...options.map((option) => option.length))
        const tied = options.filter((option) => option.length === length)
        return sum + Number(tied.includes(answer)) / tied.length
      }, 0)
      expect(points / questions.length).toBeLessThan(0.32)
    }
  })

  test('a new install holds it once, even when two servers start together', async () => {
    const app = await createTestApp()

    const starts = [addStarterQuestions(app.deps, bank), addStarterQuestions(app.deps, bank)]

    expect(await race(starts)).toEqual({ ok: 2 })
    expect(await app.db.question.count({ where: { starterId: { not: null } } })).toBe(1200)
  })

  test.each([questionsToCsv, questionsToJson])('survives a round trip by %o', async (write) => {
    const { app, upload } = await openQuestionDesk()
    await addStarterQuestions(app.deps, bank)
    const before = await exportQuestions(app.deps)
    await app.db.question.deleteMany()

    await upload(write(before))

    expect(await exportQuestions(app.deps)).toEqual(before)
  })
})

describe('an upgrade', () => {
  test('adds new questions, and undoes no edit, move or retirement', async () => {
    const { app, edit, questions } = await openQuestionDesk()
    await addStarterQuestions(app.deps, prize.slice(0, 3))
    const [edited, retired] = await app.db.question.findMany({ orderBy: { serial: 'asc' } })
    await edit(edited!.id, { question: 'Texte revu ?', pool: 'contest' })
    await questions.setRetired.mutate({ id: retired!.id, isRetired: true })

    await addStarterQuestions(app.deps, prize.slice(0, 4))

    expect(await exportQuestions(app.deps)).toMatchObject([
      { question: 'Texte revu ?', pool: 'contest' },
      { question: prize[2]!.question },
      { question: prize[3]!.question, pool: 'prize' },
    ])
  })

  test('treats a copy that a file brought in as the starter question that it is', async () => {
    const { app, upload, edit, questions } = await openQuestionDesk()
    await upload(questionsToJson(prize.slice(0, 1)))
    await addStarterQuestions(app.deps, prize.slice(0, 1))
    await edit((await app.db.question.findFirstOrThrow()).id, { question: 'Texte revu ?' })

    await addStarterQuestions(app.deps, prize.slice(0, 1))

    expect((await questions.search.query({})).items).toMatchObject([
      { text: 'Texte revu ?', isStarter: true },
    ])
  })
})

describe('moving the bank to practice', () => {
  test('takes one step, spares the operator’s questions, and holds for later ones', async () => {
    const { app, admin, questions } = await openQuestionDesk()
    const usesBank = async () => (await admin.api.admin.dashboard.warnings.query()).usesStarterBank
    await addStarterQuestions(app.deps, [...prize.slice(0, 5), ...inPool('contest').slice(0, 25)])
    await addQuestions(app, 2)
    await app.runJobs('contests')
    expect(await usesBank()).toBe(true)

    expect(await questions.moveStarterToPractice.mutate()).toEqual({ moved: 30 })
    await addStarterQuestions(app.deps, prize.slice(0, 6))

    expect(await usesBank()).toBe(false)
    expect(await app.db.question.count({ where: { pool: 'practice', contestId: null } })).toBe(31)
    expect(await app.db.question.count({ where: { pool: 'prize' } })).toBe(2)
    expect(await app.db.contest.findMany()).toMatchObject([{ hasQuestions: false }])
  })
})

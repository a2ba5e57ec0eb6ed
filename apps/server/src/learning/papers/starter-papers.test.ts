import { SCHOOL_OPTIONS } from '@champion/shared/schooling'
import { expect, test } from 'vitest'
import { seedDemoRevision } from '../../desk/demo/demo-revision.ts'
import { createAdmin } from '../../testing/factories.ts'
import { createTestApp } from '../../testing/test-app.ts'
import { installStarterPapers, listStarterPapers, readStarterPaper } from './starter-papers.ts'

const papers = await Promise.all((await listStarterPapers()).map(readStarterPaper))
const questions = papers.flatMap((paper) => paper.questions)
const share = (isHit: (question: (typeof questions)[number]) => boolean | number) =>
  questions.reduce((sum, question) => sum + Number(isHit(question)), 0) / questions.length

test('24 papers of 20 questions cover the four days and the four options', () => {
  expect(papers.map((paper) => paper.questions.length)).toEqual(Array(24).fill(20))
  expect(new Set(papers.map(({ kind, option }) => option ?? kind))).toEqual(
    new Set(['culture', 'sciences', 'languages', ...SCHOOL_OPTIONS.slice(0, 4)]),
  )
  expect(
    questions.filter(
      ({ options, chapter, explanation }) => options.length !== 5 || !chapter || !explanation,
    ),
  ).toEqual([])
})

test('no habit scores 28 %: neither a position, nor the longest or the shortest option', () => {
  for (const slot of [0, 1, 2, 3, 4])
    expect(share(({ options, answer }) => options[slot] === answer)).toBeLessThan(0.28)
  for (const pick of [Math.max, Math.min]) {
    const score = share(({ options, answer }) => {
      const tied = options.filter(
        ({ length }) => length === pick(...options.map((each) => each.length)),
      )
      return tied.includes(answer) ? 1 / tied.length : 0
    })
    expect(score).toBeLessThan(0.28)
  }
})

test('no two are one question with other numbers, and each reads without its markup', () => {
  const shapes = questions.map(
    ({ question, rich }) => (rich?.passage ?? '') + question.replace(/[\d,\s]+/g, ''),
  )
  expect(new Set(shapes).size).toBe(questions.length)
  const texts = questions.flatMap(({ question, options, explanation }) => [
    question,
    ...options,
    explanation!,
  ])
  expect(texts.filter((text) => /\\[a-z(]|[{}]{2}/.test(text))).toEqual([])
})

test('they are installed once, free and labelled, and an editor’s change outlives a restart', async () => {
  const app = await createTestApp()
  await Promise.all([installStarterPapers(app.deps), installStarterPapers(app.deps)])
  const { items } = await app.visitor.papers.list.query()
  expect(items).toMatchObject(
    Array.from({ length: 24 }, () => ({ questionCount: 20, isFree: true, isModelWritten: true })),
  )
  expect(await app.db.question.count({ where: { pool: 'practice', shownInPractice: true } })).toBe(
    480,
  )

  await (
    await createAdmin(app)
  ).api.admin.papers.setPublished.mutate({ id: items[0]!.id, isPublished: false })
  await installStarterPapers(app.deps)
  expect((await app.visitor.papers.list.query()).items).toHaveLength(23)
})

test('STARTER_QUESTIONS=false leaves them out, with the demo’s paid one', async () => {
  const app = await createTestApp({ STARTER_QUESTIONS: 'false' })
  await installStarterPapers(app.deps)
  await seedDemoRevision(app.deps)
  expect([await app.db.paper.count(), await app.db.question.count()]).toEqual([0, 0])
})

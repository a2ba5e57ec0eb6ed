import { describe, expect, test } from 'vitest'
import { addStarterQuestions, readStarterBank } from '../../bank/questions/starter-bank.ts'
import { addQuestions, createPlayer, RIGHT } from '../../testing/factories.ts'
import { packOf, practiceAnswer } from '../../testing/question-bank.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'
import { practiceRouter } from './practice.router.ts'

describe('a practice pack', () => {
  test('holds one subject, with keys and explanations, and nothing retired', async () => {
    const app = await createTestApp()
    await addQuestions(app, 1, { pool: 'practice', category: 'Mathématiques' })
    await app.db.question.updateMany({ data: { retiredAt: app.clock.now() } })
    await addQuestions(app, 1, { pool: 'practice', category: 'Mathématiques' })
    await addQuestions(app, 2, { pool: 'practice' })
    const player = await createPlayer(app, { birthDate: '2014-01-01', freeQuizzesLeft: 0 })

    expect(await player.api.practice.subjects.query()).toMatchObject([
      { category: 'Biologie', questions: 2 },
      { category: 'Mathématiques', questions: 1 },
    ])
    expect(await packOf(player, 'mathematiques')).toMatchObject([
      { answer: RIGHT, explanation: 'Voici pourquoi.', options: expect.arrayContaining([RIGHT]) },
    ])
    expect(await packOf(player, 'Inconnue')).toEqual([])
  })

  test('stops at 100, leaving out what the player has answered most', async () => {
    const app = await createTestApp()
    await addQuestions(app, 105, { pool: 'practice' })
    const player = await createPlayer(app)
    const done = (await packOf(player)).slice(0, 5)
    await player.api.practice.record.mutate({ answers: done.map((q) => practiceAnswer(q, RIGHT)) })

    const pack = await packOf(player)

    expect(pack).toHaveLength(100)
    expect(pack.filter(({ id }) => done.some((question) => question.id === id))).toEqual([])
  })

  test('of 100 starter questions costs at most 20 kB, and about what was announced', async () => {
    const app = await createTestApp()
    const bank = await readStarterBank()
    await addStarterQuestions(
      app.deps,
      bank.map((question) => ({ ...question, pool: 'practice' })),
    )
    const { api, token } = await createPlayer(app)
    const subjects = await api.practice.subjects.query()

    expect(subjects).toHaveLength(6)
    for (const { category, packBytes } of subjects) {
      const response = await app.http.request(
        `/trpc/practice.pack?input=${encodeURIComponent(JSON.stringify({ category }))}`,
        { headers: { Authorization: `Bearer ${token}`, 'Accept-Encoding': 'gzip' } },
      )
      const bytes = (await response.arrayBuffer()).byteLength
      expect(bytes + JSON.stringify([...response.headers]).length).toBeLessThanOrEqual(20_000)
      expect(Math.abs(packBytes / bytes - 1)).toBeLessThan(0.2)
    }
  })
})

describe('every practice procedure', () => {
  const procedures = Object.entries(practiceRouter._def.procedures).map(
    ([name, procedure]) => [name, procedure._def.type === 'query' ? 'query' : 'mutate'] as const,
  )

  test('keeps prize and contest questions out of its reply', async () => {
    const app = await createTestApp()
    await addQuestions(app, 30, { pool: 'prize' })
    await addQuestions(app, 30, { pool: 'contest' })
    const secret = await app.db.question.findMany()
    await addQuestions(app, 5, { pool: 'practice' })
    const player = await createPlayer(app)
    await app.db.reviewCard.createMany({
      data: secret.map(({ id }) => ({ userId: player.id, questionId: id, dueAt: app.clock.now() })),
    })
    const input = {
      category: 'Biologie',
      answers: secret.map((question) => practiceAnswer(question, RIGHT)),
      day: '2027-03-01',
      position: 1,
      choice: 0,
    }

    const replies: Record<string, unknown> = {}
    for (const [name, verb] of procedures) {
      replies[name] = await (player.api.practice as any)[name][verb](input)
    }

    const text = JSON.stringify(replies)
    expect(text).toContain('Question practice')
    expect(text).not.toMatch(/Question (prize|contest)/)
    expect(secret.filter(({ id }) => text.includes(id))).toEqual([])
    // Counting an answer would give the key away through the statistics.
    expect(replies).toMatchObject({ record: { counted: 0 }, today: { due: 0 } })
  })

  test('needs a sign-in, but for those that show a visitor their first questions', async () => {
    const { visitor } = await createTestApp()

    const refusals = procedures
      .filter(([name]) => !['subjects', 'firstSeries', 'challenge'].includes(name))
      .map(([name, verb]) => (visitor.practice as any)[name][verb]({}))

    expect(new Set(await Promise.all(refusals.map(codeOf)))).toEqual(new Set(['SIGN_IN_REQUIRED']))
  })
})

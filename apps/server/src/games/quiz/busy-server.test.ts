import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PASSWORD,
  playQuiz,
  rightChoice,
  startPlay,
} from '../../testing/factories.ts'
import { codeOf, createTestApp, race } from '../../testing/test-app.ts'

test('past capacity, a start that was already paid for still gets its play', async () => {
  const app = await createTestApp()
  await addQuestions(app, 5)
  const { api } = await createPlayer(app)
  const request = { requestId: randomUUID() }
  const first = await api.quiz.start.mutate(request)
  app.load.isOverloaded = true

  expect(await api.quiz.start.mutate(request)).toEqual(first)
  expect(await startPlay(api)).toEqual(first)
})

test('an answer is timed when it arrives, however long it waits for the database', async () => {
  const app = await createTestApp()
  await addQuestions(app, 5)
  const { api } = await createPlayer(app)
  const { playId, question } = await startPlay(api)
  app.clock.advance(14_500)
  app.pool.once('acquire', () => app.clock.advance(4000))

  const reply = await api.quiz.answer.mutate({ playId, position: 1, choice: rightChoice(question) })

  expect(reply).toMatchObject({
    verdict: 'correct',
    next: { startsInMs: 1500, remainingMs: 15_000 },
  })
})

test('right passwords sent together are not taken for guessing', async () => {
  const app = await createTestApp()
  const { email } = await createPlayer(app)

  const logins = Array.from({ length: 14 }, () =>
    app.visitor.auth.login.mutate({ email, password: PASSWORD }),
  )

  expect(await race(logins)).toEqual({ ok: 14 })
})

test('a question whose key was just shown cannot be moved to the contest', async () => {
  const app = await createTestApp()
  await addQuestions(app, 5)
  await playQuiz((await createPlayer(app)).api)
  const { questions } = (await createAdmin(app)).api.admin
  const { id, text, options, category } = (await questions.search.query({})).items[0]!

  const move = questions.save.mutate({
    id,
    question: text,
    options,
    answer: options[0]!,
    category,
    pool: 'contest',
  })

  expect(await codeOf(move)).toBe('QUESTION_ALREADY_ASKED')
})

test.each([
  ['an unknown play', JSON.stringify({ playId: randomUUID(), position: 1, choice: 0 })],
  ['a bad position', JSON.stringify({ playId: randomUUID(), position: 9, choice: 0 })],
  ['broken JSON', '{"playId":'],
])('the short path of an answer refuses %s exactly as the adapter does', async (_, body) => {
  const app = await createTestApp()
  const headers = { Authorization: `Bearer ${(await createPlayer(app)).token}` }
  const post = async (path: string) => {
    const response = await app.http.request(path, { method: 'POST', headers, body })
    return { status: response.status, reply: await response.json() }
  }

  const short = await post('/trpc/quiz.answer')

  expect(short.status).toBeOneOf([400, 404])
  expect(short).toEqual(await post('/trpc/quiz.answer?through=adapter'))
})

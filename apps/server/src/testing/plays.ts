import { randomUUID } from 'node:crypto'
import type { LiveQuestion } from '@champion/shared/play'
import type { Settings } from '@champion/shared/settings'
import pg from 'pg'
import { vi } from 'vitest'
import { addQuestions, createAdmin, createPlayer, rightChoice } from './factories.ts'
import { type Api, createTestApp, type TestApp } from './test-app.ts'

/** Columns of a player who has to pay, and can. */
export const PAYING = { freeQuizzesLeft: 0, balance: 1000 }

/** An app with prize questions, and one player. */
export async function openQuiz(
  columns: Parameters<typeof createPlayer>[1] = {},
  { questions = 30, env = {} } = {},
) {
  const app = await createTestApp(env)
  await addQuestions(app, questions)
  const player = await createPlayer(app, columns)
  return { app, player, api: player.api }
}

export async function changeSettings(app: TestApp, changes: Partial<Settings>) {
  await (await createAdmin(app)).api.admin.settings.update.mutate(changes)
}

/** Answers `count` questions right, and returns the one that is then open. */
export async function answerRight(
  api: Api,
  { playId, question }: { playId: string; question: LiveQuestion },
  count: number,
  kind: 'quiz' | 'contest' = 'quiz',
) {
  for (let done = 0; done < count; done++) {
    const input = { playId, position: question.position, choice: rightChoice(question) }
    question = (await api[kind].answer.mutate(input)).next!
  }
  return { playId, question }
}

export const startPaidPlay = (api: Api) =>
  api.quiz.start.mutate({ requestId: randomUUID(), skipTrial: true })

/** A player's history as `type amount`, oldest first, without the starting balance. */
export async function movesOf(api: Api) {
  const { items } = await api.wallet.history.query()
  return items
    .filter(({ type }) => type !== 'adjustment')
    .map(({ type, amount }) => `${type} ${amount}`)
    .reverse()
}

/** Lets time pass on a server that is working. */
export async function serveFor(app: TestApp, ms: number) {
  await app.runJobs('heartbeat')
  for (let left = ms; left > 0; left -= 4000) {
    app.clock.advance(Math.min(left, 4000))
    await app.runJobs('heartbeat')
  }
}

/** Lets time pass while no server is working. */
export async function breakDownFor(app: TestApp, ms: number) {
  await app.runJobs('heartbeat')
  app.clock.advance(ms)
}

/** Counts all that the pool's connections send during a call, BEGIN and COMMIT included. */
export async function countStatements<Result>(call: () => Promise<Result>) {
  const query = vi.spyOn(pg.Client.prototype, 'query')
  try {
    return { result: await call(), statements: query.mock.calls.length }
  } finally {
    query.mockRestore()
  }
}

/** Opens every connection first, or the first call of a race would end before the second began. */
export async function warmPool({ pool }: TestApp) {
  const clients = await Promise.all(Array.from({ length: pool.options.max }, () => pool.connect()))
  for (const client of clients) client.release()
}

/** Marks the questions of a pool as coming from the public starter bank. */
export async function markAsStarter({ db }: TestApp, pool: string) {
  await db.$executeRaw`UPDATE questions SET "starterId" = id::text WHERE pool::text = ${pool}`
}

export async function subjectsSentTo(app: TestApp, { email }: { email: string }) {
  return (await app.mailsTo(email)).map(({ subject }) => subject)
}

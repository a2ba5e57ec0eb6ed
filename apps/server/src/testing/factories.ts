import { randomUUID } from 'node:crypto'
import type { LiveQuestion, Pool } from '@champion/shared/play'
import { importQuestions } from '../bank/questions/import-questions.ts'
import { openSession } from '../people/auth/session.ts'
import type { Prisma } from '../platform/database/generated/client.ts'
import type { SessionKind } from '../platform/database/generated/enums.ts'
import { hashPassword } from '../platform/secrets.ts'
import { book } from './book.ts'
import type { Api, TestApp } from './test-app.ts'

export const PASSWORD = 'mot-de-passe-solide'
export const SECURITY_CODE = '2580'
export const PHONE = '+243812345678'
export const RIGHT = 'Juste'

export type Player = Awaited<ReturnType<typeof createPlayer>>

// Hashing is slow on purpose, so test players share these.
const hashes = Promise.all([hashPassword(PASSWORD), hashPassword(SECURITY_CODE)])
let serial = 0

/** An adult with ten trials and a confirmed e-mail, signed in. */
export async function createPlayer(
  app: TestApp,
  {
    balance = 0,
    via = 'web',
    ...columns
  }: Partial<Prisma.UserCreateManyInput> & { via?: SessionKind } = {},
) {
  const [passwordHash, securityCodeHash] = await hashes
  const { id, email } = await app.db.user.create({
    data: {
      email: `joueur${++serial}@example.test`,
      firstName: 'Grâce',
      lastName: 'Mbuyi',
      phone: PHONE,
      birthDate: '2000-01-01',
      freeQuizzesLeft: 10,
      passwordHash,
      securityCodeHash,
      createdAt: app.clock.now(),
      ...columns,
    },
  })
  if (balance > 0)
    await book(app.deps, {
      key: `test:${id}`,
      type: 'adjustment',
      userId: id,
      amount: balance,
      description: 'Solde de départ',
    })
  const token = await openSession(app.deps, id, via)
  const api = app.client(token)
  return {
    id,
    email: email!,
    token,
    api,
    balance: async () => (await app.db.user.findUniqueOrThrow({ where: { id } })).balance,
  }
}

/** Signed in with admin power, which lasts four hours of the test's clock. */
export function createAdmin(app: TestApp) {
  return createPlayer(app, { isAdmin: true, via: 'admin', email: `admin${++serial}@example.test` })
}

/** Each one's right answer is `RIGHT`. */
export async function addQuestions(
  app: TestApp,
  count: number,
  { pool = 'prize' as Pool, category = 'Biologie' } = {},
) {
  const questions = Array.from({ length: count }, () => ({
    where: 'test',
    question: `Question ${pool} ${++serial} ?`,
    options: [RIGHT, 'Faux A', 'Faux B', 'Faux C'],
    answer: RIGHT,
    explanation: 'Voici pourquoi.',
    keepOrder: false,
    category,
    pool,
  }))
  await importQuestions(app.deps, { format: 'test', questions, skipped: [] }, {})
}

export const rightChoice = ({ options }: LiveQuestion) => options.indexOf(RIGHT)
export const wrongChoice = ({ options }: LiveQuestion) => options.indexOf('Faux A')

export const startPlay = (api: Api) => api.quiz.start.mutate({ requestId: randomUUID() })

/** Answers from the open question to the last; those up to position `score` are right. */
export async function finishPlay(
  api: Api,
  open: { playId: string; question: LiveQuestion },
  score = 5,
  kind: 'quiz' | 'contest' | 'duel' = 'quiz',
) {
  for (let question: LiveQuestion | null = open.question; question;) {
    const position: number = question.position
    const choice: number = position <= score ? rightChoice(question) : wrongChoice(question)
    question = (await api[kind].answer.mutate({ playId: open.playId, position, choice })).next
  }
  return open.playId
}

/** A whole prize play. Returns its id. */
export async function playQuiz(api: Api, score = 5) {
  return finishPlay(api, await startPlay(api), score)
}

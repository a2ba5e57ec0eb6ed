import { quizMode } from '../apps/server/src/games/quiz/quiz.mode.ts'
import { answerPrizeQuestion } from '../apps/server/src/games/quiz/quiz.service.ts'
import { authenticate } from '../apps/server/src/people/auth/session.ts'
import type { Prisma } from '../apps/server/src/platform/database/generated/client.ts'
import type { Deps } from '../apps/server/src/platform/deps.ts'
import { sha256 } from '../apps/server/src/platform/secrets.ts'
import { CHOICES } from './seed.ts'

export interface Blanks {
  tokenHash: string
  playId: string
  userId: string
  now: number
}

export type Statement = (blanks: Blanks) => { name: string; text: string; values: unknown[] }

const SAMPLE = { tokenHash: sha256('token'), playId: '<play>', userId: '<user>', now: Date.now() }

/** Works out once which values change from one request to the next. */
function toStatement({ text, values }: Prisma.Sql): Statement {
  const name = sha256(text).slice(0, 32)
  const fillers = values.map((value): ((blanks: Blanks) => unknown) => {
    if (value instanceof Date) return ({ now }) => new Date(now + value.getTime() - SAMPLE.now)
    const blank = (['tokenHash', 'playId', 'userId'] as const).find(
      (key) => SAMPLE[key] === [value].flat()[0],
    )
    if (!blank) return () => value
    return Array.isArray(value) ? (blanks) => [blanks[blank]] : (blanks) => blanks[blank]
  })
  return (blanks) => ({ name, text, values: fillers.map((fill) => fill(blanks)) })
}

/**
 * The statements that the product runs for the answer at `position` of a seeded play. They are
 * recorded from its own code, so the baseline cannot drift from it.
 */
export async function recordStatements(position: number): Promise<Statement[]> {
  const { playId, userId } = SAMPLE
  const now = new Date(SAMPLE.now)
  const session = {
    userId,
    via: 'web' as const,
    admin: null,
    expiresAt: new Date(2 * SAMPLE.now),
  }
  const play = {
    id: playId,
    kind: 'prize',
    status: 'running',
    questions: CHOICES.map(() => ({
      id: '',
      text: '',
      category: '',
      options: ['a', 'b'],
      answerIndex: 0,
      explanation: null,
    })),
    answers: CHOICES.slice(0, position - 1).map((choice) => ({
      choice,
      verdict: 'correct',
      elapsedMs: 0,
    })),
    questionStartsAt: now,
    startedAt: now,
    ...quizMode.terms,
    isTrial: true,
    isRanked: true,
    fee: 0,
    prize: 5000,
    outage: null,
  }
  const statements: Statement[] = []
  const hot = (statement: Prisma.Sql): Promise<object[]> => {
    statements.push(toStatement(statement))
    return Promise.resolve([{ ...session, ...play, place: 1 }])
  }
  const deps = { hot, timed: hot, clock: { now: () => now } } as Deps
  await authenticate(deps, 'token')
  const answer = { playId, position, choice: CHOICES[position - 1] ?? 0 }
  await answerPrizeQuestion(deps, session, answer, { receivedAt: now, servedFrom: now })
  return statements
}

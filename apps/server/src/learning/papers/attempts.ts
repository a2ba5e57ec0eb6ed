import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import type { Displayed, QuestionPrompt } from '@champion/shared/question'
import { DAY, HOUR } from '@champion/shared/time'
import { displayed, promptOf } from '../../bank/questions/content.ts'
import { assertChoicesFit, type Choices, choicesIn } from '../../games/together/choices.ts'
import { countCorrect } from '../../games/together/results.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Paper, PaperAttempt } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { storeAnswers } from '../practice/record-answers.ts'
import { findOpenPaper } from './access.ts'
import {
  followCorrections,
  type PaperQuestion,
  questionsOfEdition,
  readPaperQuestions,
  storeEdition,
} from './editions.ts'
import {
  type ChapterTally,
  markedAnswers,
  type SubjectTally,
  tallyBySubject,
  weakChapters,
} from './marks.ts'

const STARTS: Limit = { name: 'paper-start', max: 60, windowMs: HOUR }

/** The key and its explanation come only when guided, or once marked. */
export interface SheetQuestion extends Displayed<QuestionPrompt> {
  position: number
  chapter: string | null
  correctChoice?: number
  explanation?: string | null
}

export interface Sheet {
  attemptId: string
  paper: Pick<Paper, 'id' | 'title' | 'minutes'> & { isModelWritten: boolean }
  isGuided: boolean
  questions: SheetQuestion[]
  result: PaperResult | null
}

export interface PaperResult {
  score: number
  total: number
  choices: Choices
  spentMs: number | null
  subjects: SubjectTally[]
  weakest: ChapterTally | null
}

function toSheetQuestion(question: PaperQuestion, index: number, showsKey: boolean): SheetQuestion {
  const place = { position: index + 1, chapter: question.chapter }
  if (!showsKey) return { ...place, ...promptOf(question) }
  const { answerIndex: correctChoice, ...content } = displayed(question)
  return { ...place, ...content, correctChoice }
}

function resultOf(attempt: PaperAttempt, questions: PaperQuestion[]): PaperResult | null {
  const { score, total, spentMs } = attempt
  if (score === null) return null
  const choices = choicesIn(attempt)
  const subjects = tallyBySubject(markedAnswers(questions, choices))
  return { score, total, choices, spentMs, subjects, weakest: weakChapters(subjects)[0] ?? null }
}

function sheetOf(attempt: PaperAttempt, paper: Paper, questions: PaperQuestion[]): Sheet {
  const { id, title, minutes, starterId } = paper
  const result = resultOf(attempt, questions)
  return {
    attemptId: attempt.id,
    paper: { id, title, minutes, isModelWritten: starterId !== null },
    isGuided: attempt.isGuided,
    questions: questions.map((question, index) =>
      toSheetQuestion(question, index, attempt.isGuided || result !== null),
    ),
    result,
  }
}

/** No clock starts here: a phone may keep the paper for later, and sit it offline. */
export async function startPaper(
  deps: Deps,
  { userId }: Actor,
  { paperId, isGuided }: { paperId: string; isGuided: boolean },
): Promise<Sheet> {
  const paper = await findOpenPaper(deps, userId, paperId)
  await enforceLimit(deps, STARTS, userId)
  const questions = await readPaperQuestions(deps, paper)
  const editionId = await storeEdition(deps, questions)
  const attempt = await inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    return scope.db.paperAttempt.create({
      data: {
        userId,
        paperId,
        editionId,
        isGuided,
        total: questions.length,
        startedAt: scope.clock.now(),
      },
    })
  })
  return sheetOf(attempt, paper, questions)
}

export async function findAttempt(
  scope: Scope,
  userId: string,
  id: string,
): Promise<{ attempt: PaperAttempt; paper: Paper; questions: PaperQuestion[] }> {
  const { db } = scope
  const attempt = await db.paperAttempt.findFirst({
    where: { id, userId },
    include: { paper: true },
  })
  if (!attempt) throw new AppError('NOT_FOUND')
  const { paper, editionId, markedAt } = attempt
  const copies = questionsOfEdition(
    await db.paperEdition.findUniqueOrThrow({ where: { id: editionId } }),
  )
  return {
    attempt,
    paper,
    questions: markedAt ? copies : await followCorrections(scope, paper, copies),
  }
}

export async function readSheet(
  scope: Scope,
  { userId }: Actor,
  attemptId: string,
): Promise<Sheet> {
  const { attempt, paper, questions } = await findAttempt(scope, userId, attemptId)
  return sheetOf(attempt, paper, questions)
}

export interface HandedInPaper {
  attemptId: string
  choices: Choices
  spentMs?: number
  /** How long ago it was finished. */
  ageMs: number
}

export interface MarkedPaper extends PaperResult {
  questions: { correctChoice: number; explanation: string | null }[]
}

/** The first copy stands, and any later one gets its result. */
export function submitPaper(
  deps: Deps,
  { userId }: Actor,
  { attemptId, choices, spentMs, ageMs }: HandedInPaper,
): Promise<MarkedPaper> {
  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const { attempt, questions } = await findAttempt(scope, userId, attemptId)
    const keys = questions.map(({ answerIndex, explanation }) => ({
      correctChoice: answerIndex,
      explanation,
    }))
    const first = resultOf(attempt, questions)
    if (first) return { ...first, questions: keys }

    assertChoicesFit(questions, choices, 'cette épreuve')
    const now = scope.clock.now()
    const sinceStart = (ms: number): number =>
      Math.round(Math.max(0, Math.min(ms, now.getTime() - attempt.startedAt.getTime(), 7 * DAY)))
    const marked = await scope.db.paperAttempt.update({
      where: { id: attemptId },
      data: {
        choices,
        score: countCorrect(questions, choices),
        spentMs: spentMs === undefined ? null : sinceStart(spentMs),
        markedAt: now,
        editionId: await storeEdition(scope, questions),
      },
    })
    // A blank is a mistake to review too.
    const answers = questions.map(({ id: questionId, options, answerIndex }, index) => ({
      id: randomUUID(),
      questionId,
      answer: options[choices[index] ?? -1] ?? '',
      wasRight: choices[index] === answerIndex,
      ageMs: sinceStart(ageMs),
    }))
    await storeAnswers(scope, player, answers)
    return { ...(resultOf(marked, questions) as PaperResult), questions: keys }
  })
}

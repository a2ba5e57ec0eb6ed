import { idField } from '@champion/shared/fields'
import type { Pool } from '@champion/shared/play'
import type { Displayed, QuestionContent, WrittenQuestion } from '@champion/shared/question'
import { foldText } from '@champion/shared/text'
import type { Prisma, Question } from '../../platform/database/generated/client.ts'
import { containing } from '../../platform/database/search.ts'
import type { Scope } from '../../platform/deps.ts'
import { type Page, PAGE_SIZE, toPage } from '../../platform/paging.ts'
import { displayed, writtenOf } from './content.ts'
import { findSuspectIds } from './tallies.ts'

export interface QuestionSearch {
  search?: string
  pool?: Pool
  show?: 'active' | 'suspect' | 'retired'
  cursor?: string | null
}

export interface DeskQuestion
  extends
    Displayed<QuestionContent>,
    Pick<Question, 'id' | 'pool' | 'shownInPractice' | 'retiredAt'> {
  written: WrittenQuestion
  isStarter: boolean
  isSuspect: boolean
  /** Times asked in a play, timeouts included, or for the first time in practice. */
  asked: number
  /** Times each option was chosen. */
  chosen: number[]
}

/** As the desk shows it, and as its editor takes it. */
export function editable(
  question: Question,
): Displayed<QuestionContent> & { written: WrittenQuestion } {
  return { ...displayed(question), written: { ...writtenOf(question), chapter: question.chapter } }
}

function matching(search: string): Prisma.QuestionWhereInput {
  if (idField.safeParse(search).success) return { id: search }
  // Keyboards give a straight apostrophe where the bank often has a curved one.
  const spellings = [...new Set([search, search.replaceAll("'", '’')])].map(containing)
  return {
    OR: [...spellings.map((text) => ({ text })), { categoryKey: containing(foldText(search)) }],
  }
}

export async function searchQuestions(
  scope: Scope,
  { search = '', pool, show, cursor }: QuestionSearch,
): Promise<Page<DeskQuestion>> {
  const questions = await scope.db.question.findMany({
    where: {
      pool,
      isPaperOnly: idField.safeParse(search).success || show === 'suspect' ? undefined : false,
      retiredAt: show === 'retired' ? { not: null } : null,
      serial: { lt: cursor ? Math.min(Number(cursor), 2 ** 31 - 1) : undefined },
      AND: [
        matching(search),
        show === 'suspect' ? { id: { in: await findSuspectIds(scope) } } : {},
      ],
    },
    orderBy: { serial: 'desc' },
    take: PAGE_SIZE + 1,
  })
  const ids = questions.map(({ id }) => id)
  const tallies = await scope.db.questionTally.findMany({ where: { questionId: { in: ids } } })
  const suspectIds = await findSuspectIds(scope, ids)
  return toPage(
    questions,
    ({ serial }) => serial,
    (question) => {
      const { id, options, shownInPractice, retiredAt } = question
      const own = tallies.filter(
        ({ questionId, option }) =>
          questionId === id && (option === '' || options.includes(option)),
      )
      return {
        id,
        ...editable(question),
        shownInPractice,
        retiredAt,
        pool: question.pool,
        isStarter: question.starterId !== null,
        isSuspect: suspectIds.includes(id),
        asked: own.reduce((sum, { count }) => sum + count, 0),
        chosen: options.map((option) => own.find((tally) => tally.option === option)?.count ?? 0),
      }
    },
  )
}

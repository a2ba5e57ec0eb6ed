import { AppError } from '@champion/shared/errors'
import { drawMarksOf, unreadableFormulaIn } from '@champion/shared/formula/render'
import { type SpelledQuestion, spellOut } from '../../bank/questions/content.ts'
import { drawablesIn } from '../../bank/questions/own-questions.ts'
import type { Lesson } from '../../platform/database/generated/client.ts'
import { quote } from '../../platform/files/unreadable.ts'

/** Markdown, with its formulas and underlines already drawn. */
export interface LessonText {
  body: string
  marks?: [source: string, html: string][]
}

export interface ShownLesson extends LessonText, Pick<Lesson, 'id' | 'title'> {
  quiz?: SpelledQuestion[]
}

export function toLessonText(body: string, readsFormulas = true): LessonText {
  const marks = readsFormulas ? drawMarksOf(body) : []
  return marks.length > 0 ? { body, marks } : { body }
}

export function showLesson(lesson: Lesson): ShownLesson {
  const { id, title, body, readsFormulas } = lesson
  const quiz = drawablesIn(lesson).map(spellOut)
  return { id, title, ...toLessonText(body, readsFormulas), ...(quiz.length > 0 && { quiz }) }
}

export function assertFormulasReadable(markdown: string): void {
  const formula = unreadableFormulaIn(markdown)
  if (formula !== undefined)
    throw new AppError('INVALID_INPUT', { cause: `La formule ${quote(formula)} est illisible.` })
}

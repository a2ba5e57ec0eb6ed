import type { Choices } from '../../games/together/choices.ts'
import { groupBy } from '../../platform/batches.ts'
import type { PaperQuestion } from './editions.ts'

export interface Tally {
  right: number
  total: number
}

export interface ChapterTally extends Tally {
  category: string
  chapter: string
}

export interface SubjectTally extends Tally {
  category: string
  chapters: ChapterTally[]
}

export interface MarkedAnswer extends Pick<PaperQuestion, 'category' | 'chapter'> {
  isRight: boolean
}

export const markedAnswers = (questions: PaperQuestion[], choices: Choices): MarkedAnswer[] =>
  questions.map(({ category, chapter, answerIndex }, index) => ({
    category,
    chapter,
    isRight: choices[index] === answerIndex,
  }))

const tallyOf = (answers: MarkedAnswer[]): Tally => ({
  right: answers.filter(({ isRight }) => isRight).length,
  total: answers.length,
})

export function tallyBySubject(answers: MarkedAnswer[]): SubjectTally[] {
  return Array.from(
    groupBy(answers, ({ category }) => category),
    ([category, inSubject]) => ({
      category,
      ...tallyOf(inSubject),
      chapters: [...groupBy(inSubject, ({ chapter }) => chapter ?? '')]
        .filter(([chapter]) => chapter)
        .map(([chapter, inChapter]) => ({ category, chapter, ...tallyOf(inChapter) })),
    }),
  )
}

/**
 * The weakest first, then those of the weakest subject. A single miss says less than three in three,
 * so each tally starts from one in two.
 */
export function weakChapters(subjects: SubjectTally[]): ChapterTally[] {
  const share = ({ right, total }: Tally): number => (right + 1) / (total + 2)
  return subjects
    .toSorted((a, b) => share(a) - share(b) || a.category.localeCompare(b.category))
    .flatMap(({ chapters }) => chapters.toSorted((a, b) => a.chapter.localeCompare(b.chapter)))
    .filter(({ right, total }) => right < total)
    .sort((a, b) => share(a) - share(b))
}

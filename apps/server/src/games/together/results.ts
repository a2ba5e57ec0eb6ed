import type { DealtQuestion } from '../../bank/questions/draw.ts'

/** One pupil's or team's work. */
export interface WorkSheet {
  name: string
  choices: (number | null)[]
  /** Such as its being late. */
  remark?: string
}

/** What a teacher reads after a room or homework. */
export interface Results {
  title: string
  players: (WorkSheet & { correct: number; answered: number })[]
  questions: {
    text: string
    options: string[]
    answerIndex: number
    answered: number
    correct: number
    mostChosenWrong: { option: string; count: number } | null
  }[]
  /** Those of the class who have not done it. */
  missing: string[]
}

/** With the questions whole, to make a set from. */
export interface Work {
  title: string
  questions: DealtQuestion[]
  sheets: WorkSheet[]
  missing: string[]
}

export const countCorrect = (questions: DealtQuestion[], choices: WorkSheet['choices']): number =>
  questions.filter(({ answerIndex }, index) => choices[index] === answerIndex).length

export function resultsOf({ title, questions, sheets, missing }: Work): Results {
  const players = sheets.map((sheet) => ({
    ...sheet,
    correct: countCorrect(questions, sheet.choices),
    answered: sheet.choices.filter((choice) => choice !== null).length,
  }))
  return {
    title,
    players: players.sort((a, b) => b.correct - a.correct || a.name.localeCompare(b.name)),
    questions: questions.map(({ text, options, answerIndex }, index) => {
      const counts = options.map(
        (_, option) => sheets.filter(({ choices }) => choices[index] === option).length,
      )
      const wrong = counts.with(answerIndex, 0)
      const count = Math.max(...wrong)
      return {
        text,
        options,
        answerIndex,
        answered: counts.reduce((sum, each) => sum + each, 0),
        correct: counts[answerIndex] ?? 0,
        mostChosenWrong: count > 0 ? { option: options[wrong.indexOf(count)] ?? '', count } : null,
      }
    }),
    missing: missing.toSorted((a, b) => a.localeCompare(b)),
  }
}

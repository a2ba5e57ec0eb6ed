import type { Changes, PackQuestion } from './packs.ts'

export interface Series {
  /** Null for a review of past mistakes. */
  category: string | null
  /** Narrows it, after a paper. */
  chapter?: string
  questions: PackQuestion[]
  choices: number[]
}

/** Options stay in place when only the key or the wording around them has changed. */
function inPlace(copy: PackQuestion, fresh: PackQuestion): PackQuestion {
  const hasSameOptions =
    copy.options.length === fresh.options.length &&
    copy.options.every((option) => fresh.options.includes(option))
  return hasSameOptions ? { ...fresh, options: copy.options } : fresh
}

/**
 * Questions to come are corrected, or dropped if retired. One already answered takes its correction
 * if the option chosen is still offered, and otherwise stays as the pupil saw it.
 */
export function correctSeries(series: Series, { changed, removed }: Changes): Series {
  const choices = [...series.choices]
  const questions = series.questions.flatMap((copy, index) => {
    const fresh = changed.find(({ id }) => id === copy.id)
    const corrected = fresh ? inPlace(copy, fresh) : copy
    const choice = choices[index]
    if (choice === undefined) return removed.includes(copy.id) ? [] : corrected
    const moved = corrected.options.indexOf(copy.options[choice] ?? '')
    if (moved === -1) return copy
    choices[index] = moved
    return corrected
  })
  return { ...series, questions, choices }
}

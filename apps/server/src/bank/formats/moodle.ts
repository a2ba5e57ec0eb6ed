import { SEVERAL_ANSWERS } from './file-item.ts'
import { NO_ANSWER } from './question-draft.ts'

/** `$course$/top/Sciences` gives `Sciences`; a doubled slash is a slash in a name. */
export function categoryOf(path: string): string | null {
  const name =
    path
      .split(/(?<!\/)\/(?!\/)/)
      .at(-1)
      ?.replaceAll('//', '/')
      .trim() ?? ''
  return /^(?:top|\$\w+\$|)$/.test(name) ? null : name
}

/** Moodle gives each option a share of the mark, in percent. Only one may earn anything. */
export function rightAmong(shares: readonly number[]): number | { reason: string } {
  if (shares.filter((share) => share > 0).length > 1) return { reason: SEVERAL_ANSWERS }
  return shares.includes(100) ? shares.indexOf(100) : { reason: NO_ANSWER }
}

const SHORTEST_PASSAGE = 200

/** Moodle has no passage: teachers put it in a « description » before its questions. */
export const isPassage = (description: string): boolean => description.length >= SHORTEST_PASSAGE

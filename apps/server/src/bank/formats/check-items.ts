import { countOf } from '@champion/shared/text'
import { unreadable } from '../../platform/files/unreadable.ts'
import { checkItemCount, type FileReading } from './file-item.ts'
import type { KeyQuestion } from './key-question.ts'
import { checkDraft, fitDetails, type QuestionDraft, type SkippedItem } from './question-draft.ts'

export interface QuestionFile {
  /** The format's name, in French. */
  format: string
  questions: (QuestionDraft & { where: string })[]
  skipped: SkippedItem[]
  /** What to check in questions that are kept. */
  warnings: SkippedItem[]
  keyQuestion?: KeyQuestion
}

const FEWEST_KEYS_COMPARED = 5
const NEARLY_ALL = 0.8

/** A column filled down by mistake, or a mark that is not the key, gives one key everywhere. */
function warnOfSameKeys(slots: readonly number[]): SkippedItem[] {
  if (slots.length < FEWEST_KEYS_COMPARED) return []
  return [...new Set(slots)].flatMap((slot) => {
    const count = slots.filter((each) => each === slot).length
    const rank = slot === 0 ? '1re' : `${slot + 1}e`
    const reason = `La bonne réponse est la ${rank} proposition dans ${count} questions sur ${slots.length}. Vérifiez que c’est voulu.`
    return count > slots.length * NEARLY_ALL ? [{ where: 'tout le fichier', reason }] : []
  })
}

/** Keeps the items that can be played, and lists the others. */
export function checkItems({
  format,
  items,
  keyQuestion,
  warnings = [],
}: FileReading): QuestionFile {
  const questions: QuestionFile['questions'] = []
  const skipped: SkippedItem[] = []
  const keySlots: number[] = []
  const placesOfLoss = new Map<string, string[]>()
  for (const item of items) {
    checkItemCount(questions.length + skipped.length + 1)
    const { where } = item
    if ('reason' in item) {
      skipped.push({ where, reason: item.reason })
      continue
    }
    const { fitted, losses } = fitDetails(item)
    const checked = checkDraft(fitted)
    if (!checked.ok) {
      skipped.push({ where, reason: checked.reason })
      continue
    }
    questions.push({ ...checked.draft, where })
    if (item.keySlot !== undefined) keySlots.push(item.keySlot)
    for (const loss of item.warning ? [...losses, item.warning] : losses) {
      if (!placesOfLoss.get(loss)?.push(where)) placesOfLoss.set(loss, [where])
    }
  }
  if (questions.length + skipped.length === 0) {
    throw unreadable(
      'Le fichier ne contient aucune question. Chacune doit avoir un texte (« question »), des propositions (« options ») et une bonne réponse (« answer »).',
    )
  }
  const lost = Array.from(placesOfLoss, ([reason, [first = '', ...others]]) => ({
    where: others.length > 0 ? `${first} et ${countOf(others.length, 'autre')}` : first,
    reason,
  }))
  return {
    format,
    questions,
    skipped,
    warnings: [...warnings, ...warnOfSameKeys(keySlots), ...lost],
    keyQuestion,
  }
}

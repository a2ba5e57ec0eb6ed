import { asMarkup, hasMarks } from '@champion/shared/markup'
import type { FileItem, FileReading } from '../file-item.ts'
import type { KeyQuestion, KeyStyle } from '../key-question.ts'
import type { SkippedItem } from '../question-draft.ts'
import {
  type Counting,
  countingsOf,
  type Evidence,
  gatherEvidence,
  type Records,
} from './key-evidence.ts'
import { type Doubt, type Verdict, verdictByEvidence, verdictByStyle } from './key-verdict.ts'
import type { KeyedRecord } from './read-record.ts'

interface Doubtful {
  record: KeyedRecord
  doubt: Doubt
}

const CAUSES: Record<Doubt, string> = {
  'text-or-position':
    'Certaines bonnes réponses peuvent être le texte d’une proposition ou sa position.',
  unsaid: 'Le fichier ne dit pas si les propositions se comptent à partir de 0 ou de 1.',
  disputed:
    'Le fichier se contredit : ses propositions semblent se compter tantôt à partir de 0, tantôt à partir de 1.',
}
const MARKS_KEPT =
  'Ce fichier a les colonnes d’un export, dont les textes sont repris tels quels. Pour que « \\( … \\) » y soit lu comme une formule, renommez « question » en « énoncé ».'
const EXAMPLES_TRIED = 200
// With four options, eight keys all miss the last one in a tenth of files.
const NUMBERS_THAT_SHOULD_REACH_THE_LAST = 8

/** Shows the question whose answer depends most on the style. */
function askAbout(doubtful: readonly Doubtful[], chosen: KeyStyle | null): KeyQuestion | undefined {
  const candidates = doubtful.slice(0, EXAMPLES_TRIED).map(({ record, doubt }): KeyQuestion => {
    const { where, question, options, key } = record
    const { text, position } = record.readings
    const styles: KeyStyle[] = position?.style === 'letter' ? ['letter'] : ['from-1', 'from-0']
    if (text !== null || doubt === 'text-or-position') styles.unshift('text')
    const readings = styles.map((keys) => {
      const verdict = verdictByStyle(record, keys)
      return { keys, answer: typeof verdict === 'number' ? (options[verdict] ?? null) : null }
    })
    return { cause: CAUSES[doubt], example: { where, question, options, key }, readings, chosen }
  })
  const answerCount = ({ readings }: KeyQuestion): number =>
    new Set(readings.flatMap(({ answer }) => answer ?? [])).size
  return candidates.toSorted((one, other) => answerCount(other) - answerCount(one))[0]
}

function warnOfCounting(
  evidence: readonly Evidence[],
  countings: readonly Counting[],
): SkippedItem[] {
  const isOdd = evidence.some(
    ({ numbers }, table) =>
      countings[table] === 'unsaid' && numbers >= NUMBERS_THAT_SHOULD_REACH_THE_LAST,
  )
  const reason =
    'Les numéros ont été comptés à partir de 1, mais aucun ne désigne la dernière proposition. Si le fichier compte à partir de 0, nommez la colonne « Bonne réponse (0 = A) ».'
  return isOdd ? [{ where: 'tout le fichier', reason }] : []
}

function itemOf(record: KeyedRecord, verdict: Verdict): FileItem {
  if (typeof verdict !== 'number') return { where: record.where, reason: verdict.reason }
  const keySlot = record.isAnswerText ? undefined : verdict
  const { where, category, pool, chapter, passage, picture, sources } = record
  const sourceOf = (text: string): string =>
    sources ? (sources.get(text) ?? asMarkup(text)) : text
  const options = record.options.map(sourceOf)
  // An edit in a spreadsheet leaves the description that the export put after the question.
  const stem = sources?.has(record.question)
    ? record.question
    : record.question.replace(/\n\[Image : [^]*\]$/, (ending) => (picture ? '' : ending))
  const hasLiteralMarks =
    sources && [stem, ...record.options].some((text) => !sources.has(text) && hasMarks(text))
  return {
    where,
    category,
    pool,
    chapter,
    passage,
    picture,
    keySlot,
    question: sourceOf(stem),
    options,
    answer: options[verdict] ?? '',
    explanation: sourceOf(record.explanation),
    warning: hasLiteralMarks ? MARKS_KEPT : undefined,
  }
}

/**
 * Turns each key of a file into an option's text. `keys` answers for the tables that are in doubt
 * or, if none is, overrules them all.
 */
export function settleKeys(
  tables: readonly Records[],
  keys?: KeyStyle,
): Omit<FileReading, 'format'> {
  const evidence = tables.map(gatherEvidence)
  const countings = countingsOf(evidence)
  const judged = evidence.map((own, table) => {
    const records = tables[table] ?? []
    const verdicts = records.map((record): Verdict =>
      'reason' in record ? record : verdictByEvidence(record, own, countings[table] ?? 'unsaid'),
    )
    const doubtful = records.flatMap((record, row): Doubtful[] => {
      const doubt = typeof verdicts[row] === 'object' && verdicts[row].doubt
      return doubt && !('reason' in record) ? [{ record, doubt }] : []
    })
    return { records, verdicts, doubtful }
  })
  const keyQuestion = askAbout(
    judged.flatMap(({ doubtful }) => doubtful),
    keys ?? null,
  )

  function* items(): Generator<FileItem> {
    for (const { records, verdicts, doubtful } of judged) {
      const style = keyQuestion && doubtful.length === 0 ? undefined : keys
      for (const [row, record] of records.entries()) {
        yield 'reason' in record
          ? record
          : itemOf(record, style ? verdictByStyle(record, style) : (verdicts[row] as Verdict))
      }
    }
  }
  return {
    items: items(),
    keyQuestion,
    warnings: keys || keyQuestion ? [] : warnOfCounting(evidence, countings),
  }
}

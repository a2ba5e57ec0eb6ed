import { richParts, type WrittenQuestion } from '@champion/shared/question'
import { parse as parseJsonc } from 'jsonc-parser'
import { foldText } from '@champion/shared/text'
import { decodeHTMLStrict } from 'entities'
import { isDataUri } from '../../../platform/files/data-uri.ts'
import { notSingleChoice, SEVERAL_ANSWERS } from '../file-item.ts'
import { mergeOptions, withoutLabels } from '../option-order.ts'
import { NEEDS_MEDIA, NO_ANSWER, type SkippedItem, tidyText } from '../question-draft.ts'
import { isObject } from '../is-object.ts'
import { fieldNamed } from './field-names.ts'
import type { KeyHeader } from './key-header.ts'
import { type KeyReadings, readKey } from './key-readings.ts'
import { hasOptions, type Layout } from './layout.ts'
import { readOptionObjects } from './option-objects.ts'
import { parseOptionList } from './option-list.ts'

/** A question whose right answer is still as the file wrote it: a text, a letter or a number. */
export interface KeyedRecord extends Pick<WrittenQuestion, 'chapter' | 'passage' | 'picture'> {
  where: string
  question: string
  /** By slot: an empty option keeps its place, so that letters and numbers stay right. */
  options: string[]
  key: string
  readings: KeyReadings
  header: KeyHeader
  isIndex: boolean
  /** The format leaves no choice: the key is the right answer's own text. */
  isAnswerText: boolean
  /** The options came as one list, whose key is by convention a text. */
  listed: boolean
  /** The key is a JSON number among options that are strings, so possibly an index. */
  typedNumber: boolean
  category: string
  explanation: string
  pool: string
  /** In our own export, whose texts are plain: the source of those that have markup. */
  sources: Map<string, string> | null
}

export const ANSWER_TEXT = { isAnswerText: true, header: { kind: 'text', first: null } } as const

const UNPLAYABLE_TYPE =
  /fill.?in|open.?ended|\b(?:poll|draw|match|matching|reorder|essay|sondage|ouverte|libre|appariement)\b/

function asText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Vrai' : 'Faux'
  return typeof value === 'string' || typeof value === 'number' ? tidyText(String(value)) : ''
}

/** `{ "A": "…", "B": "…" }` */
function labelledOptions(value: Record<string, unknown>): unknown[] | null {
  const options: unknown[] = []
  for (const [label, option] of Object.entries(value)) {
    const named = fieldNamed(label)
    if (named?.field !== 'option' || named.slot < 0 || named.slot in options) return null
    options[named.slot] = option
  }
  return Array.from(options)
}

function asList(value: unknown): unknown[] | null {
  if (Array.isArray(value)) return value as unknown[]
  if (isObject(value)) return labelledOptions(value)
  return asText(value) ? parseOptionList(asText(value)) : []
}

function findOptions(layout: Layout, values: readonly unknown[]): unknown[] | null {
  if (layout.slots.length > 1) return Array.from(layout.slots, (column) => values[column ?? -1])
  const [onlyWrong] = layout.wrong.length === 1 ? layout.wrong : []
  if (onlyWrong !== undefined) return asList(values[onlyWrong]) ?? [values[onlyWrong]]
  if (layout.wrong.length > 0) return layout.wrong.map((column) => values[column])
  return asList(values[layout.columns.options ?? -1])
}

/** The answers of a list, which a table writes as `["Kivu"]`. */
function asAnswers(value: unknown, options: readonly unknown[]): unknown[] {
  const text = asText(value)
  const isList = text.startsWith('["') && !options.map(asText).includes(text)
  return (isList ? parseOptionList(text) : null) ?? [value].flat()
}

/** Undefined if the cell is damaged. */
function readSources(cell: unknown): Map<string, string> | undefined {
  if (!cell) return new Map()
  const parsed = richParts.safeParse({
    markup: typeof cell === 'string' ? (parseJsonc(cell) as unknown) : cell,
  })
  return parsed.data?.markup && new Map(parsed.data.markup)
}

/** One table row or JSON object, given as its values in the order of the layout's names. */
export function readRecord(
  layout: Layout,
  values: readonly unknown[],
  where: string,
): KeyedRecord | SkippedItem {
  const skip = (reason: string): SkippedItem => ({ where, reason })
  const { columns } = layout
  const decode = (value: unknown): string =>
    layout.product === 'Open Trivia DB' ? tidyText(decodeHTMLStrict(asText(value))) : asText(value)
  const text = (column: number | undefined): string => decode(values[column ?? -1])

  if (layout.problem) return skip(layout.problem)
  if (UNPLAYABLE_TYPE.test(foldText(text(columns.type)))) {
    return skip(notSingleChoice(text(columns.type)))
  }
  const src = text(columns.media)
  if (/[./]\w/.test(src) && !isDataUri(src)) return skip(NEEDS_MEDIA)
  const sources = layout.isExport ? readSources(values[columns.markup ?? -1]) : null
  if (sources === undefined)
    return skip('La colonne « markup » est abîmée. Videz-la, ou exportez à nouveau.')
  if (!hasOptions(layout)) return skip('Cette question n’a pas de propositions.')

  const listed = findOptions(layout, values)
  const cells = listed ?? [values[columns.options ?? -1]]
  if (
    cells.some(
      (cell) => typeof cell === 'string' && /^(?:\[object Object\],? ?)+$/.test(cell.trim()),
    )
  ) {
    return skip(
      'Les propositions valent « [object Object] » : le programme qui a exporté ce fichier a perdu leur texte. Exportez-le à nouveau, en JSON.',
    )
  }
  const objects = listed && readOptionObjects(listed)
  const found = objects?.texts ?? listed
  if (!found || found.some((option) => typeof option === 'object' && option !== null)) {
    return skip(
      'Les propositions sont illisibles : écrivez-les sous la forme ["un", "deux", "trois"].',
    )
  }
  const isFlagged = objects !== null && columns.answer === undefined
  const [answer, otherAnswer] = isFlagged
    ? objects.flagged
    : asAnswers(values[columns.answer ?? -1], found)
  if (otherAnswer !== undefined) return skip(SEVERAL_ANSWERS)
  const written = decode(answer)
  if (!written) return skip(NO_ANSWER)
  if (objects && !isFlagged && objects.flagged.length > 0) {
    return skip('La bonne réponse est donnée deux fois : dans les propositions, et à part.')
  }

  const labelled = found.map(decode)
  const answerApart = layout.slots.length <= 1 && layout.wrong.length > 0
  const options = layout.isExport || answerApart ? labelled : withoutLabels(labelled)
  // A key that repeats an option, label included, names it beyond doubt.
  const repeated = options === labelled ? undefined : options[labelled.indexOf(written)]
  const key = repeated ?? written
  const offered = answerApart ? mergeOptions(written, options) : options
  const isAnswerText = answerApart || isFlagged || repeated !== undefined
  return {
    where,
    question: text(columns.question),
    options: offered,
    key,
    readings: readKey(key, offered),
    header: isAnswerText ? ANSWER_TEXT.header : layout.header,
    isIndex: layout.isIndex,
    isAnswerText,
    listed: layout.slots.length <= 1 && !isObject(values[columns.options ?? -1]),
    typedNumber: typeof answer === 'number' && found.some((option) => typeof option === 'string'),
    category: text(columns.category),
    explanation: text(columns.explanation),
    pool: text(columns.pool),
    chapter: text(columns.chapter),
    passage: text(columns.passage),
    picture: isDataUri(src) ? { src, description: text(columns.mediaDescription) } : null,
    sources,
  }
}

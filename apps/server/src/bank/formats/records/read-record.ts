import { foldText } from '@champion/shared/text'
import { decodeHTMLStrict } from 'entities'
import { quote } from '../../../platform/files/unreadable.ts'
import { NEEDS_MEDIA, SEVERAL_ANSWERS } from '../file-item.ts'
import { mergeOptions } from '../option-order.ts'
import { NO_ANSWER, tidyText, type SkippedItem } from '../question-draft.ts'
import { fieldNamed } from './field-names.ts'
import { hasOptions, type KeyStyle, type Layout } from './layout.ts'
import { parseOptionList } from './option-list.ts'

/** A question whose right answer is still as the file wrote it: a text, a letter or a number. */
export interface KeyedRecord {
  where: string
  question: string
  /** By slot: an empty option keeps its place, so that letters and numbers stay right. */
  options: string[]
  key: string
  declared: KeyStyle | null
  /** The options came as one list, whose key is by convention a text. */
  listed: boolean
  /** The key is a JSON number among options that are strings, so possibly an index. */
  typedNumber: boolean
  category: string
  explanation: string
  pool: string
}

const UNPLAYABLE_TYPE =
  /fill.?in|open.?ended|\b(?:poll|draw|match|matching|reorder|essay|sondage|ouverte|libre|appariement)\b/

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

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
    return skip(`Le type ${quote(text(columns.type))} n’est pas une question à choix unique.`)
  }
  if (/[./]\w/.test(text(columns.media))) return skip(NEEDS_MEDIA)
  if (!hasOptions(layout)) return skip('Cette question n’a pas de propositions.')

  const found = findOptions(layout, values)
  if (!found || found.some((option) => typeof option === 'object' && option !== null)) {
    return skip(
      'Les propositions sont illisibles : écrivez-les sous la forme ["un", "deux", "trois"].',
    )
  }
  const [answer, otherAnswer] = [values[columns.answer ?? -1]].flat()
  if (otherAnswer !== undefined) return skip(SEVERAL_ANSWERS)
  const key = decode(answer)
  if (!key) return skip(NO_ANSWER)

  const options = found.map(decode)
  const answerApart = layout.slots.length <= 1 && layout.wrong.length > 0
  return {
    where,
    question: text(columns.question),
    options: answerApart ? mergeOptions(key, options) : options,
    key,
    declared: answerApart ? 'text' : layout.declared,
    listed: layout.slots.length <= 1 && !isObject(values[columns.options ?? -1]),
    typedNumber: typeof answer === 'number' && found.some((option) => typeof option === 'string'),
    category: text(columns.category),
    explanation: text(columns.explanation),
    pool: text(columns.pool),
  }
}

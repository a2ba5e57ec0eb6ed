import { checkItemCount, type FileReading } from './file-item.ts'
import { isObject } from './is-object.ts'
import type { KeyStyle } from './key-question.ts'
import { parseJson } from './parse-json.ts'
import type { SkippedItem } from './question-draft.ts'
import { hasOptions, readLayout, type Layout } from './records/layout.ts'
import { ANSWER_TEXT, readRecord, type KeyedRecord } from './records/read-record.ts'
import { settleKeys } from './records/settle-keys.ts'

type JsonObject = Record<string, unknown>
type LayoutOf = (object: JsonObject) => Layout

const MAX_DEPTH = 8

/** The objects of a file nearly all have the same keys. */
function cachedLayouts(): LayoutOf {
  const layouts = new Map<string, Layout>()
  return (object) => {
    const names = Object.keys(object)
    const signature = JSON.stringify(names)
    const layout = layouts.get(signature) ?? readLayout(names)
    if (layouts.size < 1000) layouts.set(signature, layout)
    return layout
  }
}

function textAt(object: JsonObject, column: number | undefined): string | undefined {
  const value = Object.values(object)[column ?? -1]
  return typeof value === 'string' ? value : undefined
}

/** Recent OpenQuizzDB files keep their theme under `catégorie-nom-slogan`, by language. */
function themeOf(object: JsonObject, layoutOf: LayoutOf): string | undefined {
  const titles = object['catégorie-nom-slogan']
  const french = isObject(titles) ? (titles.fr ?? titles) : undefined
  if (isObject(french) && typeof french.nom === 'string') return french.nom
  return textAt(object, layoutOf(object).columns.category)
}

/** Every entry of every list of questions, however wrapped, with the theme of what wraps it. */
function* entriesOf(
  value: unknown,
  layoutOf: LayoutOf,
  theme = '',
  depth = 0,
): Generator<{ entry: unknown; theme: string }> {
  const isQuestion = (entry: unknown): boolean => {
    if (!isObject(entry)) return false
    const layout = layoutOf(entry)
    const name = Object.keys(entry)[layout.columns.question ?? -1] ?? ''
    // Alone, `text` is as likely the introduction of a chapter.
    return typeof entry[name] === 'string' && (hasOptions(layout) || !/^texte?$/i.test(name))
  }
  if (depth > MAX_DEPTH) return
  if (Array.isArray(value)) {
    const isList = value.some(isQuestion)
    for (const entry of value as unknown[]) {
      if (isList) yield { entry, theme }
      else yield* entriesOf(entry, layoutOf, theme, depth + 1)
    }
  } else if (isObject(value)) {
    const { question, answer } = layoutOf(value).columns
    if (question !== undefined && answer !== undefined) yield { entry: value, theme }
    else {
      const ownTheme = themeOf(value, layoutOf) ?? theme
      for (const child of 'fr' in value ? [value.fr] : Object.values(value)) {
        yield* entriesOf(child, layoutOf, ownTheme, depth + 1)
      }
    }
  }
}

/** Our own JSON, a Supabase export, OpenQuizzDB or Open Trivia DB. */
export function readJson(text: string, keys?: KeyStyle): FileReading {
  const { value, repaired } = parseJson(text)
  const layoutOf = cachedLayouts()
  const records: (KeyedRecord | SkippedItem)[] = []
  const isOpenQuizzDb = isObject(value) && 'quizz' in value
  let format = isOpenQuizzDb ? 'OpenQuizzDB (JSON)' : 'JSON'
  for (const { entry, theme } of entriesOf(value, layoutOf)) {
    checkItemCount(records.length + 1)
    const where = `question ${records.length + 1}`
    if (!isObject(entry)) {
      records.push({ where, reason: 'Cet élément n’est pas une question.' })
      continue
    }
    const layout = layoutOf(entry)
    if (layout.product === 'Open Trivia DB') format = layout.product
    const record = readRecord(layout, Object.values(entry), where)
    if (!('reason' in record)) {
      record.category ||= theme
      if (isOpenQuizzDb) Object.assign(record, ANSWER_TEXT)
    }
    records.push(record)
  }
  return {
    format: repaired ? `${format}, syntaxe réparée` : format,
    ...settleKeys([records], keys),
  }
}

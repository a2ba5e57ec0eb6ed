import { foldText } from '@champion/shared/text'
import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { afterSheetHeading, readKeyLine, readNumbered } from './line-patterns.ts'
import type { Label } from './option-line.ts'
import type { TypedQuestion } from './typed-question.ts'

export interface SheetEntry {
  number: number
  key: string
  /** The line above it, where that is no entry: perhaps the title of a part. */
  title?: string
}

const NUMBER =
  '(?:[-•*]\\s)?(?:(?:question|q|r|r[eé]ponse|n°)\\.?\\s?(?:n°\\s?)?)?(\\d{1,5})(?!\\d)'
const LINK = '(?:[-=]>|[-–—.):/=→°\\s]){0,12}'
const SHORT_ENTRY = new RegExp(`${NUMBER}${LINK}\\(?([a-j])(?![\\p{L}\\d])[-–.,;/|)\\s]*`, 'giuy')
const LONG_ENTRY = new RegExp(
  `^${NUMBER}(?=[-–—.):/=→°\\s]|$)(?:\\s*(?:[-=]>|[-–—.):/=→°]))?(?:\\s*(?:[-=]>|[–—:→]))?(.*)$`,
  'isu',
)
const LINES_BEFORE_ENTRIES = 3
/** Bounds the comparing of titles. */
const MAX_PARTS = 100

/** `1-b, 2-a, 3-c`, and nothing else on the line. */
function shortEntries(text: string): SheetEntry[] {
  const matches = [...text.matchAll(SHORT_ENTRY)]
  const length = matches.reduce((sum, [entry]) => sum + entry.length, 0)
  return length === text.length
    ? matches.map(([, number, key = '']) => ({ number: Number(number), key }))
    : []
}

/** A row of numbers above a row of letters. */
function gridEntries(text: string, below: string): SheetEntry[] {
  const cellsOf = (row: string): string[] =>
    row
      .replace(/^\p{L}[\p{L}°][\p{L} ]*(?=\s)/u, '')
      .trim()
      .split(/\s+/)
  const [numbers, keys] = [cellsOf(text), cellsOf(below)]
  const isGrid =
    numbers.length === keys.length &&
    numbers.every((cell) => /^q?\d+$/i.test(cell)) &&
    keys.every((cell) => /^[a-j]$/i.test(cell))
  return isGrid
    ? keys.map((key, at) => ({ number: Number(numbers[at]?.replace(/q/i, '')), key }))
    : []
}

function readEntries(texts: readonly string[]): SheetEntry[] {
  const entries: SheetEntry[] = []
  let title: string | undefined
  for (const [at, text] of texts.entries()) {
    const next = entries.length
    const several = [...shortEntries(text), ...gridEntries(text, texts[at + 1] ?? '')]
    const [, number, rest = ''] = LONG_ENTRY.exec(text) ?? []
    const [keyLine, last] = [readKeyLine(text), entries.at(-1)]
    if (several.length > 0) for (const entry of several) entries.push(entry)
    else if (number)
      entries.push({ number: Number(number), key: readKeyLine(rest.trim())?.key ?? rest.trim() })
    else if (keyLine?.key && last) last.key = keyLine.key
    const added = entries[next]
    if (added) added.title = title
    title = added ? undefined : text
  }
  return entries
}

/** The « Corrigé » that starts at this line, if one does. It ends where questions start again. */
export function readAnswerSheet(
  lines: readonly StyledLine[],
  labels: readonly (Label | null)[],
  start: number,
): { entries: SheetEntry[]; end: number } | null {
  const textAt = (at: number): string => lines[at]?.text ?? ''
  const isUntitled =
    shortEntries(textAt(start)).length > 1 || Boolean(readKeyLine(textAt(start))?.number)
  const first = isUntitled ? textAt(start) : afterSheetHeading(textAt(start))
  if (first === undefined || labels[start + 1]?.slot === 0) return null
  // « Corrigé : b » is the key of one question.
  if (
    first &&
    !isUntitled &&
    readKeyLine(textAt(start)) &&
    shortEntries(first).length === 0 &&
    !readNumbered(first)
  )
    return null
  const textsUpTo = (end: number): string[] => [
    first,
    ...lines.slice(start + 1, end).map(({ text }) => text),
  ]
  if (readEntries(textsUpTo(start + LINES_BEFORE_ENTRIES + 2)).length === 0) return null

  let end = start + 1
  while (end < lines.length && !(labels[end]?.slot === 0 && labels[end + 1]?.slot === 1)) end++
  if (end < lines.length) {
    let stem = end - 1
    while (stem > start && !readNumbered(textAt(stem))) stem--
    end =
      stem > start && shortEntries(textAt(stem)).length === 0 ? stem : Math.max(end - 1, start + 1)
  }
  const entries = readEntries(textsUpTo(end))
  return entries.length > 0 ? { entries, end } : null
}

function groupBy<Item>(
  items: readonly Item[],
  numberOf: (item: Item, at: number) => number,
): Map<number, Item[]> {
  const groups = new Map<number, Item[]>()
  for (const [at, item] of items.entries()) {
    if (!groups.get(numberOf(item, at))?.push(item)) groups.set(numberOf(item, at), [item])
  }
  return groups
}

const wordsOf = (title: string): string[] => foldText(title).match(/[\p{L}\d]+/gu) ?? []

/** Whether a title of the sheet fits another part of the test better than the one in its place. */
function hasSwappedParts(all: readonly TypedQuestion[], entries: readonly SheetEntry[]): boolean {
  const titles = all.flatMap(({ number, category }, at) => {
    const above = all[at - 1]
    if (number === null) return []
    return above?.number === null
      ? above.text
      : category === above?.category
        ? ''
        : (category ?? '')
  })
  const parts = titles.filter(Boolean).slice(0, MAX_PARTS).map(wordsOf)
  return entries.some(({ title }, at) => {
    if (!title) return false
    const words = wordsOf(title)
    const shared = (part: string[]): number => words.filter((word) => part.includes(word)).length
    const inPlace = shared(wordsOf(titles[at] ?? ''))
    return Boolean(titles[at]) && parts.some((part) => shared(part) > inPlace)
  })
}

/** Gives the questions above a sheet their keys, unless the two are numbered differently. */
export function applyAnswerSheet(
  all: readonly TypedQuestion[],
  entries: readonly SheetEntry[],
): void {
  const isNumbered = all.some(({ number }) => number !== null)
  const questions = all.filter(({ number, options }) =>
    isNumbered ? number !== null : options.length > 0,
  )
  const asked = groupBy(questions, ({ number }, at) => number ?? at + 1)
  const answered = groupBy(entries, ({ number }) => number)
  const hasSpareKey = [...answered.keys()].some((number) => !asked.has(number))
  const lacksKey = [...asked.keys()].some((number) => !answered.has(number))
  // A letter for an open question shows a sheet that counts only those with options.
  const hasStrayLetter = entries.some(
    ({ number, key }) =>
      /^[a-j]$/i.test(key) && asked.get(number)?.every(({ options }) => options.length === 0),
  )
  const isShifted = isNumbered
    ? (hasSpareKey || hasStrayLetter) && lacksKey
    : hasSpareKey || lacksKey
  // Parts that each start again at 1 are matched in order, if the sheet has the same parts.
  const isParallel =
    entries.length === questions.length &&
    entries.every(({ number }, at) => questions[at]?.number === number) &&
    (asked.size === questions.length || !hasSwappedParts(all, entries))

  for (const [number, namesakes] of asked) {
    const keys = (answered.get(number) ?? []).map(({ key }) => key)
    for (const [rank, question] of namesakes.entries()) {
      if (isShifted || (namesakes.length > 1 && !isParallel)) question.isSheetUnclear = true
      else
        question.keys.push(
          ...(isParallel ? keys.slice(rank, rank + 1) : keys.slice(0, 10)).filter(Boolean),
        )
    }
  }
}

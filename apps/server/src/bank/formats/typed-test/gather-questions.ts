import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { checkItemCount, ONE_PICTURE } from '../file-item.ts'
import { applyAnswerSheet, readAnswerSheet } from './answer-sheet.ts'
import { categoryIn, explanationIn, readKeyLine, readNumbered } from './line-patterns.ts'
import { type Label, readOption } from './option-line.ts'
import { cutPassages } from './passages.ts'
import type { TypedQuestion } from './typed-question.ts'

interface Test {
  lines: readonly StyledLine[]
  labels: readonly (Label | null)[]
}

interface OptionLine {
  line: StyledLine
  label: Label
}

const CITES_NUMBERS = /\d ?(?:,|et|ou|-) ?\d|\d (?:seule?|uniquement)/
const POINTS_TO_PICTURE =
  /\b(?:image|figure|sch[eé]ma|carte|photo|graphique|dessin|ci-dessus|ci-contre)/i
const MAX_WRAPPED_LINES = 3
const MAX_QUESTION_LINES = 20

function startsOptions({ labels }: Test, at: number): boolean {
  return labels[at]?.slot === 0 && labels[at + 1]?.slot !== 0
}

/** Whether this line is the rest of the option above it, rather than the start of something else. */
function isWrapped(test: Test, at: number, { slot, sign }: Label): boolean {
  const { lines, labels } = test
  const isProse = (index: number): boolean => {
    const { text = '', line = 0, isHeading } = lines[index] ?? {}
    const isAdjacent = line === (lines[index - 1]?.line ?? 0) + 1
    return (
      isAdjacent &&
      !labels[index] &&
      !isHeading &&
      !readNumbered(text) &&
      !readKeyLine(text) &&
      explanationIn(text) === undefined
    )
  }
  let end = at
  while (end < at + MAX_WRAPPED_LINES && isProse(end)) end++
  if (end === at) return false
  const next = labels[end]
  if (next) return next.slot === slot + 1 && next.sign === sign
  return (
    /^(?:\p{Ll}|$)/u.test(lines[at]?.text ?? '') || readKeyLine(lines[end]?.text ?? '') !== null
  )
}

/** The options from `start` on that belong to one list. */
function readList(test: Test, start: number): { list: OptionLine[]; end: number } {
  const list: OptionLine[] = []
  let end = start
  for (let line = test.lines[end]; line; line = test.lines[++end]) {
    const [label, last] = [test.labels[end], list.at(-1)]
    if (label && last && label.sign !== last.label.sign) {
      // « C. Histoire » after a) and b) is the title of a part.
      if (label.slot !== last.label.slot + 1 || label.isCapital !== last.label.isCapital) break
    }
    if (label?.slot === 0 && last && label.isCapital !== last.label.isCapital) break
    if (label) list.push({ line, label })
    else if (last && isWrapped(test, end, last.label)) {
      const text = `${last.line.text} ${line.text}`
      const shift = text.length - line.text.length
      const moved = (line.spans ?? []).map((span) => ({
        ...span,
        from: span.from + shift,
        to: span.to + shift,
      }))
      last.line = {
        ...last.line,
        text,
        spans: [...(last.line.spans ?? []), ...moved],
        hasMedia: last.line.hasMedia ?? line.hasMedia,
      }
    } else break
  }
  return { list, end }
}

/** Whether what looks like a list is part of a question (« A. Camus a écrit : »), or a title. */
function isProseList(test: Test, list: readonly OptionLine[], end: number): boolean {
  const next = test.labels[end]
  if (next) return startsOptions(test, end)
  return (
    list.length === 1 &&
    readNumbered(test.lines[end]?.text ?? '')?.number !== undefined &&
    list[0]?.label.sign === '.' &&
    list[0].label.isCapital
  )
}

/** The questions that these lines of prose hold, the last with these options. */
function questionsOf(
  prose: readonly StyledLine[],
  list: readonly OptionLine[],
  category: string | null,
): TypedQuestion[] {
  const sorted = list.toSorted((one, other) => one.label.slot - other.label.slot)
  const options = sorted.map(({ line, label }) => readOption(line, label))
  const passages = cutPassages(
    prose,
    options.some(({ text }) => CITES_NUMBERS.test(text)),
  )
  const questions = passages.map((passage): TypedQuestion => ({
    ...passage,
    options: [],
    keys: [],
    category,
  }))
  const asked = questions.at(-1)
  if (!asked || list.length === 0) return questions
  asked.options = options
  asked.hasMedia ||=
    list.some(({ line }) => line.hasMedia) ||
    (passages.some(({ hasMedia }) => hasMedia) && POINTS_TO_PICTURE.test(asked.text))
  const media = prose.filter(({ hasMedia }) => hasMedia)
  const own = media.filter(({ line }) => line >= asked.line)
  const shown = own.length > 0 ? own : media.slice(-1)
  const isOnlyPicture = shown.length === 1 && !list.some(({ line }) => line.hasMedia)
  if (asked.hasMedia && isOnlyPicture) asked.picture = shown[0]?.picture
  else if (
    asked.hasMedia &&
    [...shown, ...list.map(({ line }) => line)].some(({ picture }) => picture)
  )
    asked.problem = ONE_PICTURE
  if (sorted.some(({ label }, slot) => label.slot !== slot)) {
    asked.problem = 'Les lettres des propositions ne se suivent pas à partir de A.'
  }
  return questions
}

/** Reads the key and the explanation under a question's options. Returns the line after them. */
function readEnding(test: Test, start: number, question: TypedQuestion): number {
  const { lines, labels } = test
  const textAt = (at: number): string => lines[at]?.text ?? ''
  let hasKeyLine = false
  for (let at = start; ; at++) {
    const [keyLine, explanation] = [readKeyLine(textAt(at)), explanationIn(textAt(at))]
    if (keyLine && (keyLine.number ?? question.number) === question.number && !hasKeyLine) {
      if (keyLine.number === null && readAnswerSheet(lines, labels, at)) return at
      hasKeyLine = true
      question.isAiken = /^answer/i.test(textAt(at))
      const isKeyBelow =
        !keyLine.key && (/^[a-j]$/i.test(textAt(at + 1)) || (labels[at + 1] && !labels[at + 2]))
      const key = isKeyBelow ? textAt(++at) : keyLine.key
      if (key) question.keys.push(key)
    } else if (
      explanation !== undefined &&
      question.explanation === undefined &&
      !startsOptions(test, at + 1)
    ) {
      question.explanation = explanation
      // Only numbers tell the next question from more of the explanation.
      while (question.number !== null && continuesProse(test, at + 1))
        question.explanation += `\n${textAt(++at)}`
    } else return at
  }
}

function continuesProse({ lines, labels }: Test, at: number): boolean {
  const line = lines[at]
  if (!line || line.line > (lines[at - 1]?.line ?? 0) + 1 || line.isHeading) return false
  if (labels[at] ?? labels[at + 1] ?? readNumbered(line.text) ?? readKeyLine(line.text))
    return false
  return categoryIn(line.text) === undefined && !readAnswerSheet(lines, labels, at)
}

/** Every question and stray text of a test, in order, with the keys written for it. */
export function gatherQuestions(test: Test): TypedQuestion[] {
  const { lines, labels } = test
  const questions: TypedQuestion[] = []
  let prose: StyledLine[] = []
  let category: string | null = null
  let sheetStart = 0
  let asked = 0
  let askedBeforeSheet = 0
  const close = (list: readonly OptionLine[] = []): void => {
    for (const question of questionsOf(prose, list, category)) questions.push(question)
    prose = []
  }

  let at = 0
  for (let line = lines[at]; line; line = lines[at]) {
    const sheet =
      asked > askedBeforeSheet && !labels[at] ? readAnswerSheet(lines, labels, at) : null
    if (sheet) {
      close()
      applyAnswerSheet(questions.slice(sheetStart), sheet.entries)
      ;[sheetStart, askedBeforeSheet, at] = [questions.length, asked, sheet.end]
    } else if (labels[at] && (prose.length > 0 || labels[at + 1]?.slot === 1)) {
      const { list, end } = readList(test, at)
      if (prose.length === 0) prose.push({ line: line.line, text: '' })
      if (isProseList(test, list, end)) {
        for (const option of list) prose.push(option.line)
        at = end
        continue
      }
      close(list)
      checkItemCount(++asked)
      at = readEnding(test, end, questions.at(-1) as TypedQuestion)
    } else {
      const named = categoryIn(line.text)
      const isInQuestion =
        named !== undefined &&
        prose.slice(-MAX_QUESTION_LINES).some(({ text }) => readNumbered(text))
      if (readKeyLine(line.text)?.isPlain) {
        const problem = 'Cette réponse ne suit aucune question.'
        const isStray = prose.length === 0
        if (isStray) prose.push(line)
        close()
        Object.assign(questions.at(-1) ?? {}, isStray ? { problem } : { keys: [line.text] })
      } else if (named !== undefined && !isInQuestion && !labels[at + 1]) category = named
      else prose.push(line)
      at++
    }
  }
  close()
  return questions
}

import type { StyledLine } from '../../../platform/files/styled-line.ts'
import { type FileItem, type FileReading, SEVERAL_ANSWERS } from '../file-item.ts'
import { maskFormulas, unmaskFormulas } from '../formula-marks.ts'
import { NEEDS_MEDIA } from '../question-draft.ts'
import { findOptions } from './find-options.ts'
import { gatherQuestions } from './gather-questions.ts'
import type { Mark, Option } from './option-line.ts'
import { type JoinedText, takeReadingTexts } from './reading-texts.ts'
import { splitLines } from './split-lines.ts'
import type { TypedQuestion } from './typed-question.ts'
import { readWrittenKey } from './written-key.ts'

/** What the whole test shows of its author's ways. */
interface Habits {
  /** Styles with other uses, which mark the key only if they single out an option in most questions. */
  styles: Mark[]
  usesStars: boolean
  isNumbered: boolean
  isAiken: boolean
  /** Some key is a digit that is no option's text, so `2` may be a position. */
  countsOptions: boolean
}

const SURE_MARKS: Mark[] = ['bullet', 'tick', 'bold']
const STYLES: Mark[] = ['stars', 'underline', 'highlight', 'colour', 'bold-label']
const LONGEST_INSTRUCTION = 200

const NO_KEY =
  'La bonne réponse n’est pas indiquée. Marquez-la d’un « * », ou ajoutez sous les propositions une ligne « Réponse : B » (ou « ANSWER: B »).'
const KEYS_DISAGREE =
  'La bonne réponse est indiquée plusieurs fois, et les indications se contredisent.'
const SHEET_UNCLEAR =
  'Les numéros du corrigé, ou l’ordre de ses parties, ne correspondent pas aux questions.'
const DIGIT_KEY =
  'La bonne réponse peut être le texte d’une proposition ou sa position. Écrivez sa lettre.'

/** A mark that every option has sets none apart. */
function slotsMarked(options: readonly Option[], mark: Mark): number[] {
  const slots = options.flatMap(({ marks }, slot) => (marks.includes(mark) ? [slot] : []))
  return slots.length === options.length ? [] : slots
}

const isDigit = (key: string): boolean => /^\d$/.test(key)

function habitsOf(asked: readonly TypedQuestion[]): Habits {
  const inMost = (test: (question: TypedQuestion) => boolean): boolean =>
    asked.filter(test).length * 2 > asked.length
  return {
    styles: STYLES.filter((style) =>
      inMost(({ options }) => slotsMarked(options, style).length === 1),
    ),
    usesStars: inMost(({ options }) => slotsMarked(options, 'star').length === 1),
    isNumbered: inMost(({ number }) => number !== null),
    isAiken: inMost(
      ({ isAiken, number, keys }) => isAiken === true || (number === null && keys.length > 0),
    ),
    countsOptions: asked.some(({ keys, options }) =>
      keys.some((key) => isDigit(key) && !options.some(({ text }) => text === key)),
    ),
  }
}

function starsAreMarks({ options, keys, isAiken }: TypedQuestion, habits: Habits): boolean {
  // Where keys are written out, the odd `int*` is text.
  const isSetApart = options.some(({ starred }) => /\s\*$/.test(starred))
  if (keys.length > 0 && !habits.usesStars && !isSetApart) return false
  const areDistinct = new Set(options.map(({ text }) => text)).size === options.length
  return !isAiken && areDistinct && slotsMarked(options, 'star').length > 0
}

function itemOf(question: TypedQuestion, habits: Habits, joined?: JoinedText): FileItem {
  const where = `ligne ${question.line}`
  const skip = (reason: string): FileItem => ({ where, reason: unmaskFormulas(reason) })
  if (question.problem) return skip(question.problem)
  if (question.options.length === 0)
    return skip('Ce texte n’est pas suivi de propositions « A) », « B) »…')
  if (question.hasMedia && !question.picture) return skip(NEEDS_MEDIA)
  if (habits.countsOptions && question.keys.some(isDigit)) return skip(DIGIT_KEY)

  const hasStar = starsAreMarks(question, habits)
  const options = question.options.map(({ text, starred }) => (hasStar ? text : starred))
  const markedBy = (marks: readonly Mark[]): number[] =>
    marks.flatMap((mark) => slotsMarked(question.options, mark))
  const slots = new Set(markedBy(hasStar ? [...SURE_MARKS, 'star'] : SURE_MARKS))
  if (slots.size === 0 && question.keys.length === 0)
    markedBy(habits.styles).forEach((slot) => slots.add(slot))
  if (slots.size > 1)
    return skip(`${SEVERAL_ANSWERS} Marquez une seule proposition, et mettez chacune sur sa ligne.`)

  let { explanation } = question
  for (const key of question.keys) {
    const written = readWrittenKey(key, options)
    if ('reason' in written) return skip(written.reason)
    slots.add(written.slot)
    explanation ??= written.explanation
  }
  const [keySlot, other] = slots
  if (keySlot === undefined) return skip(question.isSheetUnclear ? SHEET_UNCLEAR : NO_KEY)
  if (other !== undefined) return skip(KEYS_DISAGREE)
  const { text, category, picture } = question
  return {
    where,
    question: unmaskFormulas(text),
    options: options.map((option) => unmaskFormulas(option)),
    answer: unmaskFormulas(options[keySlot] ?? ''),
    keySlot,
    category,
    explanation: explanation && unmaskFormulas(explanation),
    passage: joined && unmaskFormulas(joined.passage),
    warning: joined?.warning,
    picture,
  }
}

/** Titles and instructions are not worth listing, where numbers tell them from questions. */
function isTitle(
  { options, keys, number, text, isHeading, problem }: TypedQuestion,
  habits: Habits,
): boolean {
  if (options.length > 0 || keys.length > 0 || problem || text.includes('?')) return false
  if (isHeading) return true
  return (
    habits.isNumbered &&
    number === null &&
    text.split('\n').every(({ length }) => length <= LONGEST_INSTRUCTION)
  )
}

/** A test as a teacher types it, of which Aiken is the strictest form. Null if it has no options. */
export function readTypedTest(written: readonly StyledLine[]): FileReading | null {
  const lines = splitLines(written.map((line) => ({ ...line, text: maskFormulas(line.text) })))
  const labels = findOptions(lines)
  if (!labels.some(Boolean)) return null
  const { passageOf, ...test } = takeReadingTexts(lines, labels)
  const questions = gatherQuestions(test)
  const asked = questions.filter(
    ({ options, keys }) => options.length > 1 || options.length * keys.length > 0,
  )
  if (asked.length === 0) return null
  const habits = habitsOf(asked)
  function* items(): Generator<FileItem> {
    for (const question of questions)
      if (!isTitle(question, habits)) yield itemOf(question, habits, passageOf(question))
  }
  return { format: habits.isAiken ? 'Aiken' : 'Questionnaire en texte', items: items() }
}

import { foldText } from '@champion/shared/text'
import { quote } from '../../../platform/files/unreadable.ts'
import { fieldNamed, type SingleField } from './field-names.ts'

export type KeyStyle = 'text' | 'letter' | 'number'

/** Where each part of a question is, among a table's columns or a JSON object's keys. */
export interface Layout {
  columns: Partial<Record<SingleField, number>>
  /** The column of each option, by slot. */
  slots: (number | undefined)[]
  wrong: number[]
  /** How the right answer is written, when the header or the product that made the file says. */
  declared: KeyStyle | null
  product: 'Kahoot' | 'Quizizz' | 'Open Trivia DB' | null
  /** Why no question can safely be read with this layout. */
  problem: string | null
}

function productOf(names: readonly string[], layout: Layout): Layout['product'] {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name))
  if (has(/^\s*incorrect_answers\s*$/i)) return 'Open Trivia DB'
  if (layout.slots.length === 0) return null
  if (has(/time limit \(sec/i) && has(/correct answer\(s\)/i)) return 'Kahoot'
  return has(/question text/i) && has(/question type/i) && has(/option 1/i) ? 'Quizizz' : null
}

function styleNamedIn(header: string): KeyStyle | null {
  const folded = foldText(header)
  const styles = [
    /\b(?:texte|text)\b/.test(folded) && 'text',
    /\b(?:lettre|letter)\b|\ba ?[-,/] ?[b-f]\b/.test(folded) && 'letter',
    /\b(?:numero|number|position)\b|\bn°|\b1 ?[-,/a] ?[2-6]\b/.test(folded) && 'number',
  ] as const
  const [only, other] = styles.filter((style) => style !== false)
  return only && !other ? only : null
}

export function hasOptions({ columns, slots, wrong }: Layout): boolean {
  return columns.options !== undefined || slots.length > 1 || wrong.length > 0
}

export function readLayout(names: readonly string[]): Layout {
  const layout: Layout = {
    columns: {},
    slots: [],
    wrong: [],
    declared: null,
    product: null,
    problem: null,
  }
  const ranks = new Map<SingleField, number>()
  const rivals = new Map<string, [number, number]>()
  names.forEach((name, column) => {
    const named = fieldNamed(name)
    if (!named) return
    if (named.field === 'wrong') layout.wrong.push(column)
    else if (named.field === 'option') {
      const taken = layout.slots[named.slot]
      if (named.slot < 0)
        layout.problem = `Numérotez les propositions à partir de 1, et non de 0 (${quote(name)}).`
      else if (taken === undefined) layout.slots[named.slot] = column
      else rivals.set('option', [taken, column])
    } else if (named.rank < (ranks.get(named.field) ?? Infinity)) {
      ranks.set(named.field, named.rank)
      layout.columns[named.field] = column
      rivals.delete(named.field)
    } else if (named.rank === ranks.get(named.field)) {
      rivals.set(named.field, [layout.columns[named.field] ?? column, column])
    }
  })
  const rival = ['question', 'answer', 'options', 'option']
    .map((field) => rivals.get(field))
    .find(Boolean)
  if (rival) {
    const both = rival.map((column) => quote(names[column] ?? '')).join(' et ')
    layout.problem = `${both} désignent la même chose : supprimez ou renommez l’un des deux.`
  }
  layout.product = productOf(names, layout)
  layout.declared =
    layout.product === 'Kahoot' || layout.product === 'Quizizz'
      ? 'number'
      : styleNamedIn(names[layout.columns.answer ?? -1] ?? '')
  return layout
}

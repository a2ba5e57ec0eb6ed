import { quote } from '../../../platform/files/unreadable.ts'
import { EXPORT_COLUMNS, RICH_COLUMNS } from '../write-questions.ts'
import { fieldNamed, namesIndex, type SingleField } from './field-names.ts'
import { type KeyHeader, readKeyHeader, wordsOf } from './key-header.ts'

/** Where each part of a question is, among a table's columns or a JSON object's keys. */
export interface Layout {
  columns: Partial<Record<SingleField, number>>
  /** The column of each option, by slot. */
  slots: (number | undefined)[]
  wrong: number[]
  /** How the right answer is written, when the header or the product that made the file says. */
  header: KeyHeader
  /** The right answer's column is named only as an index. */
  isIndex: boolean
  /** Our own export, whose texts are already as they are to be stored. */
  isExport: boolean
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

export function hasOptions({ columns, slots, wrong }: Layout): boolean {
  return columns.options !== undefined || slots.length > 1 || wrong.length > 0
}

function layoutOf(names: readonly string[]): Layout {
  const layout: Layout = {
    columns: {},
    slots: [],
    wrong: [],
    header: { kind: null, first: null },
    isIndex: false,
    isExport: [EXPORT_COLUMNS, [...EXPORT_COLUMNS, ...RICH_COLUMNS]].some(
      (own) => own.join() === names.join(),
    ),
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
  const keyName = names[layout.columns.answer ?? -1] ?? ''
  const isTemplate = layout.product === 'Kahoot' || layout.product === 'Quizizz'
  layout.header = isTemplate ? { kind: 'number', first: 1 } : readKeyHeader(keyName)
  layout.isIndex = namesIndex(keyName)
  if (layout.isIndex) layout.header.kind = 'number'
  return layout
}

export function readLayout(names: readonly string[]): Layout {
  const layout = layoutOf(names)
  const plural = hasOptions(layout)
    ? -1
    : names.findIndex((name) => name.length < 20 && wordsOf(name) === 'reponses')
  if (plural === -1) return layout
  // « Réponses » is the list of options when another column gives the right one.
  const listed = layoutOf(names.with(plural, 'options'))
  return listed.columns.answer === undefined ? layout : listed
}

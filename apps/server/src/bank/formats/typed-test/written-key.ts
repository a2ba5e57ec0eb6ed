import { SEVERAL_ANSWERS } from '../file-item.ts'
import { notAnOption, tidyText } from '../question-draft.ts'
import { slotOf } from '../records/field-names.ts'
import { namesSeveral, slotWithText } from '../records/key-readings.ts'

export type WrittenKey = { slot: number; explanation?: string } | { reason: string }

const LETTER_FIRST =
  /^(?:(?:l['’]|la\s)?(?:option|r[eé]ponse|proposition|assertion|lettre)\s)?[([]?([a-j])(?![\p{L}\d'’])\s?([.)\]]*)\s*(.*)$/isu
const ASIDE = /^(?:[-–—:,(→]\s*|(?=car |parce ))/
const AFTER_TEXT = /\s[-–—(]|[.,:]\s|\t/

/** The option that a text names, alone or before a remark. */
function named(text: string, options: readonly string[]): { slot: number; rest: string } | null {
  const whole = slotWithText(text, options) ?? slotWithText(text.replace(/[.)]$/, ''), options)
  if (whole !== null) return { slot: whole, rest: '' }
  const cut = text.search(AFTER_TEXT)
  const slot = cut > 0 ? slotWithText(text.slice(0, cut).replace(/\)$/, ''), options) : null
  return slot === null ? null : { slot, rest: text.slice(cut + 1).replace(/^[-–—\s]+/, '') }
}

/** `b`, `b) Kivu`, `B (Kivu)`, `Kivu`, `b – car Goma est sur sa rive`. A lone letter is a label. */
export function readWrittenKey(written: string, typed: readonly string[]): WrittenKey {
  const key = tidyText(written).replace(/\s?[✓✔✅]\ufe0f?$/u, '')
  const options = typed.map(tidyText)
  const refusal = { reason: notAnOption(key) }
  const [, letter, sign, rest = ''] = LETTER_FIRST.exec(key) ?? []
  const byText = letter && !rest ? null : named(key, options)
  if (namesSeveral(key.replace(/[).]/g, '')) && !(byText && /^\d/.test(key)))
    return { reason: SEVERAL_ANSWERS }
  if (byText && !byText.rest) return { slot: byText.slot }
  if (!letter || !options[slotOf(letter)]) return refusal

  const slot = slotOf(letter)
  const remark = rest.replace(ASIDE, '')
  if (!remark) return { slot }
  const cited = named(remark, options)
  if (cited) return cited.slot === slot ? { slot, explanation: cited.rest } : refusal
  const citing = options.filter((option) =>
    option.toLowerCase().includes(remark.replace(/[.)]+$/, '').toLowerCase()),
  )
  if (citing.length === 1 && citing[0] === options[slot] && (sign || remark !== rest))
    return { slot }
  // A few words may be an option misspelt, or a second letter: only a sentence is an explanation.
  const isSetApart = ASIDE.test(rest) || key.includes('\t') || sign === '.'
  const isSentence = remark.split(/\s+/).length > 3 && !/^(?:et |ou )?[a-j][\s,)]/.test(remark)
  if (!isSetApart || !isSentence || citing.length > 0) return refusal
  return { slot, explanation: rest.startsWith('(') ? remark.replace(/\)\.?$/, '') : remark }
}

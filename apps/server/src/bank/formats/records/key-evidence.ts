import type { SkippedItem } from '../question-draft.ts'
import { resemblesOptions } from './key-readings.ts'
import type { KeyedRecord } from './read-record.ts'

/** The rows under one header, or the objects of a JSON file. */
export type Records = readonly (KeyedRecord | SkippedItem)[]

/** What a table's header, and its keys that can be read only one way, say of its author's habits. */
export interface Evidence {
  text: number
  /** `weak` keys sit among options that look like them, so they might be mistyped texts. */
  letter: { clear: number; weak: number }
  number: { clear: number; weak: number }
  /** Keys that are numbers and nothing else, whatever the header. */
  numbers: number
  /** Among those, 0 shows counting from 0, and the number of the last option counting from 1. */
  zeros: number
  lasts: number
  /** Keys of 0 that are also an option's text. */
  zeroTexts: number
  headerFirst: Set<0 | 1>
}

/** The number of the first option. `unsaid`: nothing shows it. `disputed`: the signs disagree. */
export type Counting = 0 | 1 | 'unsaid' | 'disputed'

export function gatherEvidence(records: Records): Evidence {
  const evidence: Evidence = {
    text: 0,
    letter: { clear: 0, weak: 0 },
    number: { clear: 0, weak: 0 },
    numbers: 0,
    zeros: 0,
    lasts: 0,
    zeroTexts: 0,
    headerFirst: new Set(),
  }
  for (const record of records) {
    if ('reason' in record || record.header.kind === 'text') continue
    const { options, header } = record
    const { text, position } = record.readings
    if (header.first !== null) evidence.headerFirst.add(header.first)
    if (!position || !(position.slot === -1 || options[position.slot])) {
      if (text !== null && !header.kind) evidence.text++
      continue
    }
    if (text === null && !header.kind) {
      evidence[position.style][resemblesOptions(position.style, options) ? 'weak' : 'clear']++
    }
    if (position.style === 'letter') continue
    if (text === null || header.kind === 'number') {
      evidence.numbers++
      if (position.slot === -1) evidence.zeros++
      else if (!options.slice(position.slot + 1).some(Boolean)) evidence.lasts++
    } else if (position.slot === -1) evidence.zeroTexts++
  }
  return evidence
}

const saysZero = ({ zeros, headerFirst }: Evidence): boolean => zeros > 0 || headerFirst.has(0)
const saysOne = ({ lasts, headerFirst }: Evidence): boolean => lasts > 0 || headerFirst.has(1)

/** A table that does not show where it counts from follows the rest of the file. */
export function countingsOf(tables: readonly Evidence[]): Counting[] {
  const [fileSaysZero, fileSaysOne] = [tables.some(saysZero), tables.some(saysOne)]
  return tables.map((own) => {
    const mayHoldZero = own.zeroTexts > 0 && own.numbers > 0 && own.text === 0
    if (saysOne(own)) return saysZero(own) || mayHoldZero ? 'disputed' : 1
    if (own.headerFirst.has(0)) return 0
    if (!fileSaysZero) return mayHoldZero ? 'disputed' : 'unsaid'
    // Among texts or letters, a 0 may as well be a slip or a blank.
    const hasOtherKeys = own.text + own.letter.clear + own.letter.weak > 0
    if (hasOtherKeys && own.numbers === 0) return 'unsaid'
    return fileSaysOne || hasOtherKeys ? 'disputed' : 0
  })
}

import { foldText } from '@champion/shared/text'

export type KeyKind = 'text' | 'letter' | 'number'

/** What the name of the right answer's column says about its keys. */
export interface KeyHeader {
  kind: KeyKind | null
  /** The number of the first option. */
  first: 0 | 1 | null
}

function countingFrom(digit: string, word: string): RegExp {
  const start = `(?:${digit}|${word})`
  const ways = [
    `(?<!\\d ?(?:[-–,/;]|ou) ?)${digit} ?(?:[-–,/;a]|ou|to|\\.{2,3}|…) ?[1-6]`,
    `${start}[- ]?(?:based?|indexed?)`,
    `${digit} ?(?:=|:|->|→|pour|for) ?(?:(?:l.|la |le )?(?:option |reponse |choix )?a|(?:la |le )?(?:premier\\w*|1 ?e?re?|first))`,
    `(?:a|premier\\w*|first)(?: option| reponse)? ?(?:=|:|->|→) ?${digit}`,
    `(?:a partir de|depuis|base|from|commence a|commencant a|starts? at|starting at) ?${start}`,
  ]
  return new RegExp(`\\b(?:${ways.join('|')})\\b`)
}

const FROM_0 = countingFrom('0', 'zero')
const FROM_1 = countingFrom('1', 'one')

/** `correctIndex_0` gives `correct index 0`. */
export function wordsOf(name: string): string {
  return foldText(name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' '))
}

/** `bonne reponse 0-3` gives `bonne reponse`. */
export function beforeCounting(words: string): string {
  return words.slice(0, (FROM_0.exec(words) ?? FROM_1.exec(words))?.index)
}

/** The word `index` says nothing: programs count from 0 as often as from 1. */
export function readKeyHeader(name: string): KeyHeader {
  const [folded, words] = [foldText(name), wordsOf(name)]
  const first = FROM_0.test(words) ? 0 : FROM_1.test(words) ? 1 : null
  const kinds = [
    /\b(?:texte|text)\b/.test(folded) && 'text',
    /\b(?:lettre|letter)\b|\ba ?[-,/] ?[b-f]\b/.test(folded) && 'letter',
    (first !== null || /\b(?:numero|number|position)\b|\bn°/.test(folded)) && 'number',
  ] as const
  const [only, other] = kinds.filter((kind) => kind !== false)
  return { kind: only && !other ? only : null, first }
}

const E = '[eé]\\u0301?'
const REPONSE = `r${E}ponse`
const LEAD = '^(?:[-•*(→➡👉💡✅✔✓\\s]|\\ufe0f){0,6}'
const IS_RIGHT = '(?:\\s(?:correcte|juste|exacte|attendue)s?)?'

const KEY_WORD = `(?:la\\s)?(?:(?:bonne|correct|right)\\s)?(?:answer|${REPONSE})s?${IS_RIGHT}`
const SHORT_KEY_WORD = `r${E}p\\.?|r|solution|corrig${E}|correction|cl${E}`
const KEY_LINE = new RegExp(
  `${LEAD}(?:${KEY_WORD}|${SHORT_KEY_WORD})(?:\\s?(?:n°\\s?)?(\\d{1,5}))?(?:\\s{0,3}(?:[-=]>|[:=→–])|\\sest\\s:?|\\s(?:-\\s)?(?=\\(?[a-j][.)]?$))(.*)$`,
  'isu',
)
const PLAIN_KEY_LINE = new RegExp(`^(?:answer|(?:bonne\\s)?${REPONSE})\\s{0,3}:`, 'iu')
const KEY_AT_END = new RegExp(`\\s\\(?${KEY_WORD}\\s?:\\s?[a-j][.)]?$`, 'iu')
const SHEET_HEADING = new RegExp(
  `${LEAD}(?:l(?:es?|a)\\s)?(?:corrig${E}s?|corrections?|solutions|(?:bonnes\\s)?${REPONSE}s|(?:cl${E}s?|grille|feuille)\\sdes?\\s(?:correction|${REPONSE}s?)|answers|answer\\skey)(?!\\p{L})(?:[^:?]{0,60}(?::|$))?(.*)$`,
  'isu',
)
const EXPLANATION = new RegExp(
  `${LEAD}(?:explication|justification|explanation|commentaire|feedback)\\s{0,3}:(.*)$`,
  'isu',
)
const CATEGORY = new RegExp(
  `^(?:mati[eè]\\u0300?re|cat${E}gorie|th[eè]\\u0300?me|branche|discipline)\\s{0,3}:\\s*([^\\t]*)`,
  'iu',
)

const NUMBERS = [
  /^(?:question|q|n°)\.?\s?(?:n\s?[°o]\s?)?(\d{1,5})(?!\d|[.,]\d)(?:\s?\([^()]{1,12}\))?(?:\s?[-–—.):/]+\s*|\s+|$)/i,
  /^\(?(\d{1,5})(?:\s?°?[.)]-?(?:\s+|$|(?=[\p{Lu}«]))|\t\s*)/u,
  // Only a sentence after it tells `3 - Quel…` from `3 - x = 1`.
  /^(\d{1,5})\s?[-–—/:°]\s*(?=\p{Lu}[\p{Ll}'’]|\p{Lu}{3}|[AÀ] \p{Ll}|«)/u,
]

/** `3. Quel lac…`, `Question 3 : Quel lac…` */
export function readNumbered(text: string): { number: number; rest: string } | null {
  for (const pattern of NUMBERS) {
    const [label, number] = pattern.exec(text) ?? []
    if (!label) continue
    const rest = text.slice(label.length)
    // In « N° 10 du Brésil », the number is part of the sentence.
    return /\d +$/.test(label) && /^\p{Ll}/u.test(rest) ? null : { number: Number(number), rest }
  }
  return null
}

export interface KeyLine {
  /** Empty for the blank that a pupil fills. */
  key: string
  /** The question that it names, as in `Réponse 3 : b`. */
  number: number | null
  /** No question reads like it, whereas one may start with `R = 5 Ω`. */
  isPlain: boolean
}

export function readKeyLine(text: string): KeyLine | null {
  const [, number, key] = KEY_LINE.exec(text) ?? []
  if (key === undefined) return null
  return {
    key: /^[\s._…]*$/.test(key) ? '' : key.trim(),
    number: number ? Number(number) : null,
    isPlain: PLAIN_KEY_LINE.test(text),
  }
}

/** Where `Réponse : b` starts at the end of a line of options; -1 if it does not. */
export const keyAtEnd = (text: string): number => text.search(KEY_AT_END)

/** What follows « Corrigé : » on its line. */
export const afterSheetHeading = (text: string): string | undefined =>
  SHEET_HEADING.exec(text)?.[1]?.trim()
export const explanationIn = (text: string): string | undefined =>
  EXPLANATION.exec(text)?.[1]?.trim()
export const categoryIn = (text: string): string | undefined =>
  CATEGORY.exec(text)?.[1]?.split('   ')[0]

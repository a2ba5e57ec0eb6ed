import { asFormula, asUnderlined } from '@champion/shared/markup'

// A price has a digit against the outside of its sign, or a space against the inside.
const DOLLARS =
  /\$\$([^$]{1,1500})\$\$|(?<![\p{L}\d$\\])\$(?!\s)([^$\n]{1,500}?)(?<![\s\\])\$(?![\p{L}\d$])/gu
const BRACKETS = /(?<!\\)\\\[([^]{1,1500}?)\\\]/g
const LIKE_MATHS =
  /\\[a-zA-Z]|[\^_=<>]|^\s*[-−]?[\d,{}]*\p{L}{0,2}'?(?:\([^()]*\))?\s*$|\d\s?[-+*/×]\s?[\d(]|\p{L}\s?[-+*/]|[-+*/]\s?\p{L}/u
const LIKE_PROSE = /(?<![\\\p{L}])\p{L}{2,} \p{L}{2,}/u

function isFormula(tex: string): boolean {
  return (
    /[\p{L}\d]/u.test(tex) &&
    LIKE_MATHS.test(tex) &&
    !LIKE_PROSE.test(tex.replace(/\\[a-zA-Z]+(?:\{[^{}]*\})?/g, '#'))
  )
}

/** `$x$`, `$$x$$` and `\[x\]`, as Markdown and Moodle write them, become `\(x\)`. */
export function unifyFormulas(text: string): string {
  const unify = (tex: string): string => asFormula(tex.replace(/\s+/g, ' '))
  return text
    .replace(DOLLARS, (whole, double?: string, single?: string) => {
      const tex = double ?? single ?? ''
      return isFormula(tex) ? unify(tex) : whole
    })
    .replace(BRACKETS, (whole, tex: string) => (/[\\^_=]/.test(tex) ? unify(tex) : whole))
}

const FORMULA = /\\\(.{1,1500}?\\\)/g
const MASK = 0xea00
const MASKED = /\uea5c\uea28.*?\uea5c\uea29/g

const shifted = (text: string, signs: RegExp, by: number): string =>
  text.replace(signs, (sign) => String.fromCharCode(sign.charCodeAt(0) + by))

/** Hides formulas, at the same length, from a reader that would take `b)`, `*` or `{` for its own. */
export const maskFormulas = (text: string): string =>
  text.replace(FORMULA, (formula) => shifted(formula, /[ -~]/g, MASK))

export const unmaskFormulas = (text: string, mend = (formula: string): string => formula): string =>
  text.replace(MASKED, (formula) => mend(shifted(formula, /[\uea20-\uea7e]/g, -MASK)))

/** Otherwise an underline may be no more than a style. */
export const asksAboutUnderline = (text: string): boolean => /(?<!\\)soulign|underlined/i.test(text)

export const readUnderlineTags = (text: string): string =>
  text.replace(/<u>([^<]+)<\/u>/gi, (_, words: string) => asUnderlined(words))

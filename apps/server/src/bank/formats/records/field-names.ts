import { beforeCounting, wordsOf } from './key-header.ts'

export type SingleField =
  | 'question'
  | 'answer'
  | 'options'
  | 'category'
  | 'explanation'
  | 'pool'
  | 'type'
  | 'media'
  | 'mediaDescription'
  | 'passage'
  | 'chapter'
  | 'markup'

export type FieldName =
  /** Of two columns for one field, the lower `rank` wins. */
  | { field: SingleField; rank: number }
  /** `slot` is the option's label counted from 0, whatever the order of the columns. */
  | { field: 'option'; slot: number }
  | { field: 'wrong' }

const ANSWER =
  '(?:(?:bonne |correct |right )?(?:reponse|answer|option|choice)(?: correcte)?|correcte?|solution)'
const INDEX = new RegExp(
  `^(?:${ANSWER} ?(?:index|idx|indice)|(?:index|indice)(?: de la| of the| of)? ${ANSWER})$`,
)

// Each field's names, from the most to the least explicit.
const NAMES: readonly (readonly [SingleField, ...RegExp[]])[] = [
  [
    'question',
    /^(?:question te?xte?|(?:texte|enonce|intitule|libelle)(?: de la)? question|enonces?)$/,
    /^questions?$/,
    /^(?:intitule|libelle|prompt)$/,
    /^(?:texte?|stem)$/,
  ],
  [
    'answer',
    /^(?:(?:(?:lettre|numero|n|texte) (?:de la )?)?bonnes? (?:reponses?|option|proposition)|bon choix|(?:reponses?|option|proposition) (?:correcte|juste|exacte|attendue)s?|(?:correct|right|good) ?(?:answers?|option|choice)|answer key)$/,
    /^(?:reponses?|answer|correcte?)$/,
    /^(?:solution|corrige|cle|key)$/,
    /^(?:(?:correct|right|good) ?(?:options|choices|letter)|(?:correct )?(?:answer|option) (?:text|letter)|(?:bonnes|bons) (?:options|propositions|choix)|choix corrects?|(?:bonne )?rep|juste|correcte?s)$/,
    INDEX,
  ],
  [
    'options',
    /^(?:options|propositions|choix|choices|assertions)$/,
    /^answers$/,
    /^(?:alternatives|(?:reponses|choix) possibles|answer (?:options|choices)|possible answers)$/,
  ],
  [
    'category',
    /^(?:categories?|category)$/,
    /^(?:matiere|branche|discipline|subject)$/,
    /^(?:theme|topic|cours)$/,
  ],
  [
    'explanation',
    /^(?:explications?|(?:answer )?explanation)$/,
    /^(?:anecdote|justification)$/,
    /^(?:commentaire|feedback)$/,
  ],
  ['pool', /^(?:pool|reserve)$/],
  ['type', /^(?:question type|type de question)$/, /^type$/],
  ['media', /^(?:image|illustration|audio|video)(?: (?:link|url))?$/],
  ['mediaDescription', /^(?:image ?description|description (?:de l )?image)$/],
  ['passage', /^(?:passage|texte a lire)$/],
  ['chapter', /^(?:chapitre|chapter)$/],
  ['markup', /^markup$/],
]

const OPTION =
  /^(?:(?:option|opt|reponse|rep|choix|proposition|prop|assertion|answer|choice) ?(?:n ?)?([a-j]|\d{1,2})|([a-h]|[1-8])|r([1-8]))$/
const WRONG =
  /^(?:mauvaises? reponses?|fausses? reponses?|reponses? (?:fausse|incorrecte)s?|distracteurs?|distractors?|(?:incorrect|wrong)(?: answers?)?) ?[a-j\d]?$/

/** `correct answer(s) - choose at least one` gives `correct answer`. */
function bareName(words: string): string {
  return words
    .replace(/\((\w)\)$/, (_, label: string) => (label === 's' ? '' : ` ${label}`))
    .replace(/\([^()]*\)| [-–] [a-z]{3}.*/g, '')
    .replace(/[^a-z\d]+/g, ' ')
    .trim()
}

/** `a` and `1` are slot 0. */
export function slotOf(label: string): number {
  return /\d/.test(label) ? Number(label) - 1 : label.toLowerCase().charCodeAt(0) - 97
}

/** What a column header or a JSON key stands for, in French or English; null for anything else. */
export function fieldNamed(name: string): FieldName | null {
  if (name.length > 120) return null
  const words = wordsOf(name)
  const bare = bareName(words)
  for (const [field, ...patterns] of NAMES) {
    const rank = patterns.findIndex((pattern) => pattern.test(bare))
    if (rank !== -1) return { field, rank }
  }
  const label = OPTION.exec(bare)?.slice(1).find(Boolean)
  if (label) return { field: 'option', slot: slotOf(label) }
  if (WRONG.test(bare)) return { field: 'wrong' }
  const shorter = beforeCounting(words)
  const counted = shorter === words ? null : fieldNamed(shorter)
  return counted?.field === 'answer' ? counted : null
}

/** `correctIndex`: a position, though counted from who knows where. */
export function namesIndex(name: string): boolean {
  return INDEX.test(bareName(wordsOf(name)))
}

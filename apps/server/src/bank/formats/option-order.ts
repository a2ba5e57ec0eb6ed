import { foldText } from '@champion/shared/text'

const OTHERS =
  'reponses?|propositions?|options?|assertions?|affirmations?|choix|answers?|precedente?s?'
const REFERS_TO_OTHERS = [
  /\bci[- ]?(?:dessus|dessous|haut)\b|\bof (?:the above|these|them)\b/,
  new RegExp(
    `^(?:toutes|tous|aucune?|pas de|les (?:deux|trois|quatre|[2-5]))\\b.{0,30}\\b(?:${OTHERS})\\b`,
  ),
  /^(?:les (?:deux|trois)(?: premie\w+| dernie\w+| a la fois)?|both|ni l.une? ni l.autre)\.?$/,
  /^(?:(?:les |la )?(?:reponses?|options?|propositions?) |both |a la fois |ni )?[a-f](?:, ?[a-f])*,? ?(?: et | ou | ni | and | or |&) ?[a-f](?: (?:sont|are|seulement|uniquement)\b.*)?\.?$/,
  /^(?:les )?(?:reponses|options|propositions) [1-6](?:, ?[1-6])* (?:et|ou) [1-6]\b/,
]

// These stay, in their order: « A. Camus », « B. Vian » may be names.
const SPACED_LABEL = /^([a-f])[.)] /i
// After a dash or a dot, only a word shows a label: `a-b` and `A-1` are answers.
const LABEL = /^[([]?([a-f])(?: ?[)\]]\s*(?=\S)|\.\s*(?=\d)|\. | ?[-–.:/]\s*(?=\p{L}[\p{L}'’]))/iu

/** « Toutes les réponses ci-dessus », « A et B »: an option that makes sense only in its place. */
function refersToOtherOptions(option: string): boolean {
  const folded = foldText(option)
  return REFERS_TO_OTHERS.some((pattern) => pattern.test(folded))
}

function areLabelled(options: readonly string[], label: RegExp): boolean {
  return options.every(
    (option, index) => label.exec(option)?.[1]?.toLowerCase() === 'abcdef'[index],
  )
}

export function mustKeepOrder(options: readonly string[]): boolean {
  return areLabelled(options, SPACED_LABEL) || options.some(refersToOtherOptions)
}

/** `a)Albert`, `b)Kivu` lose their letters, which a shuffle would put out of order. */
export function withoutLabels(options: string[]): string[] {
  const filled = options.map((option) => option.trim()).filter(Boolean)
  if (!areLabelled(filled, LABEL) || areLabelled(filled, SPACED_LABEL)) return options
  return options.map((option) => option.trim().replace(LABEL, ''))
}

/** For formats that list the right answer apart: a kept order must not always show it first. */
export function mergeOptions(right: string, wrong: readonly string[]): string[] {
  const options = [right, ...wrong]
  const last = options.filter(refersToOtherOptions)
  if (last.length === 0) return options
  return [...options.filter((option) => !refersToOtherOptions(option)).sort(), ...last]
}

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

/** « Toutes les réponses ci-dessus », « A et B »: an option that makes sense only in its place. */
function refersToOtherOptions(option: string): boolean {
  const folded = foldText(option)
  return REFERS_TO_OTHERS.some((pattern) => pattern.test(folded))
}

export function mustKeepOrder(options: readonly string[]): boolean {
  const lettered = options.every(
    (option, index) => /^([a-f])[.)] /i.exec(option)?.[1]?.toLowerCase() === 'abcdef'[index],
  )
  return lettered || options.some(refersToOtherOptions)
}

/** For formats that list the right answer apart: a kept order must not always show it first. */
export function mergeOptions(right: string, wrong: readonly string[]): string[] {
  const options = [right, ...wrong]
  const last = options.filter(refersToOtherOptions)
  if (last.length === 0) return options
  return [...options.filter((option) => !refersToOtherOptions(option)).sort(), ...last]
}

import { isObject } from '../is-object.ts'
import { slotOf } from './field-names.ts'
import { wordsOf } from './key-header.ts'

const TEXT = /^(?:(?:answer |option )?texte?|libelle|reponse|answer|option|content)$/
const LABEL = /^(?:id|key|label|letter|lettre|value)$/
const FLAG = /^(?:is |est )?(?:correcte?|right|juste|bonne)$/

function valuesNamed(option: Record<string, unknown>, pattern: RegExp): unknown[] {
  return Object.entries(option).flatMap(([name, value]) =>
    pattern.test(wordsOf(name)) ? [value] : [],
  )
}

/** `[{ "text": "Kivu", "correct": true }, …]`. Null for a list of anything else. */
export function readOptionObjects(
  options: readonly unknown[],
): { texts: unknown[]; flagged: unknown[] } | null {
  if (options.length === 0 || !options.every(isObject)) return null
  const texts = options.map((option) => valuesNamed(option, TEXT)[0])
  if (texts.includes(undefined)) return null
  const flagged = texts.filter((_, slot) =>
    valuesNamed(options[slot] ?? {}, FLAG).some((flag) =>
      /^(?:true|1|vrai|oui)$/i.test(String(flag)),
    ),
  )
  // With no flag, the key may name an option by its label, which must then be its place.
  const isMisplaced = options.some((option, slot) =>
    valuesNamed(option, LABEL).some(
      (label) => !/^\w$/.test(String(label)) || slotOf(String(label)) !== slot,
    ),
  )
  return flagged.length === 0 && isMisplaced ? null : { texts, flagged }
}

import { foldText } from './text.ts'

/** Subjects are whatever the bank calls them, so a family is known by a word of the name. */
const FAMILIES = {
  life: /biolog|zoolog|botani|sante|vivant/,
  world: /histoi|geograph|civi/,
  letters: /litt|franc|anglais|langue|philo|latin|culture/,
  logic: /logi(que|c)|informati/,
  maths: /math|algeb|geomet|calcul|compta/,
  matter: /physi|chimi|scien/,
} as const

export type SubjectFamily = keyof typeof FAMILIES | 'other'

export function familyOf(subject: string): SubjectFamily {
  const name = foldText(subject)
  const families = Object.keys(FAMILIES) as (keyof typeof FAMILIES)[]
  return families.find((family) => FAMILIES[family].test(name)) ?? 'other'
}

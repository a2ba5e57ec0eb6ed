import { AppError } from '@champion/shared/errors'
import { foldText } from '@champion/shared/text'
import type { Scope } from '../../platform/deps.ts'

/** In French, Lingala, Swahili and English. Short ones count only as whole words. */
const WHOLE_WORDS = new Set(
  `con conne cons cul pd pede pute putes nique niquer ntm fdp bite bites zob chatte sexe sex porno
  viol nazi negre debile cretin cretine idiot idiote abruti abrutie tapette teub
  zoba mazoba bazoba ndumba libolo masoko
  malaya mjinga mpumbavu kuma mkundu shoga mavi
  shit dick cunt slut`.split(/\s+/),
)
const ANYWHERE =
  /connard|connasse|salope|salaud|encul|putain|merde|batard|imbecile|couille|bordel|tagueule|niquetam|filsdepute|hitler|fuck|bitch|nigger|kumamako|kumamayo/

const LOOKALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
}

const unstretched = (word: string): string[] =>
  /(.)\1\1/.test(word) ? ['$1', '$1$1'].map((kept) => word.replace(/(.)\1{2,}/g, kept)) : [word]

/** Sees through case, accents, digits for letters, stretched letters and letters set apart. */
export function isInsult(name: string): boolean {
  const folded = foldText(name.normalize('NFKC').replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
  const spellings = [
    foldText(name),
    folded,
    folded.replace(/[013457@$]/g, (sign) => LOOKALIKES[sign] ?? sign),
  ]
  return [...new Set(spellings)].some((spelling) => {
    const words = spelling.split(/[^a-z]+/).filter(Boolean)
    // Only a word's start is joined to the next: « Lisa Lopez » holds no insult.
    const tails = words.map((_, index) => words.slice(index).join(''))
    return (
      [...words, ...tails.slice(0, 1)].flatMap(unstretched).some((word) => WHOLE_WORDS.has(word)) ||
      words.flatMap(unstretched).some((word) => ANYWHERE.test(word)) ||
      tails.flatMap(unstretched).some((tail) => tail.search(ANYWHERE) === 0)
    )
  })
}

const HOLDS_A_PHONE = /(\d[ .-]?){8}/
const PASSES_FOR_STAFF =
  /^(admin|administrat(eur|ion|rice)|moderat(eur|rice)|support|champion ?quiz)\W*\d*$/

/** For any title that others will see. Unlike a name, it may hold a run of digits, as dates are. */
export async function assertTitleAllowed({ db }: Scope, title: string): Promise<void> {
  const removed = { nameKey: foldText(title), verdict: 'removed' } as const
  if (isInsult(title) || (await db.nameReport.count({ where: removed })) > 0)
    throw new AppError('NAME_NOT_ALLOWED')
}

/** For any name that others will see, most of whom are minors. */
export async function assertNameAllowed(scope: Scope, name: string): Promise<void> {
  if (HOLDS_A_PHONE.test(name)) throw new AppError('NAME_HOLDS_PHONE')
  if (PASSES_FOR_STAFF.test(foldText(name))) throw new AppError('NAME_NOT_ALLOWED')
  await assertTitleAllowed(scope, name)
}

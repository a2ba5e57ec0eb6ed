import { pathOfCode } from './codes.ts'

const SCREENS = [
  'quiz',
  'concours',
  'classement',
  'profil',
  'formations',
  'livres',
  'bibliotheque',
  'entrainement',
  'defi',
  'epreuves',
  'exetat',
  'ligue',
  'ensemble',
  'progression',
  'messages',
  'payment',
  'withdrawal',
  'contact',
  'faq',
  'termes-et-conditions',
  'politique-confidentialite',
]

/** The `start` or `startapp` value that leads to a screen. Telegram allows only `A-Za-z0-9_-`. */
export function toStartParameter(path: string): string {
  const code = path.split('/')[2] ?? ''
  if (pathOfCode(code) === path) return `jeu_${code}`
  return SCREENS.find((screen) => path.split('?')[0] === `/${screen}`) ?? 'accueil'
}

/** The screen that a `start` or `startapp` value names, or null. */
export function fromStartParameter(parameter: string): string | null {
  const linkToken = /^lier_([\w-]+)$/.exec(parameter)?.[1]
  if (linkToken) return `/lier?token=${linkToken}`
  if (parameter.startsWith('jeu_')) return pathOfCode(parameter.slice('jeu_'.length))
  return SCREENS.includes(parameter) ? `/${parameter}` : null
}

/** A link to one of these invites to stake money. */
export const STAKE_SCREENS = ['/quiz', '/concours']

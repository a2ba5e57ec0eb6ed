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
  'ligue',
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
  return SCREENS.find((screen) => path.split('?')[0] === `/${screen}`) ?? 'accueil'
}

/** The screen that a `start` or `startapp` value names, or null. */
export function fromStartParameter(parameter: string): string | null {
  const linkToken = /^lier_([\w-]+)$/.exec(parameter)?.[1]
  if (linkToken) return `/lier?token=${linkToken}`
  return SCREENS.includes(parameter) ? `/${parameter}` : null
}

/** A link to one of these invites to stake money. */
export const STAKE_SCREENS = ['/quiz', '/concours']

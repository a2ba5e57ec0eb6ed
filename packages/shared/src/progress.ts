/** What each thing earns, the first time only. */
export const XP = { rightAnswer: 10, challengeAnswer: 5, lesson: 20 } as const
/** Practice keys are public, so a day's XP has a ceiling. */
export const DAILY_XP_CAP = 500
export const DAILY_GOALS = [30, 50, 100, 200] as const
/** Days in a row that earn one missed day. */
export const DAYS_PER_JOKER = 7

export function xpOfLevel(level: number): number {
  return 50 * level * (level - 1)
}

export function levelOf(xp: number): number {
  let level = 1
  while (xpOfLevel(level + 1) <= xp) level++
  return level
}

/** From the lowest. A player's tier is an index into it. */
export const LEAGUES = ['Cuivre', 'Cobalt', 'Argent', 'Or', 'Diamant'] as const
/** Each comes on two grounds. An avatar is an index into the list, counted twice round. */
export const AVATAR_ANIMALS = [
  'Léopard',
  'Lion',
  'Bonobo',
  'Éléphant',
  'Zèbre',
  'Perroquet',
] as const
export const AVATAR_COUNT = 2 * AVATAR_ANIMALS.length

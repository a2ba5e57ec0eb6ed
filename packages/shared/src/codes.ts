/** A code's first letter says what it opens, so that one field takes them all. */
export const CODE_KINDS = {
  duel: { letter: 'D', length: 6, path: '/duel' },
  room: { letter: 'S', length: 6, path: '/salle' },
  classroom: { letter: 'C', length: 7, path: '/classe' },
  set: { letter: 'Q', length: 8, path: '/questionnaire' },
} as const
export type CodeKind = keyof typeof CODE_KINDS

/** None can be taken for another, on a blackboard or aloud. */
export const CODE_SIGNS = 'ACDEFHJKLPQRSTUVWXYZ34679'

export const tidyCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s.-]/g, '')
    .toUpperCase()

export const formatCode = (code: string): string =>
  `${code.slice(0, code.length >> 1)}\u00a0${code.slice(code.length >> 1)}`

/** The screen that a code opens, or null if it has the shape of none. */
export function pathOfCode(typed: string): string | null {
  const code = tidyCode(typed)
  const kind = Object.values(CODE_KINDS).find(
    ({ letter, length }) => code[0] === letter && code.length === length,
  )
  return kind && /^[A-Z\d]+$/.test(code) ? `${kind.path}/${code}` : null
}

import { VISIBLE } from '@champion/shared/visible'

export interface Named {
  firstName: string
  lastName: string
  nickname: string | null
}

export const NAME_FIELDS = { firstName: true, lastName: true, nickname: true } as const

export function fullName({ firstName, lastName }: Omit<Named, 'nickname'>): string {
  return [firstName, lastName].filter(ifVisible).join(' ')
}

/** Null for a name that would show as nothing, which Telegram allows and release 0.1.1 stored. */
export function ifVisible(name: string | null): string | null {
  return name !== null && VISIBLE.test(name) ? name : null
}

export const NAMELESS = 'Joueur'

/** What other players see: a nickname, or a first name and an initial. */
export function publicName({ firstName, lastName, nickname }: Named): string {
  const initial = VISIBLE.exec(lastName)?.[0]
  const name = ifVisible(firstName) ?? NAMELESS
  return ifVisible(nickname) ?? (initial ? `${name} ${initial.toUpperCase()}.` : name)
}

import { AVATAR_ANIMALS, AVATAR_COUNT } from '@champion/shared/progress'
import { VISIBLE } from '@champion/shared/visible'
import type { Random } from '../../platform/random.ts'
import { isInsult } from './insults.ts'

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
  const first = ifVisible(firstName) ?? NAMELESS
  const name = ifVisible(nickname) ?? (initial ? `${first} ${initial.toUpperCase()}.` : first)
  // A first name comes from Telegram or a form that cannot refuse it.
  return isInsult(name) ? NAMELESS : name
}

/** The name of an account. The free side has given none but its public one. */
export function accountName(player: Named & { isFreeSide: boolean }): string {
  return player.isFreeSide ? publicName(player) : fullName(player)
}

export const FACE_FIELDS = { ...NAME_FIELDS, id: true, avatar: true } as const

/** All that other players are shown of someone. */
export interface Face {
  playerId: string
  name: string
  avatar: number
}

export function faceOf(player: Named & { id: string; avatar: number | null }): Face {
  const { id, avatar } = player
  return {
    playerId: id,
    name: publicName(player),
    avatar: avatar ?? Number.parseInt(id.slice(-4), 16) % AVATAR_COUNT,
  }
}

/** For someone who has given no name, or whose name was removed. */
export function madeUpName(avatar: number, random: Random): string {
  return `${AVATAR_ANIMALS[avatar % AVATAR_ANIMALS.length]} ${1000 + Math.floor(random() * 9000)}`
}

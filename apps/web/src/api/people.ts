import { namesUnder, phoneSlot, type Slot, unsentSlots } from './storage.ts'

/** Someone who plays on this phone, for the « Qui joue ? » list. */
export interface Person {
  id: string
  name: string
  avatar: number
  /** The name that they gave in a class or a room, which they know better than a made-up one. */
  knownAs?: string
  /** What they sign in with. A guest has none. */
  login?: string
  /** Never kept for an account with a wallet, which needs its password. */
  token?: string
}

const PERSON = 'champion:person:'

export const personSlot = (id: string): Slot<Person> => phoneSlot(PERSON + id)

export const listPeople = (): Person[] =>
  namesUnder(PERSON)
    .sort()
    .flatMap((id) => personSlot(id).read() ?? [])

export const hasHomeworkToSend = ({ id }: Person): boolean => unsentSlots('homework', id).length > 0

export const hasPaperOnPhone = ({ id }: Person): boolean =>
  ['paper', 'sitting'].some((kind) => unsentSlots(kind, id).length > 0)

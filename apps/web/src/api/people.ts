import { namesUnder, phoneSlot, type Slot } from './storage.ts'

/** Someone who plays on this phone, for the « Qui joue ? » list. */
export interface Person {
  id: string
  name: string
  avatar: number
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

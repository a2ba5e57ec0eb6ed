import { moveInto, namesUnder, phoneSlot, unsentSlot } from './storage.ts'

export interface SignIn {
  token: string
  /** Names the person's space: the account's id, or a stand-in until the server has given it. */
  owner: string
  /** A guest's or a free account's: it opens no wallet. */
  isFree?: boolean
}

/** Release 0.1 kept one person's data here. Its open tabs still follow the token under this key. */
const SHARED = 'champion:player:'
const savedToken = phoneSlot<string>(`${SHARED}token`)
/** An e-mail address, or `telegram:<id>`. */
const sharedOwner = phoneSlot<string>(`${SHARED}owner`)
const holder = phoneSlot<SignIn>('champion:holder')

const SHARED_WORK: Record<string, string | undefined> = {
  'practice-answers': 'answer',
  'lessons-unsent': 'lesson',
}

export const standInFor = (token: string): string => `token:${token.slice(0, 8)}`

/** The website's sign-in, which all its tabs share. */
export function readSignIn(): SignIn | null {
  const token = savedToken.read()
  const held = holder.read()
  if (!token) return null
  if (held?.token === token) return held
  return { token, owner: (!held && sharedOwner.read()) || standInFor(token) }
}

/** Moves what release 0.1 stored into the space of the person it recorded. */
export function carryOver(): void {
  const owner = sharedOwner.read() ?? readSignIn()?.owner
  for (const name of namesUnder(SHARED)) {
    if (name === 'token' || name === 'owner') continue
    const slot = phoneSlot<(string | { id: string })[]>(SHARED + name)
    const kind = SHARED_WORK[name]
    if (!owner) slot.clear()
    else if (!kind) moveInto(owner, name, slot)
    else {
      const unmoved = (slot.read() ?? []).filter(
        (work) => !unsentSlot(kind, typeof work === 'string' ? work : work.id, owner).write(work),
      )
      if (unmoved.length === 0) slot.clear()
    }
  }
}

export function saveSignIn(signIn: SignIn | null): void {
  carryOver()
  // While a full phone holds work back, the record of whose it is must stay.
  if (!namesUnder(SHARED).some((name) => SHARED_WORK[name])) sharedOwner.clear()
  if (signIn) {
    holder.write(signIn)
    savedToken.write(signIn.token)
  } else {
    savedToken.clear()
    holder.clear()
  }
}

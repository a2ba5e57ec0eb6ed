import { createStore, useStore } from '../ui/store.ts'
import { toast } from '../ui/toast.tsx'
import { personSlot } from './people.ts'
import { carryOver, readSignIn, saveSignIn, type SignIn, standInFor } from './saved-sign-in.ts'
import type { Me } from './site.ts'
import { emptySpace, enterSpace, mergeSpace, phoneSlot, VISITOR } from './storage.ts'

export interface Farewell {
  title: string
  text?: string
}

/** Undefined on the server, which renders pages without knowing who will read them. */
export const tokenStore = createStore<string | null | undefined>(undefined)
/** Changes when the phone changes hands, which a visitor becoming a guest is not. */
export const personStore = createStore(0)
const isFreeStore = createStore(false)
/** Why the last sign-in ended, until the next begins. */
export const farewellStore = createStore<Farewell | null>(null)

/** Followed by a token that was signed out here, until the server has heard of it. */
export const TO_REVOKE = 'champion:revoke:'

export const EXPIRED: Farewell = {
  title: 'Connexion fermée',
  text: 'Votre connexion a expiré, ou a été fermée depuis un autre appareil (par un changement de mot de passe, par exemple).',
}

const FREE_EXPIRED: Farewell = {
  title: 'Ce profil n’est plus ouvert ici',
  text: 'S’il est devenu un compte complet, sa progression s’y trouve : connectez-vous avec son e-mail ou son numéro, ou ouvrez Telegram.',
}

let current: SignIn | null = null

function enter(signIn: SignIn | null, isSamePerson = false): void {
  current = signIn
  enterSpace(signIn?.owner ?? VISITOR)
  if (signIn) farewellStore.set(null)
  const token = signIn?.token ?? null
  isFreeStore.set(signIn?.isFree ?? false)
  if (token === tokenStore.get()) return
  tokenStore.set(token)
  if (!isSamePerson) personStore.set(personStore.get() + 1)
}

const isSaved = (): boolean => readSignIn()?.token === current?.token

export function restoreSession(): void {
  carryOver()
  const follow = (): void => enter(readSignIn())
  follow()
  // Another tab signed in or out, perhaps while this one was frozen.
  addEventListener('storage', follow)
  addEventListener('pageshow', follow)
}

/** Inside Telegram the token is never saved: accounts share storage, so each launch signs in. */
export function beginSession(signIn: SignIn, { remember }: { remember: boolean }): void {
  emptySpace(VISITOR)
  if (remember) saveSignIn(signIn)
  enter(signIn)
}

/** The visitor's answers and open series go with them. */
export function becomeGuest({ token, owner }: SignIn): void {
  mergeSpace(VISITOR, owner)
  personSlot(owner).write({ id: owner, name: 'Invité', avatar: 0, token })
  const signIn = { token, owner, isFree: true }
  saveSignIn(signIn)
  enter(signIn, true)
}

/** Gathers under the account's id what the phone holds under the other names of who is signed in. */
export function recognise(id: string, otherNames: string[], isFree = false): void {
  if (!current) return
  const { token, owner } = current
  for (const name of [standInFor(token), ...otherNames]) {
    mergeSpace(name, id)
    personSlot(name).clear()
  }
  if (owner === id && isFree === isFreeStore.get()) return
  if (isSaved()) saveSignIn({ token, owner: id, isFree })
  enter({ token, owner: id, isFree })
}

/** Keeps the list of people true. A full account is in it only once it has handed the phone over. */
export function updateListed({
  id,
  publicName: name,
  avatar,
  handle,
  email,
  provenPhone,
  kind,
}: Me): void {
  if (current?.owner !== id) return
  const slot = personSlot(id)
  if (kind !== 'full')
    slot.write({
      ...slot.read(),
      id,
      name,
      avatar,
      login: handle ?? undefined,
      token: current.token,
    })
  else if (slot.read())
    slot.write({ id, name, avatar, login: email ?? provenPhone ?? handle ?? undefined })
}

/** Hands the phone over. An account with a wallet is signed out, and any other stays as it is. */
export function stepAside(): void {
  if (current?.isFree) leave()
  else if (current) endSession()
  else emptySpace(VISITOR, { keepsUnsent: true })
}

function leave(farewell?: Farewell): void {
  if (isSaved()) saveSignIn(null)
  emptySpace(VISITOR)
  farewellStore.set(farewell ?? null)
  enter(null)
  if (!farewell) return
  // An expiry leads to the sign-in page, which gives its text.
  const text = farewell === EXPIRED ? 'Reconnectez-vous pour continuer.' : farewell.text
  toast({ title: farewell.title, text, tone: 'info', durationMs: 8000 })
}

/** For a sign-in that the server has ended. All that the person had here waits for their return. */
export function expireSession(farewell?: Farewell): void {
  if (!current) return
  const slot = personSlot(current.owner)
  const person = slot.read()
  if (person?.login) slot.write({ ...person, token: undefined })
  else slot.clear()
  leave(farewell ?? (current.isFree ? FREE_EXPIRED : EXPIRED))
}

/** Signs out at once, whatever the network does. Copies go, and unsent work waits for its owner. */
export function endSession(farewell?: Farewell): void {
  if (current) {
    emptySpace(current.owner, { keepsUnsent: true })
    personSlot(current.owner).clear()
    phoneSlot(TO_REVOKE + current.token).write(true)
  }
  leave(farewell)
}

/** For a deleted account, whose sign-in may have expired already. */
export function eraseAccountFromPhone(id: string, farewell: Farewell): void {
  emptySpace(id)
  personSlot(id).clear()
  if (!current || current.owner === id) leave(farewell)
}

/** Fails if the person changes meanwhile, so that one's reply is never stored for another. */
export async function forSamePerson<Reply>(request: Promise<Reply>): Promise<Reply> {
  const person = personStore.get()
  const reply = await request
  if (person !== personStore.get()) throw new Error('The sign-in has changed')
  return reply
}

/** `signedIn` is a full account, so a screen about money treats the free side as signed out. */
export function useSession(): 'unknown' | 'signedOut' | 'free' | 'signedIn' {
  const token = useStore(tokenStore)
  const isFree = useStore(isFreeStore)
  if (token === undefined) return 'unknown'
  return token ? (isFree ? 'free' : 'signedIn') : 'signedOut'
}

/** Anyone with progress of their own, a guest included. */
export const useIsPlayer = (): boolean => Boolean(useStore(tokenStore))

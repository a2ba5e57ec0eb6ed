import { createStore, useStore } from '../ui/store.ts'
import { toast } from '../ui/toast.tsx'
import { carryOver, readSignIn, saveSignIn, type SignIn, standInFor } from './saved-sign-in.ts'
import { emptySpace, enterSpace, mergeSpace, phoneSlot, VISITOR } from './storage.ts'

export interface Farewell {
  title: string
  text?: string
}

/** Undefined on the server, which renders pages without knowing who will read them. */
export const tokenStore = createStore<string | null | undefined>(undefined)
/** Why the last sign-in ended, until the next begins. */
export const farewellStore = createStore<Farewell | null>(null)

/** Followed by a token that was signed out here, until the server has heard of it. */
export const TO_REVOKE = 'champion:revoke:'

const EXPIRED: Farewell = {
  title: 'Connexion fermée',
  text: 'Votre connexion a expiré, ou a été fermée depuis un autre appareil (par un changement de mot de passe, par exemple).',
}

let current: SignIn | null = null

function enter(signIn: SignIn | null): void {
  current = signIn
  enterSpace(signIn?.owner ?? VISITOR)
  if (signIn) farewellStore.set(null)
  const token = signIn?.token ?? null
  if (token !== tokenStore.get()) tokenStore.set(token)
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

/** Gathers under the account's id what the phone holds under the other names of who is signed in. */
export function recognise(id: string, otherNames: string[]): void {
  if (!current) return
  const { token, owner } = current
  for (const name of [standInFor(token), ...otherNames]) mergeSpace(name, id)
  if (owner === id) return
  if (isSaved()) saveSignIn({ token, owner: id })
  enter({ token, owner: id })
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
export function expireSession(farewell = EXPIRED): void {
  if (current) leave(farewell)
}

/** Signs out at once, whatever the network does. Copies go, and unsent work waits for its owner. */
export function endSession(farewell?: Farewell): void {
  if (current) {
    emptySpace(current.owner, { keepsUnsent: true })
    phoneSlot(TO_REVOKE + current.token).write(true)
  }
  leave(farewell)
}

/** For a deleted account, whose sign-in may have expired already. */
export function eraseAccountFromPhone(id: string, farewell: Farewell): void {
  emptySpace(id)
  if (!current || current.owner === id) leave(farewell)
}

/** Fails if the person changes meanwhile, so that one's reply is never stored for another. */
export async function forSamePerson<Reply>(request: Promise<Reply>): Promise<Reply> {
  const token = tokenStore.get()
  const reply = await request
  if (token !== tokenStore.get()) throw new Error('The sign-in has changed')
  return reply
}

export function useSession(): 'unknown' | 'signedOut' | 'signedIn' {
  const token = useStore(tokenStore)
  return token === undefined ? 'unknown' : token ? 'signedIn' : 'signedOut'
}

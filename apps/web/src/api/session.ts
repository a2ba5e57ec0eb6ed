import { createStore, useStore } from '../ui/store.ts'
import { claimPlayerData, clearPlayerData, playerSlot } from './storage.ts'

/** Undefined on the server, which renders pages without knowing who will read them. */
export const tokenStore = createStore<string | null | undefined>(undefined)

const savedToken = playerSlot<string>('token')

export function restoreSession(): void {
  tokenStore.set(savedToken.read())
  // Another tab signed in or out.
  addEventListener('storage', () => {
    if (savedToken.read() !== tokenStore.get()) tokenStore.set(savedToken.read())
  })
}

/** Inside Telegram the token is never saved: accounts share storage, so each launch signs in. */
export function beginSession(
  token: string,
  owner: string,
  { remember }: { remember: boolean },
): void {
  claimPlayerData(owner)
  if (remember) savedToken.write(token)
  tokenStore.set(token)
}

/** Keeps unsent practice, in case the same player signs in again. */
export function expireSession(): void {
  savedToken.clear()
  tokenStore.set(null)
}

export function endSession(): void {
  clearPlayerData()
  tokenStore.set(null)
}

export function useSession(): 'unknown' | 'signedOut' | 'signedIn' {
  const token = useStore(tokenStore)
  return token === undefined ? 'unknown' : token ? 'signedIn' : 'signedOut'
}

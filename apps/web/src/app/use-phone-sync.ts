import { useEffect } from 'react'
import { ensureGuest } from '../api/guest.ts'
import { hasHomeworkToSend, listPeople } from '../api/people.ts'
import { tokenStore, updateListed } from '../api/session.ts'
import { useMe } from '../api/site.ts'
import { hasUnsentWork, queuedStore } from '../api/storage.ts'
import { trpc } from '../api/trpc.ts'
import { revokeTokens } from '../features/auth/use-sign-out.ts'
import { useStore } from '../ui/store.ts'
import { useRepeatedOnline } from '../ui/use-repeated-online.ts'

const SEND_EVERY_MS = 20_000
const FOLLOW_EVERY_MS = 5 * 60_000

/** From any screen: sends what waits on the phone, and keeps its copies up to date. */
export function usePhoneSync(): void {
  const token = useStore(tokenStore)
  const queued = useStore(queuedStore)
  // It changes under the same token when two accounts are joined.
  const me = useMe()
  const id = me?.id
  useEffect(() => me && updateListed(me), [me])
  const utils = trpc.useUtils()
  // Loaded apart, as a visitor needs none of it.
  const task = (name: 'sendUnsent' | 'followCopies'): (() => Promise<void>) | null =>
    token ? async () => (await import('./phone-sync.ts'))[name](utils) : null
  useRepeatedOnline(revokeTokens, SEND_EVERY_MS, token)
  useRepeatedOnline(token === null && hasUnsentWork() ? ensureGuest : null, SEND_EVERY_MS, queued)
  useRepeatedOnline(task('sendUnsent'), SEND_EVERY_MS, `${token} ${id} ${queued}`)
  useRepeatedOnline(
    async () =>
      listPeople().some(hasHomeworkToSend) &&
      (await import('./phone-sync.ts')).sendOthersHomework(),
    SEND_EVERY_MS,
    token,
  )
  useRepeatedOnline(task('followCopies'), FOLLOW_EVERY_MS, token)
}

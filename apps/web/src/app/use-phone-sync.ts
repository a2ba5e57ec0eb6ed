import { useEffect } from 'react'
import { ensureGuest } from '../api/guest.ts'
import { hasHomeworkToSend, listPeople } from '../api/people.ts'
import { forSamePerson, recognise, tokenStore, updateListed } from '../api/session.ts'
import { useMe } from '../api/site.ts'
import { hasCopies, hasUnsentWork, queuedStore } from '../api/storage.ts'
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
  async function run(name: 'sendUnsent' | 'followCopies', isNeeded: () => boolean): Promise<void> {
    // Nothing is sent until the server has said whose token this is.
    const { id: owner, email, mergedIds, kind } = await forSamePerson(utils.account.me.ensureData())
    recognise(owner, email ? [email, ...mergedIds] : mergedIds, kind !== 'full')
    // Loaded apart, as most visits need none of it.
    if (isNeeded()) await (await forSamePerson(import('./phone-sync.ts')))[name](utils)
  }
  useRepeatedOnline(revokeTokens, SEND_EVERY_MS, token)
  useRepeatedOnline(token === null && hasUnsentWork() ? ensureGuest : null, SEND_EVERY_MS, queued)
  useRepeatedOnline(
    token ? () => run('sendUnsent', hasUnsentWork) : null,
    SEND_EVERY_MS,
    `${token} ${id} ${queued}`,
  )
  useRepeatedOnline(
    async () =>
      listPeople().some(hasHomeworkToSend) &&
      (await import('./phone-sync.ts')).sendOthersHomework(),
    SEND_EVERY_MS,
    token,
  )
  useRepeatedOnline(token ? () => run('followCopies', hasCopies) : null, FOLLOW_EVERY_MS, token)
}

import { useEffect } from 'react'
import { isTransient } from '../../api/errors.ts'
import { beginSession } from '../../api/session.ts'
import { api } from '../../api/trpc.ts'
import { navigate } from '../../ui/navigation.tsx'
import { createStore, useStore } from '../../ui/store.ts'
import { toast } from '../../ui/toast.tsx'
import { useRepeatedOnline } from '../../ui/use-repeated-online.ts'

const ASK_EVERY_MS = 10_000

/** In memory alone, and only while its screen is open: the next person must not find it with Back. */
export const claimStore = createStore<string | undefined>(undefined)

/** While a guest waits on this screen for their mail, opening its link anywhere signs them in here. */
export function useClaim(): void {
  const claim = useStore(claimStore)
  useEffect(
    () => () => {
      // The screen also starts afresh when the guest's sign-in ends, which is the awaited moment.
      if (location.pathname !== '/login') claimStore.set(undefined)
    },
    [],
  )
  async function ask(): Promise<void> {
    try {
      const signedIn = claim && (await api.auth.claimSignIn.mutate({ claim }))
      if (!signedIn) return
      beginSession({ token: signedIn.token, owner: signedIn.userId }, { remember: true })
      navigate('/profil', { replace: true })
      toast({ title: 'Votre compte est prêt', text: 'Votre progression s’y trouve.' })
    } catch (error) {
      if (!isTransient(error)) claimStore.set(undefined)
    }
  }
  useRepeatedOnline(claim ? ask : null, ASK_EVERY_MS, claim)
}

import { endSession, TO_REVOKE } from '../../api/session.ts'
import { hasUnsentWork, namesUnder, phoneSlot } from '../../api/storage.ts'
import { api } from '../../api/trpc.ts'
import { navigate } from '../../ui/navigation.tsx'

export function signOut(): void {
  const notes = [
    !navigator.onLine && 'Elle sera aussi fermée sur nos serveurs au retour du réseau.',
    hasUnsentWork() &&
      'Le travail non envoyé partira à votre prochaine connexion sur cet appareil.',
  ]
  endSession({ title: 'Session fermée sur cet appareil', text: notes.filter(Boolean).join(' ') })
}

export function useSignOut(): () => void {
  return () => {
    signOut()
    navigate('/')
  }
}

/** Tells the server of the sign-outs made on this phone. */
export async function revokeTokens(): Promise<void> {
  for (const token of namesUnder(TO_REVOKE)) {
    await api.auth.logout.mutate(undefined, { context: { token } })
    phoneSlot(TO_REVOKE + token).clear()
  }
}

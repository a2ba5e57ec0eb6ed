import { useNavigate } from 'react-router'
import { toastError } from '../../api/errors.ts'
import { endSession, tokenStore } from '../../api/session.ts'
import { api } from '../../api/trpc.ts'

export function useSignOut(): () => void {
  const navigate = useNavigate()
  return () => {
    api.auth.logout
      .mutate(undefined, { context: { token: tokenStore.get() } })
      .catch((error: unknown) => toastError(error, 'Échec de la déconnexion'))
    // At once, whatever the network does: the next person to hold the phone must find nothing.
    endSession()
    void navigate('/')
  }
}

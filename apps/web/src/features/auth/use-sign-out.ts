import { useNavigate } from 'react-router'
import { toastError } from '../../api/errors.ts'
import { endSession } from '../../api/session.ts'
import { api } from '../../api/trpc.ts'

export function useSignOut(): () => void {
  const navigate = useNavigate()
  return () => {
    void api.auth.logout
      .mutate()
      .catch((error: unknown) => toastError(error, 'Échec de la déconnexion'))
      // Even with no network, the next person to hold the phone must find nothing on it.
      .then(() => {
        endSession()
        return navigate('/')
      })
  }
}

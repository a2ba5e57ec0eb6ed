import { isTransient } from '../../api/errors.ts'
import { eraseAccountFromPhone, tokenStore } from '../../api/session.ts'
import { api, type Inputs } from '../../api/trpc.ts'

const DELETED = {
  title: 'Votre compte est supprimé',
  text: 'Vos informations personnelles sont effacées.',
}

async function leaveIfDeleted(id: string): Promise<boolean> {
  const isDeleted = await api.privacy.isDeleted.query({ id }).catch(() => false)
  if (isDeleted) eraseAccountFromPhone(id, DELETED)
  return isDeleted
}

/** With its reply lost, a deletion would only show later, as a sign-in that ends for no reason. */
export async function deleteAccount(
  id: string,
  proofs: Inputs['privacy']['deleteAccount'],
): Promise<void> {
  try {
    await api.privacy.deleteAccount.mutate(proofs)
    eraseAccountFromPhone(id, DELETED)
  } catch (error) {
    if (!isTransient(error) && tokenStore.get()) throw error
    if (await leaveIfDeleted(id)) return
    const stop = tokenStore.subscribe(() => {
      stop()
      void leaveIfDeleted(id)
    })
    throw error
  }
}

import { becomeGuest, forSamePerson, tokenStore } from './session.ts'
import { api } from './trpc.ts'

/** Called at a visitor's first answer, and never for merely looking. */
export async function ensureGuest(): Promise<void> {
  if (tokenStore.get()) return
  const { token, userId } = await forSamePerson(api.auth.guest.mutate())
  // Two calls at once get the same reply.
  if (!tokenStore.get()) becomeGuest({ token, owner: userId })
}

import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { isTransient, problemOf } from '../../api/errors.ts'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { tokenStore } from '../../api/session.ts'
import { api } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { MailRequestForm } from './mail-request-form.tsx'

/** A refusal is a result: as an error, it would be asked again and take the form below with it. */
async function confirm(token: string): Promise<{ refusal?: string }> {
  try {
    await api.auth.confirmEmail.mutate({ token })
    // A guest on this phone may have just become that account, and the refusal then closes it here.
    if (tokenStore.get()) await api.account.me.query().catch(() => undefined)
    return {}
  } catch (error) {
    if (isTransient(error)) throw error
    return { refusal: problemOf(error).message }
  }
}

export function EmailConfirmation({ token }: { token: string }): ReactNode {
  // Confirming twice is harmless, so it can load and retry like a query.
  const query = useQuery({
    queryKey: ['confirm-email', token],
    queryFn: () => confirm(token),
    staleTime: onceLoaded,
  })
  return (
    <QueryState query={query}>
      {({ refusal }) =>
        refusal ? (
          <>
            <Notice tone="bad">{refusal}</Notice>
            <MailRequestForm
              procedure="resendConfirmation"
              submitLabel="Recevoir un nouveau lien"
            />
          </>
        ) : (
          <>
            <Notice tone="good">Votre adresse est confirmée. Bienvenue !</Notice>
            <ButtonLink to="/login">Se connecter</ButtonLink>
          </>
        )
      }
    </QueryState>
  )
}

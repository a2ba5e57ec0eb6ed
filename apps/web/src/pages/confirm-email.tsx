import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { isTransient } from '../api/errors.ts'
import { QueryState } from '../api/query-state.tsx'
import { api } from '../api/trpc.ts'
import { MailRequestForm } from '../features/auth/mail-request-form.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function ConfirmEmailPage(): ReactNode {
  const token = useSearchParams()[0].get('token') || 'absent'
  // Confirming twice is harmless, so it can load and retry like a query.
  const query = useQuery({
    queryKey: ['confirm-email', token],
    queryFn: () => api.auth.confirmEmail.mutate({ token }).then(() => true),
    staleTime: 'static',
  })
  return (
    <Page title="Confirmation de l’e-mail" width="narrow">
      <Card>
        <QueryState query={query}>
          {() => (
            <>
              <Notice tone="good">Votre adresse est confirmée. Bienvenue !</Notice>
              <ButtonLink to="/login">Se connecter</ButtonLink>
            </>
          )}
        </QueryState>
        {query.error && !isTransient(query.error) && (
          <MailRequestForm procedure="resendConfirmation" submitLabel="Recevoir un nouveau lien" />
        )}
      </Card>
    </Page>
  )
}

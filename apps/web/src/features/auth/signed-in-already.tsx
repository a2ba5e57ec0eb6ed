import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Loading } from '../../ui/feedback.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { Navigate } from '../../ui/navigation.tsx'
import { signOut } from './use-sign-out.ts'

/** Whoever asks to sign in or up on a shared phone may not be the one who is signed in. */
export function SignedInAlready({ title, onward }: { title: string; onward: string }): ReactNode {
  const { data: me, error } = trpc.account.me.useQuery(undefined, { staleTime: 60_000 })
  // There, Telegram decides whose account it is.
  if (useHost().isTelegram) return <Navigate to={onward} />
  return (
    <Page title={title} width="narrow">
      {me || error ? (
        <Card title="Un compte est déjà ouvert">
          {me && (
            <p>
              Cet appareil est connecté au compte{' '}
              <strong>
                {me.firstName} {me.lastName}
              </strong>
              {me.email && ` (${me.email})`}.
            </p>
          )}
          <p>Si ce n’est pas le vôtre, changez de compte : celui-ci sera déconnecté.</p>
          <Button onClick={signOut}>Changer de compte</Button>
          <ButtonLink to={onward} look="soft">
            Continuer avec ce compte
          </ButtonLink>
        </Card>
      ) : (
        <Loading />
      )}
    </Page>
  )
}

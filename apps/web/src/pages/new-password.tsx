import type { ReactNode } from 'react'
import { Link, useNavigate, useSearchParams } from 'react-router'
import { formState, isTransient, problemOf } from '../api/errors.ts'
import { QueryState } from '../api/query-state.tsx'
import { endSession } from '../api/session.ts'
import { trpc } from '../api/trpc.ts'
import { MailRequestForm } from '../features/auth/mail-request-form.tsx'
import { PasswordInput } from '../ui/account-fields.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Form } from '../ui/form.tsx'
import { Card, Page } from '../ui/layout.tsx'

function DeadLink(): ReactNode {
  return (
    <>
      <Notice tone="warn">
        Ce lien a expiré ou a déjà servi. Si vous avez déjà choisi votre nouveau mot de passe,{' '}
        <Link to="/login">connectez-vous</Link>.
      </Notice>
      <MailRequestForm procedure="requestPasswordReset" submitLabel="Recevoir un nouveau lien" />
    </>
  )
}

export default function NewPasswordPage(): ReactNode {
  const navigate = useNavigate()
  const token = useSearchParams()[0].get('token') || 'absent'
  // Not asked again: a reset whose reply is lost has used the link, and its retry still succeeds.
  const link = trpc.auth.checkResetLink.useQuery({ token }, { staleTime: 'static' })
  const reset = trpc.auth.resetPassword.useMutation({
    onSuccess() {
      endSession({
        title: 'Mot de passe modifié',
        text: 'Connectez-vous avec votre nouveau mot de passe.',
      })
      void navigate('/login', { replace: true })
    },
  })
  const isDead =
    (link.error && !isTransient(link.error)) || problemOf(reset.error).code === 'LINK_INVALID'
  return (
    <Page title="Nouveau mot de passe" width="narrow">
      <Card>
        {isDead ? (
          <DeadLink />
        ) : (
          <QueryState query={link}>
            {() => (
              <Form
                {...formState(reset)}
                submitLabel="Enregistrer"
                onSubmit={(read) => reset.mutate({ token, password: read('password') })}
              >
                <p>Tous vos appareils devront se reconnecter.</p>
                <PasswordInput label="Nouveau mot de passe" isNew />
              </Form>
            )}
          </QueryState>
        )}
      </Card>
    </Page>
  )
}

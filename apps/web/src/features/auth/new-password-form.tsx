import type { ReactNode } from 'react'
import { formState, isTransient, problemOf } from '../../api/errors.ts'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { endSession } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { PasswordInput } from '../../ui/account-fields.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'
import { Link } from '../../ui/navigation.tsx'
import { MailRequestForm } from './mail-request-form.tsx'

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

export function NewPasswordForm({
  token,
  onDone,
}: {
  token: string
  onDone: () => void
}): ReactNode {
  // Not asked again: a reset whose reply is lost has used the link, and its retry still succeeds.
  const link = trpc.auth.checkResetLink.useQuery({ token }, { staleTime: onceLoaded })
  const reset = trpc.auth.resetPassword.useMutation({
    onSuccess() {
      endSession({
        title: 'Mot de passe modifié',
        text: 'Connectez-vous avec votre nouveau mot de passe.',
      })
      onDone()
    },
  })
  const isDead =
    (link.error && !isTransient(link.error)) || problemOf(reset.error).code === 'LINK_INVALID'
  if (isDead) return <DeadLink />
  return (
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
  )
}

import { type ReactNode, useState } from 'react'
import { formState, problemOf, toastError } from '../../api/errors.ts'
import { beginSession, recognise } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { EmailInput, PasswordInput } from '../../ui/account-fields.tsx'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'

export function LoginForm({ onSignedIn }: { onSignedIn: () => void }): ReactNode {
  const [needsCode, setNeedsCode] = useState(false)
  const login = trpc.auth.login.useMutation({
    onSuccess({ token, userId }, { email }) {
      beginSession({ token, owner: userId }, { remember: true })
      recognise(userId, [email.trim().toLowerCase()])
      onSignedIn()
    },
    onError(error) {
      if (problemOf(error).code === 'ONE_TIME_CODE_REQUIRED') setNeedsCode(true)
      else toastError(error, 'Échec de la connexion')
    },
  })
  const { isBusy, error } = formState(login)
  return (
    <Form
      isBusy={isBusy}
      error={error?.code === 'ONE_TIME_CODE_REQUIRED' ? null : error}
      submitLabel="Se connecter"
      busyLabel="Connexion en cours..."
      onSubmit={(read) =>
        login.mutate({
          email: read('email'),
          password: read('password'),
          code: read('code') || undefined,
        })
      }
    >
      <EmailInput />
      <PasswordInput />
      {needsCode && (
        <Input
          label="Code à usage unique"
          name="code"
          inputMode="numeric"
          autoComplete="one-time-code"
          hint="Les 6 chiffres de votre application d’authentification."
        />
      )}
    </Form>
  )
}

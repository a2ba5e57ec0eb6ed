import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { formState, problemOf, toastError } from '../../api/errors.ts'
import { beginSession, recognise, tokenStore } from '../../api/session.ts'
import { api } from '../../api/trpc.ts'
import { EmailInput, HandleInput, PasswordInput } from '../../ui/account-fields.tsx'
import { Input } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { GuestProgressChoice, takesProgress } from './guest-progress.tsx'
import { useCanProve } from './phone-proof.tsx'

async function signIn(read: FieldReader): Promise<void> {
  const guestToken = (await takesProgress(read)) && tokenStore.get()
  const { token, userId, isFree } = await api.auth.login.mutate({
    ...(read('login') ? { login: read('login') } : { email: read('email') }),
    password: read('password'),
    code: read('code') || undefined,
  })
  if (guestToken) {
    // If it fails, the guest is still in the list, and the sign-in stands.
    await api.link.bringProgress
      .mutate({ guestToken }, { context: { token } })
      .catch((error: unknown) => toastError(error, 'Progression non reprise'))
  }
  beginSession({ token, owner: userId, isFree }, { remember: true })
  recognise(userId, read('email') ? [read('email').trim().toLowerCase()] : [], isFree)
}

/** `login` is that of someone picked from the phone's list. */
export function LoginForm({
  login: known,
  onSignedIn,
}: {
  login?: string
  onSignedIn: () => void
}): ReactNode {
  const canProve = useCanProve()
  const [needsCode, setNeedsCode] = useState(false)
  const [way, setWay] = useState<'email' | 'handle'>(
    known && !known.includes('@') ? 'handle' : 'email',
  )
  const login = useMutation({
    mutationFn: signIn,
    onSuccess: onSignedIn,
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
      onSubmit={(read) => login.mutate(read)}
    >
      <Tabs
        label="Façon de se connecter"
        tabs={[
          ['email', 'Par e-mail'],
          ['handle', canProve ? 'Identifiant ou numéro' : 'Par identifiant'],
        ]}
        current={way}
        onChange={setWay}
      />
      {way === 'email' ? (
        <EmailInput defaultValue={known?.includes('@') ? known : ''} />
      ) : (
        <HandleInput
          label={canProve ? 'Identifiant ou numéro' : 'Identifiant'}
          name="login"
          defaultValue={known?.includes('@') ? '' : known}
        />
      )}
      <PasswordInput />
      <GuestProgressChoice isLikely={false} />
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

import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { formState, toastError } from '../../api/errors.ts'
import { api, type Inputs } from '../../api/trpc.ts'
import {
  EmailInput,
  PasswordInput,
  PhoneInput,
  SecurityCodeInput,
} from '../../ui/account-fields.tsx'
import { Input } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import type { Children } from '../../ui/layout.tsx'
import { Link, navigate } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'
import { GuestProgressChoice, takesProgress } from './guest-progress.tsx'
import { claimStore } from './use-claim.ts'

export async function readRegistration(read: FieldReader): Promise<Inputs['phone']['signUp']> {
  return {
    firstName: read('firstName'),
    lastName: read('lastName'),
    phone: read('phone'),
    password: read('password'),
    securityCode: read('securityCode'),
    startsAfresh: !(await takesProgress(read)),
  }
}

export function RegistrationFields({ children }: Partial<Children>): ReactNode {
  return (
    <>
      <Input label="Prénom" name="firstName" autoComplete="given-name" maxLength={60} />
      <Input label="Post-nom" name="lastName" autoComplete="family-name" maxLength={60} />
      <PhoneInput />
      {children}
      <PasswordInput isNew />
      <SecurityCodeInput hint="4 caractères au minimum. Il vous sera demandé à chaque retrait : gardez-le pour vous." />
      <GuestProgressChoice isLikely />
      <small>
        En vous inscrivant, vous acceptez les{' '}
        <Link to="/termes-et-conditions">termes et conditions</Link> et la{' '}
        <Link to="/politique-confidentialite">politique de confidentialité</Link>.
      </small>
    </>
  )
}

export function RegisterForm(): ReactNode {
  const register = useMutation({
    mutationFn: async (read: FieldReader) =>
      api.auth.register.mutate({ ...(await readRegistration(read)), email: read('email') }),
    onSuccess(reply) {
      toast({
        title: 'Inscription réussie !',
        text: 'Veuillez vérifier votre email pour confirmer votre compte.',
      })
      claimStore.set(reply?.claim)
      navigate('/login', { state: { isRegistered: true } })
    },
    onError: (error) => toastError(error, "Échec de l'inscription"),
  })
  return (
    <Form
      {...formState(register)}
      submitLabel="S'inscrire"
      busyLabel="Inscription en cours..."
      onSubmit={(read) => register.mutate(read)}
    >
      <RegistrationFields>
        <EmailInput />
      </RegistrationFields>
    </Form>
  )
}

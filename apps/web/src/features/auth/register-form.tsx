import type { ReactNode } from 'react'
import { Link, useNavigate } from 'react-router'
import { formState, toastError } from '../../api/errors.ts'
import { trpc } from '../../api/trpc.ts'
import {
  EmailInput,
  PasswordInput,
  PhoneInput,
  SecurityCodeInput,
} from '../../ui/account-fields.tsx'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { toast } from '../../ui/toast.tsx'

export function RegisterForm(): ReactNode {
  const navigate = useNavigate()
  const register = trpc.auth.register.useMutation({
    onSuccess() {
      toast({
        title: 'Inscription réussie !',
        text: 'Veuillez vérifier votre email pour confirmer votre compte.',
      })
      void navigate('/login', { state: { isRegistered: true } })
    },
    onError: (error) => toastError(error, "Échec de l'inscription"),
  })
  return (
    <Form
      {...formState(register)}
      submitLabel="S'inscrire"
      busyLabel="Inscription en cours..."
      onSubmit={(read) =>
        register.mutate({
          firstName: read('firstName'),
          lastName: read('lastName'),
          phone: read('phone'),
          email: read('email'),
          password: read('password'),
          securityCode: read('securityCode'),
        })
      }
    >
      <Input label="Prénom" name="firstName" autoComplete="given-name" maxLength={60} />
      <Input label="Post-nom" name="lastName" autoComplete="family-name" maxLength={60} />
      <PhoneInput />
      <EmailInput />
      <PasswordInput isNew />
      <SecurityCodeInput hint="4 caractères au minimum. Il vous sera demandé à chaque retrait : gardez-le pour vous." />
      <small>
        En vous inscrivant, vous acceptez les{' '}
        <Link to="/termes-et-conditions">termes et conditions</Link> et la{' '}
        <Link to="/politique-confidentialite">politique de confidentialité</Link>.
      </small>
    </Form>
  )
}

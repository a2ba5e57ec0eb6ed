import type { ComponentProps, ReactNode } from 'react'
import { Input, type Labelled, SecretInput } from './fields.tsx'

type Props = Partial<Labelled> & ComponentProps<'input'>

export function EmailInput(props: Props): ReactNode {
  return (
    <Input
      label="E-mail"
      name="email"
      type="email"
      autoComplete="email"
      maxLength={254}
      {...props}
    />
  )
}

export function PhoneInput(props: Props): ReactNode {
  return (
    <Input
      label="Téléphone"
      name="phone"
      type="tel"
      autoComplete="tel"
      placeholder="081 234 5678"
      maxLength={40}
      {...props}
    />
  )
}

export function PasswordInput({ isNew, ...props }: Props & { isNew?: boolean }): ReactNode {
  const rules = isNew && {
    autoComplete: 'new-password',
    minLength: 8,
    hint: '8 caractères au minimum.',
  }
  return (
    <SecretInput
      label="Mot de passe"
      name="password"
      autoComplete="current-password"
      maxLength={200}
      {...rules}
      {...props}
    />
  )
}

/** Browsers must not remember it: its purpose is to protect a shared phone. */
export function SecurityCodeInput(props: Props): ReactNode {
  return (
    <SecretInput
      label="Code de sécurité"
      name="securityCode"
      autoComplete="one-time-code"
      minLength={4}
      maxLength={64}
      {...props}
    />
  )
}

export function HandleInput(props: Props): ReactNode {
  return (
    <Input
      label="Identifiant"
      name="handle"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={24}
      {...props}
    />
  )
}

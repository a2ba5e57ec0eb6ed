import type { ReactNode } from 'react'
import { Card } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { useCanProve, useStoredProof } from './phone-proof.tsx'
import { PhoneSignUp } from './phone-sign-up.tsx'
import { RegisterForm } from './register-form.tsx'

const WAYS = [
  ['email', 'Avec un e-mail'],
  ['numero', 'Avec mon numéro'],
] as const

export function SignUpWays(): ReactNode {
  const canProve = useCanProve()
  const [search, setSearch] = useSearchParams()
  const [proof] = useStoredProof()
  const way =
    canProve && (search.get('par') ?? (proof && 'numero')) === 'numero' ? 'numero' : 'email'
  return (
    <Card>
      {canProve && (
        <Tabs
          label="Façon de s’inscrire"
          tabs={WAYS}
          current={way}
          onChange={(par) => setSearch({ par }, { replace: true })}
        />
      )}
      {way === 'email' ? <RegisterForm /> : <PhoneSignUp />}
    </Card>
  )
}

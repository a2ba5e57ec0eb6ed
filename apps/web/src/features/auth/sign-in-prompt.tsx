import type { ReactNode } from 'react'
import { ButtonLink } from '../../ui/button.tsx'
import { Actions } from '../../ui/layout.tsx'

export function SignInPrompt({ text }: { text: string }): ReactNode {
  return (
    <>
      <p>{text}</p>
      <Actions>
        <ButtonLink to="/login" look="soft">
          Se connecter
        </ButtonLink>
        <ButtonLink to="/register" look="soft">
          Créer un compte
        </ButtonLink>
      </Actions>
    </>
  )
}

import { KeyRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { MailRequestForm } from '../features/auth/mail-request-form.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { Tile } from '../ui/tile.tsx'

export default function ForgotPasswordPage(): ReactNode {
  return (
    <Page
      title="Mot de passe oublié"
      intro="Nous vous envoyons un lien pour en choisir un nouveau."
      width="narrow"
    >
      <Card>
        <MailRequestForm procedure="requestPasswordReset" submitLabel="Recevoir le lien" />
      </Card>
      <Tile
        to="/code-de-secours"
        icon={KeyRound}
        title="Pas d’e-mail ?"
        text="Utilisez votre identifiant ou votre numéro, et votre code de secours"
      />
    </Page>
  )
}

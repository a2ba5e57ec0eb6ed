import type { ReactNode } from 'react'
import { ButtonLink } from '../ui/button.tsx'
import { Figure } from '../ui/data.tsx'
import { Card, Page } from '../ui/layout.tsx'
import { Mascot } from '../ui/mascot.tsx'

export default function NotFoundPage(): ReactNode {
  return (
    <Page width="narrow">
      <Card hero centered>
        <Mascot mood="sorry" />
        <Figure>404</Figure>
        <h1>Page introuvable</h1>
        <p>Mauvaise réponse : cette adresse ne mène nulle part.</p>
        <ButtonLink to="/" look="gold">
          Retour à l’accueil
        </ButtonLink>
      </Card>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { PaperIntro } from '../features/papers/paper-intro.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function PaperPage(): ReactNode {
  const { id = '' } = useParams()
  return (
    <Page width="medium">
      <PaperIntro id={id} />
      <ButtonLink to="/epreuves" look="plain">
        Toutes les épreuves
      </ButtonLink>
    </Page>
  )
}

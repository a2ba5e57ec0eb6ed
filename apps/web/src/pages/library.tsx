import type { ReactNode } from 'react'
import { Library } from '../features/catalogue/library.tsx'
import { Page } from '../ui/layout.tsx'

export default function LibraryPage(): ReactNode {
  return (
    <Page
      title="Ma bibliothèque"
      intro="Sur le site, une formation ouverte une fois reste lisible hors connexion."
    >
      <Library />
    </Page>
  )
}

import type { ReactNode } from 'react'
import { Shop } from '../features/catalogue/shop.tsx'
import { Page } from '../ui/layout.tsx'

export default function BooksPage(): ReactNode {
  return (
    <Page title="Livres" intro="Des livres numériques à télécharger et à garder.">
      <Shop kind="book" />
    </Page>
  )
}

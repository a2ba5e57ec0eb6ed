import type { ReactNode } from 'react'
import { Shop } from '../features/catalogue/shop.tsx'
import { Page } from '../ui/layout.tsx'

export default function CoursesPage(): ReactNode {
  return (
    <Page
      title="Formations"
      intro="Des cours courts et clairs, à lire sur votre téléphone, même hors connexion."
    >
      <Shop kind="course" />
    </Page>
  )
}

import type { ReactNode } from 'react'
import { Faq } from '../features/legal/faq.tsx'
import { Page } from '../ui/layout.tsx'

export default function FaqPage(): ReactNode {
  return (
    <Page title="Questions fréquentes" width="medium">
      <Faq />
    </Page>
  )
}

import type { ReactNode } from 'react'
import { PublicItem } from '../features/catalogue/item-view.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function ItemPage(): ReactNode {
  const { id = '' } = useParams()
  return (
    <Page width="medium">
      <PublicItem id={id} />
    </Page>
  )
}

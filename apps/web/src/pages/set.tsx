import type { ReactNode } from 'react'
import { OwnSet, SharedSet } from '../features/sets/set-view.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function SetPage(): ReactNode {
  const { id } = useParams()
  return <Page width="medium">{id ? <OwnSet id={id} /> : <SharedSet />}</Page>
}

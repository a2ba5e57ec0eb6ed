import type { ReactNode } from 'react'
import { Homework } from '../features/classes/homework.tsx'
import { Page } from '../ui/layout.tsx'
import { useParams } from '../ui/navigation.tsx'

export default function HomeworkPage(): ReactNode {
  return (
    <Page width="medium">
      <Homework id={useParams().id ?? ''} />
    </Page>
  )
}

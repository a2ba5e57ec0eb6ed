import type { ReactNode } from 'react'
import { Classroom } from '../features/classes/classroom.tsx'
import { useCode } from '../features/together/code-screen.tsx'
import { Page } from '../ui/layout.tsx'

export default function ClassroomPage(): ReactNode {
  return (
    <Page width="medium">
      <Classroom code={useCode()} />
    </Page>
  )
}

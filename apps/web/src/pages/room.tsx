import type { ReactNode } from 'react'
import { Room } from '../features/room/room.tsx'
import { useCode } from '../features/together/code-screen.tsx'
import { Page } from '../ui/layout.tsx'

export default function RoomPage(): ReactNode {
  return (
    <Page width="medium">
      <Room code={useCode()} />
    </Page>
  )
}

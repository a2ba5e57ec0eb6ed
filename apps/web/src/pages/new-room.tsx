import type { ReactNode } from 'react'
import { NewRoomForm } from '../features/room/new-room.tsx'
import { Page } from '../ui/layout.tsx'

export default function NewRoomPage(): ReactNode {
  return (
    <Page
      title="Ouvrir une salle"
      intro="Les joueurs entrent avec un code, un lien ou un code QR."
      width="medium"
    >
      <NewRoomForm />
    </Page>
  )
}

import type { ReactNode } from 'react'
import { useIsPlayer } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Card } from '../../ui/layout.tsx'
import { RoomRows } from '../together/room-rows.tsx'

export function MyRooms(): ReactNode {
  const mine = trpc.room.mine.useQuery(undefined, { enabled: useIsPlayer() }).data
  return (
    <Card title="Salle en direct">
      <p>
        Vous animez, tout le monde répond en même temps. Il ne faut ni projecteur, ni un téléphone
        par personne.
      </p>
      <ButtonLink to="/salle">Ouvrir une salle</ButtonLink>
      {mine && <RoomRows rooms={[...mine.joined, ...mine.hosted]} />}
    </Card>
  )
}

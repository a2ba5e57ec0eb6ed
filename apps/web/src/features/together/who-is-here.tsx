import type { ReactNode } from 'react'
import { listPeople, type Person } from '../../api/people.ts'
import { tokenStore, useIsPlayer } from '../../api/session.ts'
import { useMe } from '../../api/site.ts'
import { useHost } from '../../host/use-host.ts'
import { Button } from '../../ui/button.tsx'
import { Row } from '../../ui/layout.tsx'
import { navigate, useLocation } from '../../ui/navigation.tsx'

/** From the phone's list, which is there without a network too. */
export const listedPlayer = (): Person | undefined =>
  listPeople().find(({ token }) => token && token === tokenStore.get())

/** On a shared phone, the next person must be able to take their own turn. */
export function WhoIsHere({ name }: { name?: string | null }): ReactNode {
  const me = useMe()
  const { isTelegram } = useHost()
  const { pathname } = useLocation()
  const isPlayer = useIsPlayer()
  if (!isPlayer || isTelegram) return null
  const listed = listedPlayer()
  return (
    <Row spread>
      <small>Profil : {name ?? listed?.knownAs ?? me?.publicName ?? listed?.name}</small>
      <Button
        look="plain"
        small
        onClick={() => navigate('/qui-joue', { state: { from: pathname } })}
      >
        Changer de joueur
      </Button>
    </Row>
  )
}

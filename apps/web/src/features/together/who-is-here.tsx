import type { ReactNode } from 'react'
import { useMe } from '../../api/site.ts'
import { useHost } from '../../host/use-host.ts'
import { Button } from '../../ui/button.tsx'
import { Row } from '../../ui/layout.tsx'
import { navigate, useLocation } from '../../ui/navigation.tsx'

/** On a shared phone, the next person must be able to take their own turn. */
export function WhoIsHere({ name }: { name?: string | null }): ReactNode {
  const me = useMe()
  const { isTelegram } = useHost()
  const { pathname } = useLocation()
  if (!me || isTelegram) return null
  return (
    <Row spread>
      <small>Vous êtes {name ?? me.publicName}.</small>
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

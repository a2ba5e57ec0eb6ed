import { Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { useMe, useProgress } from '../../api/site.ts'
import { Tile } from '../../ui/tile.tsx'

/** Only once a guest has something to lose. */
export function KeepPrompt(): ReactNode {
  const isGuest = useMe()?.kind === 'guest'
  const { xp = 0, streak = 0 } = useProgress().data ?? {}
  if (!isGuest || xp + streak === 0) return null
  return (
    <Tile
      to="/garder"
      icon={Save}
      tone="good"
      title="Garder ma progression"
      text="Un identifiant et un mot de passe, sans e-mail"
    />
  )
}

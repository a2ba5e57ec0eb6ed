import { type ReactNode, useEffect, useState } from 'react'
import { useProgress } from '../../api/site.ts'
import { playerSlot } from '../../api/storage.ts'
import { Figure } from '../../ui/data.tsx'

const lastShown = playerSlot<number>('xp-shown')

/** What the server has counted since the last result shown on this phone. It keeps its place while empty. */
export function XpGained(): ReactNode {
  const [before] = useState(() => lastShown.read() ?? 0)
  const { xp, todayXp = 0 } = useProgress().data ?? {}
  useEffect(() => {
    if (xp !== undefined) lastShown.write(xp)
  }, [xp])
  const gained = Math.min((xp ?? 0) - before, todayXp)
  return <Figure>{gained > 0 ? `+${gained}\u00a0XP` : '\u00a0'}</Figure>
}

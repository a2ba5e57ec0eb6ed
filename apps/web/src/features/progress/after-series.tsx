import { type ReactNode, useEffect, useState } from 'react'
import { useIsPlayer } from '../../api/session.ts'
import { useProgress } from '../../api/site.ts'
import { playerSlot } from '../../api/storage.ts'
import { trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { useOnline } from '../../ui/use-online.ts'
import { BadgeList, isEarned } from './badge-list.tsx'
import { DailyGoal } from './daily-goal.tsx'
import { KeepPrompt } from './keep-prompt.tsx'

const celebrated = playerSlot<string[]>('badges')

function NewBadges(): ReactNode {
  const [known] = useState(() => celebrated.read() ?? [])
  const { data } = trpc.progress.badges.useQuery()
  useEffect(() => {
    if (data) celebrated.write(data.filter(isEarned).map(({ id }) => id))
  }, [data])
  const fresh = data?.filter((badge) => isEarned(badge) && !known.includes(badge.id)) ?? []
  // More than a few is a history seen on a new phone, and no news.
  if (fresh.length === 0 || fresh.length > 4) return null
  return (
    <Card title={fresh.length > 1 ? 'Nouveaux badges !' : 'Nouveau badge !'}>
      <BadgeList badges={fresh} />
    </Card>
  )
}

export function AfterSeries(): ReactNode {
  const isPlayer = useIsPlayer()
  const isOnline = useOnline()
  const { data: progress } = useProgress()
  return (
    <>
      {!isOnline && <Notice>Vos XP seront comptés au retour du réseau.</Notice>}
      <KeepPrompt />
      {progress && (
        <Card>
          <DailyGoal progress={progress} />
        </Card>
      )}
      {isPlayer && <NewBadges />}
    </>
  )
}

import { type ReactNode, useState } from 'react'
import { RankingList } from '../features/ranking/ranking-list.tsx'
import { Page } from '../ui/layout.tsx'
import { Tabs } from '../ui/tabs.tsx'

const PERIODS = [
  ['week', 'Cette semaine'],
  ['all', 'Depuis le début'],
] as const

export default function RankingPage(): ReactNode {
  const [period, setPeriod] = useState<'week' | 'all'>('week')
  return (
    <Page
      title="Classement"
      intro="Un point par bonne réponse, dans vos trois premières parties du jour et au concours."
      width="medium"
    >
      <Tabs label="Période" tabs={PERIODS} current={period} onChange={setPeriod} />
      <RankingList period={period} />
    </Page>
  )
}

import { formatPercent } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { BarChart } from '../../ui/bar-chart.tsx'
import { Stats } from '../../ui/data.tsx'
import { Card, Columns } from '../../ui/layout.tsx'

const shareOf = (part: number, whole: number): string =>
  whole > 0 ? `${formatPercent(part / whole)} (${part} sur ${whole})` : 'Pas encore'

export function Audience(): ReactNode {
  return (
    <QueryState query={trpc.admin.dashboard.audience.useQuery()}>
      {({ days, week, weekBefore, afterOneDay, afterSevenDays, guests }) => (
        <Columns>
          <Card title="Joueurs actifs">
            <Stats
              items={[
                ['Aujourd’hui', days[days.length - 1]?.players ?? 0],
                ['Sur 7 jours', week],
                ['Les 7 jours d’avant', weekBefore],
              ]}
            />
            <BarChart
              title="Joueurs actifs par jour"
              format={String}
              days={days.map(({ day, players }) => ({ day, value: players }))}
            />
          </Card>
          <Card title="Nouveaux joueurs sur 30 jours">
            <Stats
              items={[
                ['Revenus le lendemain', shareOf(afterOneDay.returned, afterOneDay.cohort)],
                ['Revenus le 7e jour', shareOf(afterSevenDays.returned, afterSevenDays.cohort)],
                ['Invités devenus compte gratuit', shareOf(guests.free, guests.started)],
                ['Invités devenus compte complet', shareOf(guests.full, guests.started)],
              ]}
            />
            <small>
              Un joueur compte un jour donné s’il y a répondu à une question ou terminé une leçon.
            </small>
          </Card>
        </Columns>
      )}
    </QueryState>
  )
}

import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Figure, Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'

const SETTINGS = <Link to="/admin/reglages">Ouvrir les réglages</Link>

export function WorstDay(): ReactNode {
  return (
    <Card title="La pire journée possible">
      <QueryState query={trpc.admin.prizes.worstDay.useQuery()}>
        {({ prizePlays, budget, maxPrizesAtStake, ...day }) => (
          <>
            {prizePlays === null ? (
              <Notice tone="warn">
                Rien ne borne ce que les parties à gains peuvent coûter en un jour : le{' '}
                {budget === null ? 'budget quotidien' : 'plafond des gains en jeu'} est désactivé.{' '}
                {SETTINGS}
              </Notice>
            ) : (
              <>
                <Figure>{formatFc(prizePlays)}</Figure>
                <p>
                  Le coût maximal des parties à gains : {formatFc(budget ?? 0)} de budget, plus{' '}
                  {formatFc(maxPrizesAtStake ?? 0)} de gains encore en jeu quand il s’épuise. Les
                  concours et les signalements retenus s’y ajoutent.
                </p>
              </>
            )}
            {day.isCeilingTooLow && (
              <Notice tone="warn">
                Le plafond des gains en jeu est trop bas pour le gain d’un sans-faute : des parties
                ne peuvent pas démarrer. {SETTINGS}
              </Notice>
            )}
            <Stats
              items={[
                ['Gains des parties aujourd’hui', formatFc(day.paidToday)],
                ['Concours à venir, au pire', formatFc(day.contests)],
                ['Signalements retenus aujourd’hui', formatFc(day.upheldToday)],
                ['Signalements en attente, au pire', formatFc(day.openReports)],
              ]}
            />
          </>
        )}
      </QueryState>
    </Card>
  )
}

import { formatFc } from '@champion/shared/money'
import { formatPercent } from '@champion/shared/text'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { BarChart } from '../../ui/bar-chart.tsx'
import { Stats } from '../../ui/data.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { WorstDay } from './worst-day.tsx'

type Figures = Outputs['admin']['dashboard']['figures']

const CHARTS = [
  ['result', 'Résultat'],
  ['deposits', 'Dépôts'],
  ['payouts', 'Retraits payés'],
  ['fees', 'Mises'],
  ['prizes', 'Gains versés'],
  ['sales', 'Ventes'],
  ['adjustments', 'Ajustements'],
  ['losses', 'Dépôts non récupérés'],
  ['providerFees', 'Frais de pawaPay'],
] as const

export function Charts({ days, owed, breakEvenWinShare }: Figures): ReactNode {
  const total = (figure: (typeof CHARTS)[number][0] | 'plays' | 'wins'): number =>
    days.reduce((sum, day) => sum + day[figure], 0)
  return (
    <>
      <Card hero title="Aujourd’hui">
        <Stats
          items={[
            ['Total dû aux joueurs', formatFc(owed.wallets + owed.withdrawals)],
            ['Dont retraits demandés', formatFc(owed.withdrawals)],
            ['Résultat du jour', formatFc(days[days.length - 1]?.result ?? 0)],
            ['Parties du jour', days[days.length - 1]?.plays ?? 0],
          ]}
        />
        {owed.held > 0 && (
          <p>En plus, {formatFc(owed.held)} de l’ancien site sont en vérification.</p>
        )}
      </Card>
      <WorstDay />
      <h2>Sur 30 jours</h2>
      <small>
        Le résultat compte les mises et les ventes, moins les gains, les dépôts non récupérés et les
        frais de pawaPay. Les ajustements (positifs quand un solde augmente) restent à part. Touchez
        une barre pour lire sa valeur.
      </small>
      <Grid>
        <Card title={`Parties gagnées : ${total('wins')} sur ${total('plays')}`}>
          <BarChart
            title="Part des parties gagnées"
            format={formatPercent}
            threshold={{
              value: breakEvenWinShare,
              label: `Équilibre : ${formatPercent(breakEvenWinShare)}`,
            }}
            days={days.map(({ day, plays, wins }) => ({
              day,
              value: plays > 0 ? wins / plays : null,
            }))}
          />
        </Card>
        {CHARTS.map(([figure, title]) => (
          <Card key={figure} title={`${title} : ${formatFc(total(figure))}`}>
            <BarChart
              title={`${title} par jour`}
              format={formatFc}
              days={days.map((day) => ({ day: day.day, value: day[figure] }))}
            />
          </Card>
        ))}
      </Grid>
    </>
  )
}

import { formatFc } from '@champion/shared/money'
import { countOf, formatPercent } from '@champion/shared/text'
import { ArrowDownToLine, ArrowUpFromLine, Flag, Mail, Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { DownloadButton } from '../desk/action-button.tsx'
import { Warnings } from '../desk/warnings.tsx'
import { WorstDay } from './worst-day.tsx'
import { BarChart } from '../../ui/bar-chart.tsx'
import { Stats } from '../../ui/data.tsx'
import { Card, Grid, Page, Row } from '../../ui/layout.tsx'
import { Tile } from '../../ui/tile.tsx'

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
] as const

function Charts({ days, owed, breakEvenWinShare }: Figures): ReactNode {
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
      </Card>
      <WorstDay />
      <h2>Sur 30 jours</h2>
      <small>
        Le résultat compte les mises et les ventes, moins les gains et les dépôts non récupérés. Les
        ajustements (positifs quand un solde augmente) restent à part. Touchez une barre pour lire
        sa valeur.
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

const QUEUES = [
  ['withdrawals', 'retraits', 'retrait', ArrowUpFromLine],
  ['deposits', 'depots', 'dépôt', ArrowDownToLine],
  ['messages', 'messages', 'message', Mail],
  ['reports', 'signalements', 'signalement', Flag],
] as const

/** On a phone, most of the menu and its counts are out of sight. */
function Waiting(): ReactNode {
  const { data: workload } = trpc.admin.dashboard.workload.useQuery(undefined, {
    refetchOnMount: false,
  })
  const tiles = QUEUES.flatMap(([queue, path, noun, icon]) =>
    workload?.[queue]
      ? [
          <Tile
            key={queue}
            to={`/admin/${path}`}
            icon={icon}
            tone="warn"
            title={countOf(workload[queue], noun)}
            text="À traiter"
          />,
        ]
      : [],
  )
  const disputed = trpc.admin.deposits.disputed.useQuery().data?.length
  if (disputed) {
    const title = countOf(disputed, 'dépôt peut-être annulé', 'dépôts peut-être annulés')
    tiles.unshift(
      <Tile
        key="disputed"
        to="/admin/depots"
        icon={Undo2}
        tone="warn"
        title={title}
        text="À vérifier"
      />,
    )
  }
  return tiles.length > 0 && <Grid>{tiles}</Grid>
}

export function Dashboard(): ReactNode {
  return (
    <Page title="Tableau de bord">
      <Waiting />
      <QueryState query={trpc.admin.dashboard.figures.useQuery()}>
        {(figures) => (
          <>
            <Warnings />
            <Charts {...figures} />
          </>
        )}
      </QueryState>
      <Row>
        <DownloadButton
          label="Exporter le grand livre (CSV)"
          path="/api/admin/ledger.csv"
          fileName="grand-livre.csv"
        />
      </Row>
    </Page>
  )
}

import { formatFc } from '@champion/shared/money'
import { countOf, formatPercent } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import { ChartColumn } from 'lucide-react'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { BarChart } from '../../ui/bar-chart.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { List, ListItem, Meter, Stats } from '../../ui/data.tsx'
import { Empty, Notice } from '../../ui/feedback.tsx'
import { Card, Stack } from '../../ui/layout.tsx'

type Statistics = Outputs['statistics']['mine']

function Subjects({ subjects, weakestSubject }: Statistics): ReactNode {
  return (
    <Card title="Réussite par matière">
      {subjects.map(({ category, answered, right }) => (
        <div key={category}>
          {category}{' '}
          <small>
            ({right}/{answered})
          </small>
          <Meter label={category} value={right} max={answered} />
        </div>
      ))}
      {weakestSubject && (
        <>
          <Notice>Votre matière à travailler : {weakestSubject}.</Notice>
          <ButtonLink to={`/entrainement/${encodeURIComponent(weakestSubject)}`}>
            Travailler cette matière
          </ButtonLink>
        </>
      )}
    </Card>
  )
}

function RecentPlays({ recentPlays }: Statistics): ReactNode {
  if (recentPlays.length === 0) return null
  return (
    <Card title="Dernières parties">
      <List>
        {recentPlays.map(({ id, score, reward, startedAt }) => (
          <ListItem
            key={id}
            aside={
              <ButtonLink to={`/correction/quiz/${id}`} look="soft" small>
                Correction
              </ButtonLink>
            }
          >
            <strong>
              {score}/5{reward > 0 && ` · ${formatFc(reward)}`}
            </strong>
            <small>{formatDateTime(startedAt)}</small>
          </ListItem>
        ))}
      </List>
    </Card>
  )
}

export function StatisticsTab(): ReactNode {
  return (
    <QueryState query={trpc.statistics.mine.useQuery()}>
      {(statistics) =>
        statistics.answered === 0 ? (
          <Empty icon={ChartColumn}>
            <p>Répondez à quelques questions pour voir vos progrès.</p>
            <ButtonLink to="/entrainement">S’entraîner gratuitement</ButtonLink>
          </Empty>
        ) : (
          <Stack>
            <Card title="En bref">
              <Stats
                items={[
                  ['Parties jouées', statistics.plays],
                  ['Victoires', statistics.wins],
                  ['Réponses à l’entraînement', statistics.practiceAnswers],
                  ['Bonnes réponses', formatPercent(statistics.right / statistics.answered)],
                  ['Série', countOf(statistics.streak, 'jour')],
                ]}
              />
            </Card>
            <Subjects {...statistics} />
            <Card title="Réussite sur 14 jours">
              <BarChart
                title="Part de bonnes réponses par jour"
                top={1}
                format={formatPercent}
                days={statistics.days.map(({ day, answered, right }) => ({
                  day,
                  value: answered > 0 ? right / answered : null,
                }))}
              />
            </Card>
            <RecentPlays {...statistics} />
          </Stack>
        )
      }
    </QueryState>
  )
}

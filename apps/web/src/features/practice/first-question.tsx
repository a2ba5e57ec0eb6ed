import { type ReactNode, useState } from 'react'
import { useOpening } from '../../api/opening.ts'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Empty } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { answerNext, useEarlyAnswers } from './answer-next.ts'
import type { Series } from './correct-series.ts'
import styles from './first-question.module.css'
import { PracticeCard } from './practice-card.tsx'
import { seriesPath } from './series.ts'

function Asked({
  questions,
  choices = [],
}: Pick<Series, 'questions'> & { choices?: number[] }): ReactNode {
  const category = questions[0]?.category ?? ''
  const [series, setSeries] = useState<Series>({ category, questions, choices })
  return (
    <PracticeCard
      isInline
      questions={questions}
      choices={series.choices}
      index={0}
      onChoose={(choice) => setSeries(answerNext(series, choice)[0])}
      onNext={() => navigate(seriesPath(category))}
    />
  )
}

/** A real question for a visitor. Their series goes on from it. */
export function FirstQuestion(): ReactNode {
  const opening = useOpening('series')
  useEarlyAnswers(opening)
  const query = trpc.practice.firstSeries.useQuery(undefined, {
    staleTime: onceLoaded,
    initialData: opening,
  })
  return (
    <div className={styles.place}>
      {query.data?.questions.length ? (
        <Asked {...query.data} />
      ) : (
        <Card>
          <QueryState query={query}>
            {() => <Empty>Les questions d’entraînement arrivent bientôt.</Empty>}
          </QueryState>
        </Card>
      )}
    </div>
  )
}

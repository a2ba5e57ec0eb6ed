import { useQuery } from '@tanstack/react-query'
import { CircleCheck } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { MainAction } from '../../host/main-action.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import { Ring } from '../../ui/ring.tsx'
import { toast } from '../../ui/toast.tsx'
import { useRepeatedOnline } from '../../ui/use-repeated-online.ts'
import { queueAnswer } from './answer-queue.ts'
import { correctSeries, type Series } from './correct-series.ts'
import { fetchChanges, followPacks, type PackQuestion } from './packs.ts'
import { countRight, PracticeCard } from './practice-card.tsx'
import { loadSeries, unfinished } from './series.ts'

const FOLLOW_EVERY_MS = 5 * 60_000

function NoQuestion({ category }: Pick<Series, 'category'>): ReactNode {
  return (
    <Empty icon={CircleCheck}>
      <p>
        {category
          ? 'Aucune question dans cette matière pour le moment.'
          : 'Rien à revoir aujourd’hui.'}
      </p>
      <ButtonLink to="/entrainement">Choisir une matière</ButtonLink>
    </Empty>
  )
}

function SeriesPlayer({ loaded, onAgain }: { loaded: Series; onAgain: () => void }): ReactNode {
  const [series, setSeries] = useState(loaded)
  const { questions, choices } = series
  const [index, setIndex] = useState(choices.length)
  const question = questions[index]
  useEffect(() => void unfinished.write(series), [series])

  async function follow(): Promise<void> {
    const changes = await fetchChanges(questions.slice(index))
    if (changes.changed.length + changes.removed.length === 0) return
    setSeries((latest) => correctSeries(latest, changes))
    await followPacks()
  }
  // At each answer, so that the next questions change while the explanation is being read.
  useRepeatedOnline(question ? follow : null, FOLLOW_EVERY_MS, choices.length)

  if (questions.length === 0) return <NoQuestion category={series.category} />
  if (!question) {
    const right = countRight(questions, choices)
    return (
      <Card hero centered title="Série terminée">
        <Ring large share={right / questions.length}>{`${right}/${questions.length}`}</Ring>
        <p>
          {right === questions.length
            ? 'Sans faute, bravo !'
            : 'Les questions manquées vous attendent dans « Réviser mes erreurs ».'}
        </p>
        <Actions>
          <MainAction label="Continuer" onPress={onAgain} />
          <ButtonLink to="/entrainement" look="soft">
            Changer de matière
          </ButtonLink>
        </Actions>
      </Card>
    )
  }

  function choose({ id, options, answer: key }: PackQuestion, choice: number): void {
    const answer = options[choice] ?? ''
    const isSaved = queueAnswer({ questionId: id, answer, wasRight: answer === key })
    if (!isSaved && index === loaded.choices.length) toast(STORAGE_FAILED)
    setSeries({ ...series, choices: [...choices, choice] })
  }

  return (
    <PracticeCard
      question={question}
      index={index}
      total={questions.length}
      choice={choices[index]}
      onChoose={(choice) => choose(question, choice)}
      onNext={() => setIndex(choices.length)}
    />
  )
}

export function PracticeSeries({ category }: Pick<Series, 'category'>): ReactNode {
  const [round, setRound] = useState(0)
  const query = useQuery({
    queryKey: ['series', category, round],
    queryFn: () => loadSeries(category),
    staleTime: onceLoaded,
  })
  return (
    <QueryState query={query}>
      {(series) => <SeriesPlayer key={round} loaded={series} onAgain={() => setRound(round + 1)} />}
    </QueryState>
  )
}

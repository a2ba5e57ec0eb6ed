import { useQuery } from '@tanstack/react-query'
import { CircleCheck } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { playerSlot, STORAGE_FAILED } from '../../api/storage.ts'
import { api } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import { Ring } from '../../ui/ring.tsx'
import { toast } from '../../ui/toast.tsx'
import { queueAnswer } from './answer-queue.ts'
import { nextSeries, type PracticeQuestion } from './packs.ts'
import { countRight, PracticeCard } from './practice-card.tsx'

/** `category` is null for a review of past mistakes. */
interface Series {
  category: string | null
  questions: PracticeQuestion[]
  choices: number[]
}

/** So that a reload, even offline, goes on where the pupil was. */
const unfinished = playerSlot<Series>('series')

async function loadSeries(category: string | null): Promise<Series> {
  const saved = unfinished.read()
  if (saved?.category === category && saved.choices.length < saved.questions.length) return saved
  const questions = category
    ? await nextSeries(category)
    : (await api.practice.due.query()).questions
  const series = { category, questions, choices: [] }
  unfinished.write(series)
  return series
}

function SeriesPlayer({ series, onAgain }: { series: Series; onAgain: () => void }): ReactNode {
  const { questions } = series
  const [choices, setChoices] = useState(series.choices)
  const [index, setIndex] = useState(choices.length)
  const question = questions[index]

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

  function choose({ id, options }: PracticeQuestion, choice: number): void {
    const isSaved = queueAnswer(id, options[choice] ?? '')
    if (!isSaved && index === series.choices.length) toast(STORAGE_FAILED)
    unfinished.write({ ...series, choices: [...choices, choice] })
    setChoices([...choices, choice])
  }

  return (
    <PracticeCard
      question={question}
      index={index}
      total={questions.length}
      choice={choices[index]}
      onChoose={(choice) => choose(question, choice)}
      onNext={() => setIndex(index + 1)}
    />
  )
}

export function PracticeSeries({ category }: Pick<Series, 'category'>): ReactNode {
  const [round, setRound] = useState(0)
  const query = useQuery({
    queryKey: ['series', category, round],
    queryFn: () => loadSeries(category),
    staleTime: 'static',
  })
  return (
    <QueryState query={query}>
      {(series) =>
        series.questions.length > 0 ? (
          <SeriesPlayer key={round} series={series} onAgain={() => setRound(round + 1)} />
        ) : (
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
    </QueryState>
  )
}

import { countRight } from '@champion/shared/practice'
import { useQuery } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { useOpening } from '../../api/opening.ts'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { MainAction } from '../../host/main-action.tsx'
import { ShareButton } from '../../host/share-button.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Actions } from '../../ui/layout.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { toast } from '../../ui/toast.tsx'
import { useRepeatedOnline } from '../../ui/use-repeated-online.ts'
import { answerNext, useEarlyAnswers } from './answer-next.ts'
import { correctSeries, type Series } from './correct-series.ts'
import { fetchChanges, followPacks } from './packs.ts'
import { PracticeCard, type Rewards } from './practice-card.tsx'
import { loadSeries, resumeOr, seriesPath, unfinished } from './series.ts'

const FOLLOW_EVERY_MS = 5 * 60_000

function NoQuestion({ category }: Pick<Series, 'category'>): ReactNode {
  return (
    <Empty>
      <p>
        {category
          ? 'Aucune question dans cette matière pour le moment.'
          : 'Rien à revoir aujourd’hui.'}
      </p>
      <ButtonLink to="/entrainement">Choisir une matière</ButtonLink>
    </Empty>
  )
}

function SeriesPlayer({
  loaded,
  startAt = loaded.choices.length,
  onAgain,
  gain,
  after,
}: Rewards & { loaded: Series; startAt?: number; onAgain: () => void }): ReactNode {
  const [series, setSeries] = useState(loaded)
  const { questions, choices } = series
  const [index, setIndex] = useState(startAt)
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
    const score = `${right}/${questions.length}`
    const { category } = series
    return (
      <>
        <ResultCard heading={<h2>Série terminée</h2>} right={right} total={questions.length}>
          {gain}
          <p>
            {right === questions.length
              ? 'Sans faute, bravo !'
              : 'Les questions manquées vous attendent dans « Réviser mes erreurs ».'}
          </p>
          <Actions>
            <MainAction label="Continuer" onPress={onAgain} />
          </Actions>
          <Actions>
            {category && !series.chapter && (
              <ShareButton
                title={category}
                score={score}
                path={`${seriesPath(category)}?a-battre=${right}-${questions.length}`}
                text={`J’ai fait ${score} sur Champion Quiz (${category}). Tu fais mieux ?`}
              />
            )}
            <ButtonLink to={series.chapter ? '/exetat' : '/entrainement'} look="soft">
              {series.chapter ? 'Retour à Mon EXETAT' : 'Changer de matière'}
            </ButtonLink>
          </Actions>
        </ResultCard>
        {after}
      </>
    )
  }

  function choose(choice: number): void {
    const [next, isSaved] = answerNext(series, choice)
    if (!isSaved && index === loaded.choices.length) toast(STORAGE_FAILED)
    setSeries(next)
  }

  return (
    <PracticeCard
      questions={questions}
      choices={choices}
      index={index}
      onChoose={choose}
      onNext={() => setIndex(choices.length)}
    />
  )
}

export function PracticeSeries({
  category,
  chapter,
  ...rewards
}: Pick<Series, 'category' | 'chapter'> & Rewards): ReactNode {
  const [round, setRound] = useState(0)
  const opening = useOpening('series')
  useEarlyAnswers(opening)
  const begun = round === 0 ? opening : undefined
  const query = useQuery({
    queryKey: ['series', category, chapter, round],
    queryFn: () => loadSeries(category, chapter),
    staleTime: onceLoaded,
    initialData: begun && (() => resumeOr(begun)),
  })
  return (
    <QueryState query={query}>
      {(series) => (
        <SeriesPlayer
          key={round}
          loaded={series}
          startAt={series.questions === begun?.questions ? begun.index : undefined}
          {...rewards}
          onAgain={() => setRound(round + 1)}
        />
      )}
    </QueryState>
  )
}

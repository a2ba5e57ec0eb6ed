import { countOf } from '@champion/shared/text'
import { formatDate, startOfDay } from '@champion/shared/time'
import { useMutation } from '@tanstack/react-query'
import { Flame } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { problemOf, toastError } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { ShareButton } from '../../host/share-button.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Badge, Empty } from '../../ui/feedback.tsx'
import { Actions, Card } from '../../ui/layout.tsx'
import { Ring } from '../../ui/ring.tsx'
import { countRight, PracticeCard } from './practice-card.tsx'

type Challenge = Outputs['practice']['challenge']

function ChallengeResult({ day, questions, choices, streak }: Challenge): ReactNode {
  const right = countRight(questions, choices)
  const score = `${right}/${questions.length}`
  const squares = questions
    .map((question, index) => (countRight([question], choices.slice(index)) ? '🟩' : '⬜'))
    .join('')
  return (
    <Card hero centered title="Défi relevé !">
      <Ring large share={right / questions.length}>
        {score}
      </Ring>
      <Badge tone="warn">
        <Flame /> Série de {countOf(streak, 'jour')}
      </Badge>
      <p>Revenez demain pour la prolonger.</p>
      <Actions>
        <ShareButton
          text={`Défi Champion Quiz du ${formatDate(startOfDay(day))} : ${score} ${squares} Tu fais mieux ?`}
          path="/defi"
        />
        <ButtonLink to="/entrainement" look="soft">
          S’entraîner
        </ButtonLink>
      </Actions>
    </Card>
  )
}

function ChallengePlayer({
  challenge,
  onOver,
}: {
  challenge: Challenge
  onOver: () => void
}): ReactNode {
  const { day, questions } = challenge
  const [progress, setProgress] = useState<Omit<Challenge, 'questions'>>(challenge)
  const [index, setIndex] = useState(progress.choices.length)
  const answer = useMutation({
    mutationFn: (choice: number) =>
      api.practice.answerChallenge.mutate({ day, position: index + 1, choice }),
    onSuccess: setProgress,
    onError(error) {
      toastError(error)
      if (problemOf(error).code === 'CHALLENGE_OVER') onOver()
    },
  })
  const question = questions[index]
  if (!question) return <ChallengeResult {...progress} questions={questions} />
  return (
    <PracticeCard
      question={question}
      index={index}
      total={questions.length}
      choice={progress.choices[index]}
      isBusy={answer.isPending}
      onChoose={answer.mutate}
      onNext={() => setIndex(index + 1)}
    />
  )
}

export function DailyChallenge(): ReactNode {
  const query = trpc.practice.challenge.useQuery(undefined, { staleTime: 'static' })
  return (
    <QueryState query={query}>
      {(challenge) =>
        challenge.questions.length > 0 ? (
          <ChallengePlayer
            key={challenge.day}
            challenge={challenge}
            onOver={() => void query.refetch()}
          />
        ) : (
          <Empty icon={Flame}>Pas de défi aujourd’hui. Revenez demain !</Empty>
        )
      }
    </QueryState>
  )
}

import { countOf } from '@champion/shared/text'
import { formatDate, startOfDay } from '@champion/shared/time'
import { Flame } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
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

function ChallengePlayer({ challenge }: { challenge: Challenge }): ReactNode {
  const { day, questions, choices } = challenge
  const utils = trpc.useUtils()
  const [index, setIndex] = useState(choices.length)
  const answer = trpc.practice.answerChallenge.useMutation({
    // Its reply is the whole challenge, with any correction. A refusal has it read again.
    meta: { replacesScreen: true },
    async onSuccess(reply) {
      await utils.practice.challenge.cancel()
      utils.practice.challenge.setData(undefined, reply)
    },
    onError: (error) => toastError(error),
  })
  const question = questions[index]
  if (!question) return <ChallengeResult {...challenge} />
  return (
    <PracticeCard
      question={question}
      index={index}
      total={questions.length}
      choice={choices[index]}
      isBusy={answer.isPending}
      onChoose={(choice) =>
        answer.mutate({
          day,
          position: index + 1,
          choice,
          seen: { question: question.question, answer: question.options[choice] ?? '' },
        })
      }
      onNext={() => setIndex(index + 1)}
    />
  )
}

export function DailyChallenge(): ReactNode {
  const query = trpc.practice.challenge.useQuery()
  return (
    <QueryState query={query}>
      {(challenge) =>
        challenge.questions.length > 0 ? (
          <ChallengePlayer key={challenge.day} challenge={challenge} />
        ) : (
          <Empty icon={Flame}>Pas de défi aujourd’hui. Revenez demain !</Empty>
        )
      }
    </QueryState>
  )
}

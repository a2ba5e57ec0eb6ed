import { countRight } from '@champion/shared/practice'
import { countOf } from '@champion/shared/text'
import { formatDate, startOfDay } from '@champion/shared/time'
import { useMutation } from '@tanstack/react-query'
import { Flame } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { QueryState } from '../../api/query-state.tsx'
import { refreshProgress } from '../../api/site.ts'
import { api, type Inputs, type Outputs, trpc } from '../../api/trpc.ts'
import { ShareButton } from '../../host/share-button.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Badge, Empty } from '../../ui/feedback.tsx'
import { Actions } from '../../ui/layout.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { PracticeCard, type Rewards } from './practice-card.tsx'

type Challenge = Outputs['practice']['challenge']

function ChallengeResult({
  day,
  questions,
  choices,
  streak,
  gain,
}: Challenge & Pick<Rewards, 'gain'>): ReactNode {
  const right = countRight(questions, choices)
  const score = `${right}/${questions.length}`
  const squares = questions
    .map((question, index) => (countRight([question], choices.slice(index)) ? '🟩' : '⬜'))
    .join('')
  return (
    <ResultCard heading={<h2>Défi relevé !</h2>} right={right} total={questions.length}>
      {gain}
      <Badge tone="warn">
        <Flame /> Série de {countOf(streak, 'jour')}
      </Badge>
      <p>Revenez demain pour la prolonger.</p>
      <Actions>
        <ShareButton
          text={`Défi Champion Quiz du ${formatDate(startOfDay(day))} : ${score} ${squares} Tu fais mieux ?`}
          path={`/defi?a-battre=${right}-${questions.length}`}
          title="Défi du jour"
          score={score}
        />
        <ButtonLink to="/entrainement" look="soft">
          S’entraîner
        </ButtonLink>
      </Actions>
    </ResultCard>
  )
}

function ChallengePlayer({
  challenge,
  gain,
  after,
}: Rewards & { challenge: Challenge }): ReactNode {
  const { day, questions, choices } = challenge
  const utils = trpc.useUtils()
  const [index, setIndex] = useState(choices.length)
  const answer = useMutation({
    async mutationFn(input: Inputs['practice']['answerChallenge']) {
      await ensureGuest()
      return api.practice.answerChallenge.mutate(input)
    },
    // Its reply is the whole challenge, with any correction. A refusal has it read again.
    meta: { replacesScreen: true },
    async onSuccess(reply) {
      await utils.practice.challenge.cancel()
      utils.practice.challenge.setData(undefined, reply)
      void refreshProgress(utils)
    },
    onError: (error) => toastError(error),
  })
  const question = questions[index]
  if (!question)
    return (
      <>
        <ChallengeResult {...challenge} gain={gain} />
        {after}
      </>
    )
  return (
    <PracticeCard
      questions={questions}
      choices={choices}
      index={index}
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

export function DailyChallenge(rewards: Rewards): ReactNode {
  const query = trpc.practice.challenge.useQuery()
  return (
    <QueryState query={query}>
      {(challenge) =>
        challenge.questions.length > 0 ? (
          <ChallengePlayer key={challenge.day} challenge={challenge} {...rewards} />
        ) : (
          <Empty>Pas de défi aujourd’hui. Revenez demain !</Empty>
        )
      }
    </QueryState>
  )
}

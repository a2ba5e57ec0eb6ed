import { countRight } from '@champion/shared/practice'
import { countOf } from '@champion/shared/text'
import { formatDate, startOfDay } from '@champion/shared/time'
import { useMutation } from '@tanstack/react-query'
import { Flame } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { isTransient, toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { type Opening, useOpening } from '../../api/opening.ts'
import { QueryState } from '../../api/query-state.tsx'
import { refreshProgress } from '../../api/site.ts'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { ShareButton } from '../../host/share-button.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Badge, Empty, Notice } from '../../ui/feedback.tsx'
import { Actions } from '../../ui/layout.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { useRepeatedOnline } from '../../ui/use-repeated-online.ts'
import { PracticeCard, type Rewards } from './practice-card.tsx'
import { unsavedChoices } from './unsaved-challenge.ts'

type Challenge = Outputs['practice']['challenge']

const CATCH_UP_MS = 20_000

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
      {streak > 0 ? (
        <>
          <Badge tone="warn">
            <Flame /> Série de {countOf(streak, 'jour')}
          </Badge>
          <p>Revenez demain pour la prolonger.</p>
        </>
      ) : (
        <p>Revenez demain pour le prochain défi.</p>
      )}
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
  opening,
  gain,
  after,
}: Rewards & { challenge: Challenge; opening?: Pick<Opening, 'choices' | 'index'> }): ReactNode {
  const { day, questions } = challenge
  // Those given before the app had started, or with no network, stand until the server has them.
  const [early, setEarly] = useState(() => {
    const kept = unsavedChoices.read(challenge)
    const isAhead = kept.length > Math.max(challenge.choices.length, opening?.choices.length ?? 0)
    return isAhead ? { choices: kept, index: kept.length } : opening
  })
  const choices =
    early && early.choices.length > challenge.choices.length ? early.choices : challenge.choices
  const utils = trpc.useUtils()
  const [index, setIndex] = useState(early?.index ?? choices.length)
  const answer = useMutation({
    async mutationFn(given: number[]) {
      unsavedChoices.write(challenge, given)
      await ensureGuest()
      let reply = challenge
      for (const [place, choice] of [...given.entries()].slice(challenge.choices.length)) {
        const { question = '', options = [] } = questions[place] ?? {}
        const seen = { question, answer: options[choice] ?? '' }
        reply = await api.practice.answerChallenge.mutate({
          day,
          position: place + 1,
          choice,
          seen,
        })
      }
      return reply
    },
    // Its reply is the whole challenge, with any correction. A refusal has it read again.
    meta: { replacesScreen: true },
    async onSuccess(reply) {
      unsavedChoices.clear()
      await utils.practice.challenge.cancel()
      utils.practice.challenge.setData(undefined, reply)
      void refreshProgress(utils)
    },
    onError(error, given) {
      if (isTransient(error)) return setEarly({ choices: given, index })
      toastError(error)
      unsavedChoices.clear()
      setEarly(undefined)
      setIndex(challenge.choices.length)
    },
  })
  const isBehind = choices !== challenge.choices
  useRepeatedOnline(
    isBehind ? async () => answer.isPending || answer.mutateAsync(choices) : null,
    CATCH_UP_MS,
    day,
  )
  const question = questions[index]
  if (!question)
    return (
      <>
        {isBehind && (
          <Notice tone="warn">
            Ce score n’est pas encore enregistré.{' '}
            {answer.isIdle
              ? 'Attendez la fin du chargement. Avec Opera Mini ou un vieux navigateur, il ne sera pas gardé.'
              : 'Il sera envoyé dès que vous aurez du réseau sur cette page, avant minuit.'}
          </Notice>
        )}
        <ChallengeResult {...challenge} choices={choices} gain={!isBehind && gain} />
        {!isBehind && after}
      </>
    )
  return (
    <PracticeCard
      questions={questions}
      choices={choices}
      index={index}
      isBusy={answer.isPending}
      onChoose={(choice) => answer.mutate([...choices, choice])}
      onNext={() => setIndex(index + 1)}
    />
  )
}

export function DailyChallenge(rewards: Rewards): ReactNode {
  const opening = useOpening('challenge')
  const query = trpc.practice.challenge.useQuery(undefined, {
    initialData: opening && {
      day: opening.day,
      questions: opening.questions,
      choices: [],
      streak: 0,
    },
    staleTime: opening ? 10_000 : 0,
  })
  return (
    <QueryState query={query}>
      {(challenge) =>
        challenge.questions.length > 0 ? (
          <ChallengePlayer
            key={challenge.day}
            challenge={challenge}
            opening={opening?.day === challenge.day ? opening : undefined}
            {...rewards}
          />
        ) : (
          <Empty>Pas de défi aujourd’hui. Revenez demain !</Empty>
        )
      }
    </QueryState>
  )
}

import type { ReactNode } from 'react'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { Mascot } from '../../ui/mascot.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import type { RoomView } from './follow-room.ts'
import { formatPoints, Leaders, QuestionHeader, Reveal } from './room-parts.tsx'
import { useRoomAnswer } from './use-room-answer.ts'
import { type LiveRoom, useTimeLeft } from './use-room.ts'

function Verdict({ view: { me, reveal } }: { view: RoomView }): ReactNode {
  if (!me || me.choice === null)
    return <Notice tone="warn">Aucune réponse reçue de votre part.</Notice>
  return me.choice === reveal?.correctChoice ? (
    <Notice tone="good">Bonne réponse ! +{formatPoints(me.gained ?? 0)}</Notice>
  ) : (
    <Notice tone="bad">Ce n’était pas la bonne réponse.</Notice>
  )
}

function PlayerQuestion({
  room,
  question,
}: {
  room: LiveRoom
  question: NonNullable<RoomView['question']>
}): ReactNode {
  const { view } = room
  const { reveal } = view
  const leftMs = useTimeLeft(room)
  const { choice, isStored, refusal, choose } = useRoomAnswer(room, question.position)
  const isOpen = !reveal && choice === null && leftMs !== 0 && !refusal
  const status =
    refusal ??
    (isStored
      ? 'Réponse enregistrée. Attendez la correction.'
      : choice === null
        ? 'Temps écoulé. Attendez la correction.'
        : 'Envoi de votre réponse…')
  return (
    <QuestionCard
      header={
        <>
          <QuestionHeader view={view} leftMs={leftMs} />
          {reveal && <Verdict view={view} />}
        </>
      }
      text={question.text}
      options={question.options}
      display={question.display}
      choice={reveal ? view.me?.choice : choice}
      correctChoice={reveal?.correctChoice}
      onChoose={isOpen ? choose : undefined}
    >
      {!reveal && !isOpen && (
        <output>
          <Notice tone={isStored ? 'good' : 'warn'}>{status}</Notice>
        </output>
      )}
      <Reveal reveal={reveal} />
    </QuestionCard>
  )
}

export function PlayerRoom({
  room,
  title,
  name,
}: {
  room: LiveRoom
  title: string
  name: string | null
}): ReactNode {
  const { phase, question, standings, me } = room.view
  if (!me || me.isRemoved)
    return (
      <>
        <h1>{title}</h1>
        <Notice tone="warn">On vous a fait sortir de cette salle.</Notice>
        <ButtonLink to="/ensemble" look="soft">
          Retour
        </ButtonLink>
      </>
    )
  const place =
    standings &&
    me.rank !== null &&
    `${name} : place n° ${me.rank} sur ${standings.playerCount}, avec ${formatPoints(me.points)}`
  return (
    <>
      {question ? (
        <PlayerQuestion key={question.position} room={room} question={question} />
      ) : (
        <Card hero centered>
          <h1>{phase === 'lobby' ? title : 'Podium'}</h1>
          <Mascot
            mood={phase === 'podium' && me.rank === 1 && me.points > 0 ? 'cheering' : 'happy'}
          />
          <p>
            {phase === 'lobby'
              ? `Vous y êtes, ${name} ! Les questions s’afficheront ici.`
              : place || 'Cette partie est terminée.'}
          </p>
        </Card>
      )}
      {question && place && <strong>{place}</strong>}
      <Leaders standings={standings} ownName={name} />
      {phase === 'lobby' && <WhoIsHere name={name} />}
      {phase === 'podium' && <ButtonLink to="/entrainement">Continuer à s’entraîner</ButtonLink>}
    </>
  )
}

import { formatCode } from '@champion/shared/codes'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { classNames } from '../../ui/class-names.ts'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Row, Stack } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { Invite, JoinCode } from '../together/invite.tsx'
import { QrCode } from '../together/qr-code.tsx'
import { AdvanceButton, Seats } from './host-controls.tsx'
import { Leaders, QuestionHeader, Reveal } from './room-parts.tsx'
import styles from './room.module.css'
import { type LiveRoom, useTimeLeft } from './use-room.ts'

function HostQuestion(room: LiveRoom): ReactNode {
  const { view } = room
  const { question, reveal, host } = view
  const leftMs = useTimeLeft(room)
  if (!question || !host) return null
  const answered = host.players.filter(({ hasAnswered }) => hasAnswered).length
  return (
    <QuestionCard
      header={<QuestionHeader view={view} leftMs={leftMs} />}
      text={question.text}
      options={question.options}
      display={question.display}
      correctChoice={reveal?.correctChoice}
    >
      {!reveal && (
        <Notice tone={answered === host.players.length ? 'good' : 'info'}>
          {countOf(answered, 'réponse')} sur {host.players.length}
          {leftMs === 0 && '. Le temps est écoulé.'}
        </Notice>
      )}
      <Reveal reveal={reveal} />
    </QuestionCard>
  )
}

export function HostRoom({ room, title }: { room: LiveRoom; title: string }): ReactNode {
  const {
    code,
    view: { phase, step, standings, total, host },
  } = room
  const [params, setParams] = useSearchParams()
  const isLarge = params.get('vue') === 'grande'
  const qrCode = <QrCode url={`${location.origin}/salle/${code}`} />
  const advance = phase !== 'podium' && <AdvanceButton key={step} {...room} />
  const invitation = (
    <>
      <Invite code={code} text={`Rejoins « ${title} » en direct sur Champion Quiz !`} />
      {qrCode}
    </>
  )
  return (
    <div className={classNames(isLarge && styles.large)}>
      <Stack>
        <Row spread>
          <DialogButton label={`Code ${formatCode(code)}`} title="Inviter" look="soft" small>
            {() => invitation}
          </DialogButton>
          {isLarge && advance}
          <Button
            look="plain"
            small
            onClick={() => setParams(isLarge ? {} : { vue: 'grande' }, { replace: true })}
          >
            {isLarge ? 'Vue normale' : 'Grand écran'}
          </Button>
        </Row>
        {phase === 'lobby' && (
          <Card centered>
            <h1>{title}</h1>
            <p>
              {countOf(total, 'question')} · {countOf(host?.players.length ?? 0, 'joueur')} dans la
              salle
            </p>
            {isLarge ? (
              <>
                <JoinCode code={code} />
                {qrCode}
              </>
            ) : (
              invitation
            )}
          </Card>
        )}
        <HostQuestion {...room} />
        {phase === 'podium' && <h1>Podium</h1>}
        <Leaders standings={standings} />
        {phase === 'podium' ? (
          <ButtonLink to={`/resultats/salle/${code}`}>Voir les résultats détaillés</ButtonLink>
        ) : (
          <>
            {!isLarge && advance}
            <Seats {...room} />
          </>
        )}
      </Stack>
    </div>
  )
}

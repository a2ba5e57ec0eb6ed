import { countOf } from '@champion/shared/text'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useEffect, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { FormButton } from '../../api/form-button.tsx'
import { forOneQuestion, insist } from '../../api/insist.ts'
import { api } from '../../api/trpc.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Button } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { formatPoints } from './room-parts.tsx'
import styles from './room.module.css'
import type { LiveRoom } from './use-room.ts'

/** The room moves so fast that the second of two taps would land on the next step's button. */
const SETTLES_IN_MS = 900

/** For one step: it has the step as its key. */
export function AdvanceButton({
  code,
  view: { step, phase, question, total },
  refresh,
}: LiveRoom): ReactNode {
  const [isSettled, setSettled] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLES_IN_MS)
    return () => clearTimeout(timer)
  }, [])
  const advance = useMutation({
    mutationFn: () => insist(() => api.room.advance.mutate({ code, step }), forOneQuestion()),
    meta: { replacesScreen: true },
    onSuccess: refresh,
    onError: (error) => toastError(error),
  })
  const label =
    phase === 'lobby'
      ? 'Commencer'
      : phase === 'question'
        ? 'Montrer la réponse'
        : question?.position === total
          ? 'Voir le podium'
          : 'Question suivante'
  return (
    <div className={styles.bar}>
      <Button
        look="gold"
        disabled={!isSettled || advance.isPending}
        onClick={() => advance.mutate()}
      >
        {label}
      </Button>
    </div>
  )
}

export function Seats({ code, view: { host, phase }, refresh }: LiveRoom): ReactNode {
  const lock = useMutation({
    mutationFn: (isLocked: boolean) => api.room.lock.mutate({ code, isLocked }),
    onSuccess: refresh,
    onError: (error) => toastError(error),
  })
  if (!host) return null
  const { players, isLocked } = host
  return (
    <Card title={countOf(players.length, 'joueur')}>
      {isLocked && (
        <Notice tone="warn">Les entrées sont bloquées : personne d’autre ne peut entrer.</Notice>
      )}
      <List>
        {/* By name: a row that moved as points came could be removed by mistake. */}
        {[...players]
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name, avatar, points, hasAnswered }) => (
            <ListItem
              key={id}
              lead={<Avatar index={avatar} size={32} />}
              aside={
                <FormButton
                  label="Retirer"
                  title={`Retirer ${name} ?`}
                  look="plain"
                  submitLabel="Retirer de la salle"
                  done="Joueur retiré"
                  send={() => api.room.remove.mutate({ code, seatId: id })}
                  onDone={refresh}
                >
                  <p>
                    Ses points seront effacés et ce profil ne pourra plus entrer. Bloquez aussi les
                    entrées pour empêcher un retour sous un autre nom.
                  </p>
                </FormButton>
              }
            >
              <strong>{name}</strong>
              {phase !== 'lobby' && (
                <small>
                  {formatPoints(points)}
                  {phase === 'question' && hasAnswered && ' · a répondu'}
                </small>
              )}
            </ListItem>
          ))}
      </List>
      <Row>
        <Button look="soft" small disabled={lock.isPending} onClick={() => lock.mutate(!isLocked)}>
          {isLocked ? 'Rouvrir les entrées' : 'Bloquer les entrées'}
        </Button>
        <FormButton
          label="Terminer la partie"
          look="plain"
          submitLabel="Terminer"
          done="Partie terminée"
          send={() => api.room.end.mutate({ code })}
          onDone={refresh}
        >
          <p>Tout le monde passe au podium, avec les questions déjà posées.</p>
        </FormButton>
      </Row>
    </Card>
  )
}

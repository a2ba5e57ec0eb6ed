import { countOf } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { FormButton } from '../../api/form-button.tsx'
import { STORAGE_FAILED } from '../../api/storage.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { Button } from '../../ui/button.tsx'
import { List } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'
import { LinkRow } from '../together/link-row.tsx'
import { RoomRows } from '../together/room-rows.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import { downloadHomework, isDownloaded, waitingCopy } from './homework-on-phone.ts'
import { useOwnClasses } from './use-own-classes.ts'

export type ClassView = Outputs['classes']['get'] & { code: string }

function HomeworkRow({
  id,
  title,
  dueAt,
  questionCount,
  score,
  now,
}: ClassView['homework'][number] & { now: string }): ReactNode {
  const { isTelegram } = useHost()
  const download = useMutation({
    mutationFn: () => downloadHomework(id),
    meta: { replacesScreen: true },
    onSuccess: (hasRoom) =>
      toast(hasRoom ? { title: 'Disponible hors connexion', text: title } : STORAGE_FAILED),
    onError: (error) => toastError(error),
  })
  function standing(): ReactNode {
    if (score !== null)
      return (
        <Badge tone="good">
          {score}/{questionCount}
        </Badge>
      )
    if (waitingCopy(id)) return <Badge tone="warn">À envoyer</Badge>
    // Telegram cannot open the app without a network.
    if (isTelegram) return <Badge>À faire</Badge>
    if (isDownloaded(id)) return <Badge>Téléchargé</Badge>
    return (
      <Button look="soft" small disabled={download.isPending} onClick={() => download.mutate()}>
        Télécharger
      </Button>
    )
  }
  const deadline = `${score === null && dueAt < now ? 'en retard depuis' : 'pour'} le ${formatDateTime(dueAt)}`
  return (
    <LinkRow
      to={`/devoir/${id}`}
      title={title}
      detail={`${countOf(questionCount, 'question')} · ${deadline}`}
      aside={standing()}
    />
  )
}

export function PupilClass({ code, rooms, homework, ownName, now }: ClassView): ReactNode {
  useOwnClasses()
  return (
    <>
      {rooms.length > 0 && (
        <Card title="En direct">
          <RoomRows rooms={rooms} />
        </Card>
      )}
      <Card title="Devoirs">
        {homework.length === 0 ? (
          <p>Aucun devoir pour le moment.</p>
        ) : (
          <>
            <List>
              {homework.map((each) => (
                <HomeworkRow key={each.id} {...each} now={now} />
              ))}
            </List>
            <small>Les heures sont celles de Kinshasa.</small>
          </>
        )}
      </Card>
      <WhoIsHere name={ownName} />
      <FormButton
        label="Quitter la classe"
        look="plain"
        submitLabel="Quitter"
        done="Vous avez quitté la classe"
        send={() => api.classes.leave.mutate({ code })}
      >
        <p>Votre professeur garde les résultats des devoirs déjà rendus.</p>
      </FormButton>
    </>
  )
}

import { type ReactNode, useEffect } from 'react'
import { problemOf } from '../../api/errors.ts'
import { ReportName } from '../../api/report-name.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { useWholeScreen } from '../../ui/in-question.ts'
import { Card, Row } from '../../ui/layout.tsx'
import { StatusStrip } from '../../ui/status-strip.tsx'
import { useOnline } from '../../ui/use-online.ts'
import { CodeEntry } from '../together/code-entry.tsx'
import { CodeScreen } from '../together/code-screen.tsx'
import { NameForm } from '../together/name-form.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import { HostRoom } from './host-room.tsx'
import { PlayerRoom } from './player-room.tsx'
import { useRoom } from './use-room.ts'

type Door = Outputs['room']['door'] & { code: string }

function Inside({ code, ticket, role, title, name }: Door & { ticket: string }): ReactNode {
  const { room, isReached, refusal } = useRoom(code, ticket)
  const isOnline = useOnline()
  useWholeScreen(Boolean(room?.view.question))
  const step = room?.view.step
  useEffect(() => {
    if (step) scrollTo(0, 0)
  }, [step])
  if (refusal) return <Notice tone="bad">{problemOf(refusal).message}</Notice>
  return (
    <>
      {!room ? (
        <Loading />
      ) : role === 'host' ? (
        <HostRoom room={room} title={title} />
      ) : (
        <PlayerRoom room={room} title={title} name={name} />
      )}
      {!isReached && isOnline && (
        <StatusStrip>Connexion perdue. Votre place est gardée.</StatusStrip>
      )}
    </>
  )
}

function Entrance({ code, id, title, name, isLocked, isOver }: Door): ReactNode {
  return (
    <>
      <Row spread>
        <h1>{title}</h1>
        <ReportName name={title} subject={{ kind: 'room', id }} />
      </Row>
      {isOver ? (
        <>
          <Notice tone="warn">Cette partie est terminée.</Notice>
          <CodeEntry />
        </>
      ) : (
        <Card>
          {isLocked && (
            <Notice tone="warn">Cette salle est fermée : demandez qu’on la rouvre.</Notice>
          )}
          <NameForm
            label="Votre nom, ou celui de votre équipe"
            hint="À plusieurs sur un téléphone ? Formez une équipe et répondez ensemble."
            known={name}
            submitLabel="Entrer dans la salle"
            join={(typed) => api.room.join.mutate({ code, name: typed })}
          />
        </Card>
      )}
      <WhoIsHere />
    </>
  )
}

export function Room({ code }: { code: string }): ReactNode {
  const query = trpc.room.door.useQuery(
    { code },
    {
      // Once in, the stream says all that changes.
      staleTime: ({ state }) => (state.data?.ticket ? 'static' : 0),
    },
  )
  return (
    <CodeScreen query={query}>
      {(door) =>
        door.ticket ? (
          <Inside {...door} code={code} ticket={door.ticket} />
        ) : (
          <Entrance {...door} code={code} />
        )
      }
    </CodeScreen>
  )
}

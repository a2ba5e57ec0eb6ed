import { type ReactNode, useState } from 'react'
import { formState } from '../../api/errors.ts'
import { useIsPlayer } from '../../api/session.ts'
import { api, type Inputs, trpc } from '../../api/trpc.ts'
import { Checkbox, Select } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { readSource, SourceFields } from '../together/source-fields.tsx'
import { useCreation } from '../together/use-creation.ts'

type NewRoom = Omit<Inputs['room']['create'], 'requestId'>

const TIMES = [10, 20, 30, 60, 120].map((seconds): [string, string] => [
  String(seconds),
  `${seconds} secondes`,
])

export function NewRoomForm(): ReactNode {
  const [params] = useSearchParams()
  const classes =
    trpc.classes.mine.useQuery(undefined, { enabled: useIsPlayer() }).data?.taught ?? []
  const [classId, setClassId] = useState(params.get('classe') ?? '')
  const [seconds, setSeconds] = useState('30')
  const creation = useCreation(
    async (asked: NewRoom, requestId) =>
      `/salle/${(await api.room.create.mutate({ ...asked, requestId })).code}`,
    { replace: true },
  )
  return (
    <Card>
      <Form
        submitLabel="Ouvrir la salle"
        draft={false}
        {...formState(creation)}
        onSubmit={(read) =>
          creation.mutate({
            ...readSource(read),
            seconds: Number(seconds) || null,
            speedCounts: read('speedCounts') !== '',
            classId: classId || undefined,
          })
        }
      >
        <SourceFields setId={params.get('questionnaire')} />
        <Select
          label="Temps par question"
          name="seconds"
          value={seconds}
          onChange={({ target }) => setSeconds(target.value)}
          options={[...TIMES, ['', 'Sans limite']]}
        />
        {seconds && (
          <>
            <Checkbox label="La rapidité compte" name="speedCounts" />
            <small>
              Sinon, toute bonne réponse vaut autant : c’est plus juste quand le réseau est lent.
            </small>
          </>
        )}
        {classes.length > 0 && (
          <Select
            label="Classe"
            name="classId"
            hint="Les résultats diront qui n’a pas participé."
            value={classId}
            onChange={({ target }) => setClassId(target.value)}
            options={[
              ['', 'Aucune'],
              ...classes.map(({ id, name }): [string, string] => [id, name]),
            ]}
          />
        )}
      </Form>
    </Card>
  )
}

import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { useIsPlayer } from '../../api/session.ts'
import { useMe } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { List } from '../../ui/data.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { LinkRow } from '../together/link-row.tsx'
import { useCreation } from '../together/use-creation.ts'
import { useOwnClasses } from './use-own-classes.ts'

function NewClass(): ReactNode {
  const creation = useCreation(
    async (name: string, requestId) =>
      `/classe/${(await api.classes.create.mutate({ name, requestId })).code}`,
  )
  return (
    <Form
      submitLabel="Créer la classe"
      {...formState(creation)}
      onSubmit={(read) => creation.mutate(read('name'))}
    >
      <Input label="Nom de la classe" name="name" maxLength={60} placeholder="6e scientifique A" />
    </Form>
  )
}

export function MyClasses(): ReactNode {
  const isPlayer = useIsPlayer()
  const isGuest = (useMe()?.kind ?? 'guest') === 'guest'
  const mine = useOwnClasses()
  return (
    <Card title="Mes classes">
      {mine && mine.joined.length + mine.taught.length > 0 ? (
        <List>
          {mine.joined.map(({ code, name, toDo }) => (
            <LinkRow
              key={code}
              to={`/classe/${code}`}
              title={name}
              detail={toDo > 0 ? `${countOf(toDo, 'devoir')} à faire` : 'Rien à faire'}
            />
          ))}
          {mine.taught.map(({ code, name, pupilCount }) => (
            <LinkRow
              key={code}
              to={`/classe/${code}`}
              title={name}
              detail={countOf(pupilCount, 'élève')}
            />
          ))}
        </List>
      ) : (
        <p>
          Élève : entrez le code de votre classe. Professeur : donnez des devoirs et suivez les
          résultats.
        </p>
      )}
      {isPlayer && !isGuest ? (
        <DialogButton label="Créer une classe" title="Nouvelle classe" look="soft">
          {() => <NewClass />}
        </DialogButton>
      ) : (
        <>
          <small>
            Pour créer une classe, il faut un compte : sinon, elle se perdrait avec le téléphone.
          </small>
          <Button
            look="soft"
            onClick={() =>
              navigate(isPlayer ? '/garder' : '/register', { state: { from: '/ensemble' } })
            }
          >
            Créer mon compte
          </Button>
        </>
      )}
    </Card>
  )
}

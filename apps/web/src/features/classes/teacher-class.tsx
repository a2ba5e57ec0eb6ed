import { countOf } from '@champion/shared/text'
import { addDays, dayOf, formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api } from '../../api/trpc.ts'
import { useRequestId } from '../../api/use-request-id.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Input } from '../../ui/fields.tsx'
import { Actions, Card, Row } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { Invite } from '../together/invite.tsx'
import { LinkRow } from '../together/link-row.tsx'
import { RoomRows } from '../together/room-rows.tsx'
import { readSource, SourceFields } from '../together/source-fields.tsx'
import type { ClassView } from './pupil-class.tsx'

function GiveHomework({ id: classId, now }: ClassView): ReactNode {
  const request = useRequestId()
  return (
    <FormButton
      label="Donner un devoir"
      look="primary"
      small={false}
      submitLabel="Donner ce devoir"
      done="Devoir donné"
      draft={false}
      onDone={request.forget}
      send={(read) => {
        const asked = { ...readSource(read), classId, dueAt: `${read('dueAt')}:00+01:00` }
        return api.homework.give.mutate({ ...asked, requestId: request.idFor(asked) })
      }}
    >
      <SourceFields withPapers />
      <Input
        label="Date limite (heure de Kinshasa)"
        name="dueAt"
        type="datetime-local"
        hint="Un devoir rendu plus tard est accepté, et marqué en retard."
        defaultValue={`${addDays(dayOf(new Date(now)), 7)}T20:00`}
      />
    </FormButton>
  )
}

function PupilRow({ id, name, isRemoved }: ClassView['pupils'][number]): ReactNode {
  const update = api.classes.updatePupil.mutate
  return (
    <ListItem>
      <strong>
        {name}
        {isRemoved && ' (hors de la classe)'}
      </strong>
      <Row>
        {!isRemoved && (
          <FormButton
            label="Renommer"
            look="plain"
            submitLabel="Enregistrer"
            done="Nom enregistré"
            send={(read) => update({ id, name: read('name') })}
          >
            <Input label="Nom dans cette classe" name="name" maxLength={40} defaultValue={name} />
          </FormButton>
        )}
        <FormButton
          label={isRemoved ? 'Réintégrer' : 'Retirer'}
          title={name}
          look="plain"
          submitLabel={isRemoved ? 'Réintégrer' : 'Retirer de la classe'}
          done="C’est fait"
          send={() => update({ id, isRemoved: !isRemoved })}
        >
          <p>
            {isRemoved
              ? 'Ses devoirs et ses résultats reviendront.'
              : 'Ce profil ne verra plus les devoirs, et le code ne le laissera plus entrer.'}
          </p>
        </FormButton>
      </Row>
    </ListItem>
  )
}

export function TeacherClass(view: ClassView): ReactNode {
  const { id, code, name, pupils, homework, rooms } = view
  const count = pupils.filter(({ isRemoved }) => !isRemoved).length
  return (
    <>
      <Card title="Code de la classe">
        <Invite code={code} text={`Rejoignez la classe « ${name} » sur Champion Quiz :`} />
      </Card>
      <Card title="Devoirs">
        <GiveHomework {...view} />
        {homework.length > 0 && (
          <List>
            {homework.map((each) => (
              <LinkRow
                key={each.id}
                to={`/resultats/devoir/${each.id}`}
                title={each.title}
                detail={`Pour le ${formatDateTime(each.dueAt)} · ${countOf(each.copies ?? 0, 'copie rendue', 'copies rendues')}`}
                aside={
                  <FormButton
                    label="Supprimer"
                    title={each.title}
                    look="plain"
                    submitLabel="Supprimer ce devoir"
                    done="Devoir supprimé"
                    send={() => api.homework.remove.mutate({ id: each.id })}
                  >
                    <p>Ses résultats seront effacés aussi.</p>
                  </FormButton>
                }
              />
            ))}
          </List>
        )}
      </Card>
      <Card title="Salles en direct">
        <ButtonLink to={`/salle?classe=${id}`} look="soft">
          Ouvrir une salle
        </ButtonLink>
        <RoomRows rooms={rooms} />
      </Card>
      <Card title={countOf(count, 'élève')}>
        {pupils.length === 0 ? (
          <p>Donnez le code à vos élèves : un nom leur suffit pour entrer.</p>
        ) : (
          <List>
            {pupils.map((pupil) => (
              <PupilRow key={pupil.id} {...pupil} />
            ))}
          </List>
        )}
      </Card>
      <Actions>
        <FormButton
          label="Renommer la classe"
          submitLabel="Enregistrer"
          done="Nom enregistré"
          send={(read) => api.classes.rename.mutate({ id, name: read('name') })}
        >
          <Input label="Nom de la classe" name="name" maxLength={60} defaultValue={name} />
        </FormButton>
        <FormButton
          label="Supprimer la classe"
          look="danger"
          submitLabel="Supprimer"
          done="Classe supprimée"
          send={() => api.classes.remove.mutate({ id })}
          onDone={() => navigate('/ensemble', { replace: true })}
        >
          <p>Sa liste d’élèves, ses devoirs et leurs résultats seront effacés pour de bon.</p>
        </FormButton>
      </Actions>
    </>
  )
}

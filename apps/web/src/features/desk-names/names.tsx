import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Inputs, trpc } from '../../api/trpc.ts'
import { Badge } from '../../ui/feedback.tsx'
import { Actions, Card, Page, Row } from '../../ui/layout.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { LIVE, Queue } from '../desk/queue.tsx'
import { Schools } from './schools.tsx'

const KINDS: Record<Inputs['names']['report']['kind'], { label: string; effect: string }> = {
  player: { label: 'Joueur', effect: 'Le joueur recevra un pseudo tiré au sort.' },
  school: {
    label: 'École',
    effect: 'L’école sera supprimée, et ses élèves devront en choisir une autre.',
  },
  set: { label: 'Questionnaire', effect: 'Le questionnaire perdra ce titre.' },
  room: { label: 'Salle', effect: 'La salle perdra ce titre.' },
  seat: { label: 'Nom dans une salle', effect: 'Il sera remplacé, sur le podium aussi.' },
  classroom: { label: 'Classe', effect: 'La classe perdra ce nom.' },
}

export function Names(): ReactNode {
  const { settle } = api.admin.names
  return (
    <Page title="Noms signalés">
      <Queue
        query={trpc.admin.names.list.useQuery(undefined, LIVE)}
        empty="Aucun nom n’est signalé."
      >
        {({ kind, id, name, reports }) => (
          <Card key={id + name}>
            <Row spread>
              {kind === 'player' ? (
                <PlayerLink id={id} name={name} />
              ) : (
                <strong>
                  {KINDS[kind].label} : {name}
                </strong>
              )}
              <Badge tone="warn">{countOf(reports, 'signalement')}</Badge>
            </Row>
            <Actions>
              <FormButton
                label="Retirer ce nom"
                look="danger"
                submitLabel="Retirer"
                done="Nom retiré"
                send={() => settle.mutate({ kind, id, name, remove: true })}
              >
                <p>
                  {KINDS[kind].effect} Personne ne pourra reprendre « {name} ».
                </p>
              </FormButton>
              <FormButton
                label="Le laisser"
                submitLabel="Laisser ce nom"
                done="Nom conservé"
                send={() => settle.mutate({ kind, id, name, remove: false })}
              >
                <p>Ses prochains signalements seront ignorés.</p>
              </FormButton>
            </Actions>
          </Card>
        )}
      </Queue>
      <Schools />
    </Page>
  )
}

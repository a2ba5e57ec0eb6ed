import { countOf } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Badge, type Tone } from '../../ui/feedback.tsx'
import { Card, Columns, Page, Row } from '../../ui/layout.tsx'
import { TypedText } from '../../ui/prose.tsx'
import { LIVE, Queue } from '../desk/queue.tsx'
import { Composer } from './composer.tsx'
import { type Announcement, WAY_NAMES } from './ways.ts'

const STATES: Record<Announcement['state'], [Tone, string]> = {
  scheduled: ['info', 'Programmée'],
  sending: ['warn', 'En cours'],
  sent: ['good', 'Envoyée'],
  stopped: ['bad', 'Arrêtée'],
}

function AnnouncementCard({ announcement }: { announcement: Announcement }): ReactNode {
  const { id, title, text, ways, state, sendAt, reached, isOnBanner, promotesStake } = announcement
  const [tone, label] = STATES[state]
  const stop =
    state === 'scheduled'
      ? 'Annuler l’envoi'
      : state === 'sending'
        ? 'Arrêter'
        : isOnBanner && 'Retirer du bandeau'
  return (
    <Card title={title}>
      <Row spread>
        <small>{formatDateTime(sendAt)}</small>
        <Badge tone={tone}>{label}</Badge>
      </Row>
      <TypedText>{text}</TypedText>
      <small>
        {ways.map((way) => WAY_NAMES[way]).join(', ')}
        {reached > 0 && ` · ${countOf(reached, 'joueur')}`}
        {promotesStake && ' · majeurs seulement'}
      </small>
      {stop && (
        <FormButton
          label={stop}
          look="danger"
          submitLabel="Confirmer"
          done="Annonce arrêtée"
          send={() => api.admin.announcements.stop.mutate({ id })}
        >
          <p>Plus personne ne la verra, sauf les joueurs qui l’ont déjà dans leurs messages.</p>
        </FormButton>
      )}
    </Card>
  )
}

export function Announcements(): ReactNode {
  return (
    <Page title="Annonces">
      <Columns>
        <Composer />
        <Queue
          query={trpc.admin.announcements.list.useQuery(undefined, LIVE)}
          empty="Aucune annonce pour le moment."
        >
          {(announcement) => <AnnouncementCard key={announcement.id} announcement={announcement} />}
        </Queue>
      </Columns>
    </Page>
  )
}

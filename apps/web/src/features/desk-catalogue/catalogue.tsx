import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import { BookOpen, GraduationCap } from 'lucide-react'
import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { PlayerLink, Queue } from '../desk/queue.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { formatStars } from '../../ui/format-stars.ts'
import { Card, Page, Row } from '../../ui/layout.tsx'
import { Tile } from '../../ui/tile.tsx'
import { ItemFields, readItemFields } from './item-fields.tsx'

const NEW_ITEMS = [
  ['course', 'Nouvelle formation'],
  ['book', 'Nouveau livre'],
] as const

function StarsPayments(): ReactNode {
  const { data: payments } = trpc.admin.catalogue.starsPayments.useQuery()
  if (!payments?.length) return null
  return (
    <Card title="Paiements en Étoiles">
      <List>
        {payments.map(({ chargeId, userId, playerName, title, stars, refundedAt, createdAt }) => {
          const refund = (
            <FormButton
              label="Rembourser"
              submitLabel={`Rendre ${formatStars(stars)}`}
              done="Remboursement lancé"
              send={() => api.admin.catalogue.refundStars.mutate({ chargeId })}
            >
              <p>Le joueur perdra l’accès à « {title} ».</p>
            </FormButton>
          )
          return (
            <ListItem key={chargeId} aside={refundedAt ? <Badge>Remboursé</Badge> : refund}>
              <PlayerLink id={userId} name={playerName} />
              <span>
                {title}, {formatStars(stars)}
              </span>
              <small>{formatDateTime(createdAt)}</small>
            </ListItem>
          )
        })}
      </List>
    </Card>
  )
}

export function Catalogue(): ReactNode {
  const navigate = useNavigate()
  return (
    <Page title="Catalogue">
      <Row>
        {NEW_ITEMS.map(([kind, label]) => (
          <FormButton
            key={kind}
            label={label}
            submitLabel="Créer le brouillon"
            done="Brouillon créé"
            draft={`new-item:${kind}`}
            send={async (read) =>
              navigate(
                `/admin/catalogue/${(await api.admin.catalogue.create.mutate({ kind, ...readItemFields(read) })).id}`,
              )
            }
          >
            <ItemFields />
          </FormButton>
        ))}
      </Row>
      <Queue
        query={trpc.admin.catalogue.list.useQuery()}
        empty="Le catalogue est vide : les visiteurs voient des exemples qui ne sont pas en vente."
      >
        {({ id, kind, title, price, isPublished, buyers }) => (
          <Tile
            key={id}
            to={`/admin/catalogue/${id}`}
            icon={kind === 'course' ? GraduationCap : BookOpen}
            tone={isPublished ? 'good' : 'warn'}
            title={title}
            text={`${isPublished ? 'En vente' : 'Hors vente'} · ${formatFc(price)} · ${countOf(buyers, 'acheteur')}`}
          />
        )}
      </Queue>
      <StarsPayments />
    </Page>
  )
}

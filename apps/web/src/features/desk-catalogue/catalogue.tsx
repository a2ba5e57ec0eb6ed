import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Page, Row } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { Tile } from '../../ui/tile.tsx'
import { ITEM_ICONS } from '../catalogue/item-card.tsx'
import { Queue } from '../desk/queue.tsx'
import { useIsOwner } from '../desk/use-workload.ts'
import { ItemFields, readItemFields } from './item-fields.tsx'
import { StarsPayments } from './stars-payments.tsx'

const NEW_ITEMS = [
  ['course', 'Nouvelle formation'],
  ['book', 'Nouveau livre'],
  ['pack', 'Nouveau pack d’épreuves'],
] as const

export function Catalogue(): ReactNode {
  const isOwner = useIsOwner()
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
            <ItemFields kind={kind} />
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
            icon={ITEM_ICONS[kind]}
            tone={isPublished ? 'good' : 'warn'}
            title={title}
            text={`${isPublished ? 'En vente' : 'Hors vente'} · ${formatFc(price)} · ${countOf(buyers, 'acheteur')}`}
          />
        )}
      </Queue>
      {isOwner && <StarsPayments />}
    </Page>
  )
}

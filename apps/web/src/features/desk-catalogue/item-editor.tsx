import type { ReactNode } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, Page, Row } from '../../ui/layout.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { BookFile } from './book-file.tsx'
import { type DeskItem, ItemFields, readItemFields } from './item-fields.tsx'
import { LessonsEditor } from './lessons-editor.tsx'
import { PackPapers } from './pack-papers.tsx'

function Editor({ item }: { item: DeskItem }): ReactNode {
  const { id, isPublished } = item
  const Content = { course: LessonsEditor, book: BookFile, pack: PackPapers }[item.kind]
  const { setPublished, update } = api.admin.catalogue
  return (
    <Page title={item.title}>
      <Row spread>
        <Badge tone={isPublished ? 'good' : 'warn'}>
          {isPublished ? 'En vente' : 'Hors vente'}
        </Badge>
        <ActionButton
          label={isPublished ? 'Retirer de la vente' : 'Mettre en vente'}
          look={isPublished ? 'soft' : 'primary'}
          done={isPublished ? 'Article retiré de la vente' : 'Article mis en vente'}
          send={() => setPublished.mutate({ id, isPublished: !isPublished })}
        />
      </Row>
      <ButtonLink to={`/admin/catalogue/${id}/apercu`} look="soft">
        Voir comme un élève
      </ButtonLink>
      <Content item={item} />
      <Card title="Fiche">
        <ActionForm
          submitLabel="Enregistrer la fiche"
          done="Fiche enregistrée"
          send={(read) => update.mutate({ id, ...readItemFields(read) })}
        >
          <ItemFields kind={item.kind} item={item} />
        </ActionForm>
      </Card>
    </Page>
  )
}

export function ItemEditor({ id }: { id: string }): ReactNode {
  return (
    <QueryState query={trpc.admin.catalogue.list.useQuery()}>
      {(items) => {
        const item = items.find((candidate) => candidate.id === id)
        return item ? <Editor item={item} /> : <Page title="Article introuvable">{null}</Page>
      }}
    </QueryState>
  )
}

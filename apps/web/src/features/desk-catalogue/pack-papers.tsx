import type { ReactNode } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, trpc } from '../../api/trpc.ts'
import { Checkbox } from '../../ui/fields.tsx'
import { Card } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import type { DeskItem } from './item-fields.tsx'

export function PackPapers({ item: { id, papers: held } }: { item: DeskItem }): ReactNode {
  const isHeld = (paperId: string): boolean => held.some((each) => each.paperId === paperId)
  return (
    <Card title="Épreuves comprises">
      <QueryState query={trpc.admin.papers.list.useQuery()}>
        {(all) => {
          const papers = all.filter((paper) => !paper.isFree || isHeld(paper.id))
          if (papers.length === 0)
            return (
              <p>
                Créez d’abord une épreuve payante, dans <Link to="/admin/epreuves">Épreuves</Link>.
              </p>
            )
          return (
            <ActionForm
              submitLabel="Enregistrer les épreuves"
              done="Épreuves enregistrées"
              send={(read) =>
                api.admin.catalogue.setPapers.mutate({
                  id,
                  paperIds: papers.map((paper) => paper.id).filter(read),
                })
              }
            >
              {papers.map((paper) => (
                <Checkbox
                  key={paper.id}
                  name={paper.id}
                  label={paper.title + (paper.isPublished ? '' : ' (brouillon)')}
                  defaultChecked={isHeld(paper.id)}
                />
              ))}
              <small>
                Les premières questions de la plus ancienne servent d’extrait : trois au plus, et
                jamais plus du quart.
              </small>
            </ActionForm>
          )
        }}
      </QueryState>
    </Card>
  )
}

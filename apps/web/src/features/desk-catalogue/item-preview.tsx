import { formatFc } from '@champion/shared/money'
import { type ReactNode, useState } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Page } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { ItemView } from '../catalogue/item-view.tsx'
import { LessonView } from '../catalogue/lesson-view.tsx'

const VIEWS = [
  ['page', 'Avant l’achat'],
  ['lessons', 'Après l’achat'],
] as const

export function ItemPreview({ id }: { id: string }): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>('page')
  return (
    <Page width="medium">
      <ButtonLink to={`/admin/catalogue/${id}`} look="soft">
        Retour à la modification
      </ButtonLink>
      <QueryState query={trpc.admin.catalogue.preview.useQuery({ id })}>
        {({ page, lessons }) => (
          <>
            {lessons.length > 0 && (
              <Tabs label="Aperçu" tabs={VIEWS} current={view} onChange={setView} />
            )}
            {view === 'page' ? (
              <ItemView item={page} offer={<h3>{formatFc(page.price)}</h3>} />
            ) : (
              <>
                <h1>{page.title}</h1>
                {lessons.map((lesson) => (
                  <LessonView key={lesson.id} {...lesson} />
                ))}
              </>
            )}
          </>
        )}
      </QueryState>
    </Page>
  )
}

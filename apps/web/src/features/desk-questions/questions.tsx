import { SearchX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { BY_CURSOR, Paged } from '../../api/paged.tsx'
import { type Inputs, trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Stats } from '../../ui/data.tsx'
import { Select } from '../../ui/fields.tsx'
import { Grid, Page, Row } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { DownloadButton } from '../desk/action-button.tsx'
import { POOL_CHOICES, poolLabel, toPool } from '../desk/pools.ts'
import { useSearch } from '../desk/use-search.tsx'
import { Warnings } from '../desk/warnings.tsx'
import { QuestionEditor } from './question-editor.tsx'
import { QuestionRow } from './question-row.tsx'

type Show = NonNullable<Inputs['admin']['questions']['search']['show']>

const SHOWN: [Show, string][] = [
  ['active', 'En service'],
  ['suspect', 'Bonne réponse suspecte'],
  ['retired', 'Retirées'],
]

export function Questions(): ReactNode {
  const [search, field] = useSearch(
    'Chercher dans les questions',
    useSearchParams()[0].get('recherche') ?? '',
  )
  const [pool, setPool] = useState('')
  const [show, setShow] = useState<Show>('active')
  const pools = trpc.admin.dashboard.warnings.useQuery().data?.pools ?? []
  return (
    <Page
      title="Questions"
      intro="Les questions disponibles dans chaque réserve, hors celles qu’un concours a mises de côté."
    >
      <Stats items={pools.map((level) => [poolLabel(level.pool), level.available])} />
      <Warnings />
      <Row>
        <ButtonLink to="/admin/questions/import" small>
          Importer un fichier
        </ButtonLink>
        <QuestionEditor />
        <DownloadButton
          label="Exporter (CSV)"
          path="/api/admin/questions/export.csv"
          fileName="questions.csv"
        />
      </Row>
      <Grid>
        {field}
        <Select
          label="Réserve"
          name="pool"
          options={[['', 'Toutes'], ...POOL_CHOICES]}
          value={pool}
          onChange={({ target }) => setPool(target.value)}
        />
        <Select
          label="État"
          name="show"
          options={SHOWN}
          value={show}
          onChange={({ target }) => setShow(target.value as Show)}
        />
      </Grid>
      <Paged
        query={trpc.admin.questions.search.useInfiniteQuery(
          { search, show, pool: toPool(pool) },
          BY_CURSOR,
        )}
        empty={[SearchX, 'Aucune question trouvée.']}
      >
        {(questions) => (
          <Grid>
            {questions.map((question) => (
              <QuestionRow key={question.id} question={question} />
            ))}
          </Grid>
        )}
      </Paged>
    </Page>
  )
}

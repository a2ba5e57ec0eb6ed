import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Page, Row } from '../../ui/layout.tsx'
import { DownloadButton } from '../desk/action-button.tsx'
import { Warnings } from '../desk/warnings.tsx'
import { Audience } from './audience.tsx'
import { Charts } from './charts.tsx'
import { Checklist } from './checklist.tsx'
import { Waiting } from './waiting.tsx'

export function Dashboard(): ReactNode {
  return (
    <Page title="Tableau de bord">
      <Waiting />
      <Checklist />
      <QueryState query={trpc.admin.dashboard.figures.useQuery()}>
        {(figures) => (
          <>
            <Warnings />
            <Charts {...figures} />
          </>
        )}
      </QueryState>
      <Audience />
      <Row>
        <DownloadButton
          label="Exporter le grand livre (CSV)"
          path="/api/admin/ledger.csv"
          fileName="grand-livre.csv"
        />
      </Row>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { Navigate, Route, Routes } from 'react-router'
import { QueryState } from '../api/query-state.tsx'
import { trpc } from '../api/trpc.ts'
import { DeskFrame } from '../features/desk/desk-menu.tsx'
import { LIVE } from '../features/desk/queue.tsx'
import { AuditLog } from './admin/audit-log.tsx'
import { Catalogue } from './admin/catalogue.tsx'
import { Contests } from './admin/contests.tsx'
import { Dashboard } from './admin/dashboard.tsx'
import { Deposits } from './admin/deposits.tsx'
import { FailedMessages } from './admin/failed-messages.tsx'
import { ItemEditor } from './admin/item-editor.tsx'
import { Messages } from './admin/messages.tsx'
import { PlayerFile } from './admin/player-file.tsx'
import { Players } from './admin/players.tsx'
import { QuestionImport } from './admin/question-import.tsx'
import { Questions } from './admin/questions.tsx'
import { Reconciliation } from './admin/reconciliation.tsx'
import { Reports } from './admin/reports.tsx'
import { Settings } from './admin/settings.tsx'
import { Withdrawals } from './admin/withdrawals.tsx'

export default function AdminPage(): ReactNode {
  return (
    <QueryState query={trpc.admin.dashboard.workload.useQuery(undefined, LIVE)}>
      {(workload) => (
        <DeskFrame workload={workload}>
          <Routes>
            <Route index element={<Dashboard />} />
            <Route path="depots" element={<Deposits />} />
            <Route path="depots/rapprochement" element={<Reconciliation />} />
            <Route path="retraits" element={<Withdrawals />} />
            <Route path="messages" element={<Messages />} />
            <Route path="signalements" element={<Reports />} />
            <Route path="joueurs" element={<Players />} />
            <Route path="joueurs/:id" element={<PlayerFile />} />
            <Route path="concours" element={<Contests />} />
            <Route path="questions" element={<Questions />} />
            <Route path="questions/import" element={<QuestionImport />} />
            <Route path="catalogue" element={<Catalogue />} />
            <Route path="catalogue/:id" element={<ItemEditor />} />
            <Route path="reglages" element={<Settings />} />
            <Route path="envois" element={<FailedMessages />} />
            <Route path="journal" element={<AuditLog />} />
            <Route path="*" element={<Navigate to="/admin" replace />} />
          </Routes>
        </DeskFrame>
      )}
    </QueryState>
  )
}

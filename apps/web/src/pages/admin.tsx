import type { ReactNode } from 'react'
import { Navigate, Route, Routes, useParams } from 'react-router'
import { AuditLog } from '../features/desk-audit/audit-log.tsx'
import { Catalogue } from '../features/desk-catalogue/catalogue.tsx'
import { ItemEditor } from '../features/desk-catalogue/item-editor.tsx'
import { Contests } from '../features/desk-contests/contests.tsx'
import { Dashboard } from '../features/desk-dashboard/dashboard.tsx'
import { Deposits } from '../features/desk-deposits/deposits.tsx'
import { DeskFrame } from '../features/desk-frame/desk-frame.tsx'
import { QuestionImport } from '../features/desk-import/question-import.tsx'
import { Messages } from '../features/desk-messages/messages.tsx'
import { FailedMessages } from '../features/desk-outbox/failed-messages.tsx'
import { PlayerFile } from '../features/desk-players/player-file.tsx'
import { Players } from '../features/desk-players/players.tsx'
import { Questions } from '../features/desk-questions/questions.tsx'
import { Reconciliation } from '../features/desk-reconciliation/reconciliation.tsx'
import { Reports } from '../features/desk-reports/reports.tsx'
import { Settings } from '../features/desk-settings/settings.tsx'
import { Withdrawals } from '../features/desk-withdrawals/withdrawals.tsx'

function PlayerRoute(): ReactNode {
  return <PlayerFile id={useParams().id ?? ''} />
}

function ItemRoute(): ReactNode {
  return <ItemEditor id={useParams().id ?? ''} />
}

export default function AdminPage(): ReactNode {
  return (
    <DeskFrame>
      <Routes>
        <Route index element={<Dashboard />} />
        <Route path="depots" element={<Deposits />} />
        <Route path="depots/rapprochement" element={<Reconciliation />} />
        <Route path="retraits" element={<Withdrawals />} />
        <Route path="messages" element={<Messages />} />
        <Route path="signalements" element={<Reports />} />
        <Route path="joueurs" element={<Players />} />
        <Route path="joueurs/:id" element={<PlayerRoute />} />
        <Route path="concours" element={<Contests />} />
        <Route path="questions" element={<Questions />} />
        <Route path="questions/import" element={<QuestionImport />} />
        <Route path="catalogue" element={<Catalogue />} />
        <Route path="catalogue/:id" element={<ItemRoute />} />
        <Route path="reglages" element={<Settings />} />
        <Route path="envois" element={<FailedMessages />} />
        <Route path="journal" element={<AuditLog />} />
        <Route path="*" element={<Navigate to="/admin" replace />} />
      </Routes>
    </DeskFrame>
  )
}

import type { ReactNode } from 'react'
import { Route, Switch } from 'wouter'
import { Announcements } from '../features/desk-announcements/announcements.tsx'
import { AuditLog } from '../features/desk-audit/audit-log.tsx'
import { Catalogue } from '../features/desk-catalogue/catalogue.tsx'
import { ItemEditor } from '../features/desk-catalogue/item-editor.tsx'
import { ItemPreview } from '../features/desk-catalogue/item-preview.tsx'
import { Contests } from '../features/desk-contests/contests.tsx'
import { Dashboard } from '../features/desk-dashboard/dashboard.tsx'
import { Deposits } from '../features/desk-deposits/deposits.tsx'
import { Economics } from '../features/desk-economics/economics.tsx'
import { DeskFrame } from '../features/desk-frame/desk-frame.tsx'
import { QuestionImport } from '../features/desk-import/question-import.tsx'
import { Messages } from '../features/desk-messages/messages.tsx'
import { Names } from '../features/desk-names/names.tsx'
import { OldSite } from '../features/desk-old-site/old-site.tsx'
import { FailedMessages } from '../features/desk-outbox/failed-messages.tsx'
import { PaperEditor } from '../features/desk-papers/paper-editor.tsx'
import { DeskPapers } from '../features/desk-papers/papers.tsx'
import { Pawapay } from '../features/desk-pawapay/pawapay.tsx'
import { PlayerFile } from '../features/desk-players/player-file.tsx'
import { Players } from '../features/desk-players/players.tsx'
import { Questions } from '../features/desk-questions/questions.tsx'
import { Reconciliation } from '../features/desk-reconciliation/reconciliation.tsx'
import { Reports } from '../features/desk-reports/reports.tsx'
import { Settings } from '../features/desk-settings/settings.tsx'
import { ForwardedSms } from '../features/desk-sms/forwarded-sms.tsx'
import { Team } from '../features/desk-team/team.tsx'
import { Withdrawals } from '../features/desk-withdrawals/withdrawals.tsx'
import { OWNER_TOPICS } from '../features/guides/owner-topics.ts'
import { Page } from '../ui/layout.tsx'
import { Navigate, useParams } from '../ui/navigation.tsx'
import { Guide } from '../features/guides/guide.tsx'

function PlayerRoute(): ReactNode {
  return <PlayerFile id={useParams().id ?? ''} />
}

function ItemRoute(): ReactNode {
  return <ItemEditor id={useParams().id ?? ''} />
}

export default function AdminPage(): ReactNode {
  return (
    <DeskFrame>
      <Switch>
        <Route path="/admin" component={Dashboard} />
        <Route path="/admin/depots" component={Deposits} />
        <Route path="/admin/depots/rapprochement" component={Reconciliation} />
        <Route path="/admin/retraits" component={Withdrawals} />
        <Route path="/admin/sms" component={ForwardedSms} />
        <Route path="/admin/pawapay" component={Pawapay} />
        <Route path="/admin/messages" component={Messages} />
        <Route path="/admin/signalements" component={Reports} />
        <Route path="/admin/noms" component={Names} />
        <Route path="/admin/joueurs" component={Players} />
        <Route path="/admin/joueurs/:id" component={PlayerRoute} />
        <Route path="/admin/concours" component={Contests} />
        <Route path="/admin/questions" component={Questions} />
        <Route path="/admin/questions/import">
          <QuestionImport />
        </Route>
        <Route path="/admin/epreuves" component={DeskPapers} />
        <Route path="/admin/epreuves/:id">{({ id }) => <PaperEditor id={id} />}</Route>
        <Route path="/admin/epreuves/:id/import">
          {({ id }) => <QuestionImport paperId={id} />}
        </Route>
        <Route path="/admin/catalogue/:id/apercu">{({ id }) => <ItemPreview id={id} />}</Route>
        <Route path="/admin/catalogue" component={Catalogue} />
        <Route path="/admin/catalogue/:id" component={ItemRoute} />
        <Route path="/admin/annonces" component={Announcements} />
        <Route path="/admin/economie" component={Economics} />
        <Route path="/admin/equipe" component={Team} />
        <Route path="/admin/reprise" component={OldSite} />
        <Route path="/admin/reglages" component={Settings} />
        <Route path="/admin/envois" component={FailedMessages} />
        <Route path="/admin/journal" component={AuditLog} />
        <Route path="/admin/guide">
          <Page title="Guide" intro="Ce qu’il y a à faire, et comment.">
            <Guide topics={OWNER_TOPICS} />
          </Page>
        </Route>
        <Route>
          <Navigate to="/admin" />
        </Route>
      </Switch>
    </DeskFrame>
  )
}

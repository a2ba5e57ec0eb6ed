import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Grid, Page } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { ContactsSection } from './contacts-section.tsx'
import { ContestSection } from './contest-section.tsx'
import { ProtectionsSection } from './protections-section.tsx'
import { QuizSection } from './quiz-section.tsx'
import { ReceivingNumbersSection } from './receiving-numbers-section.tsx'

export function Settings(): ReactNode {
  return (
    <Page
      title="Réglages"
      intro="Ils s’appliquent tout de suite, mais jamais à une partie commencée ni à une inscription déjà payée."
    >
      <Notice>
        Avant de changer un prix,{' '}
        <Link to="/admin/economie">essayez-le sur vos 30 derniers jours</Link>.
      </Notice>
      <QueryState query={trpc.admin.settings.get.useQuery()}>
        {(values) => (
          <Grid>
            <QuizSection values={values} />
            <ProtectionsSection values={values} />
            <ContestSection values={values} />
            <ReceivingNumbersSection values={values} />
            <ContactsSection values={values} />
          </Grid>
        )}
      </QueryState>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { ActionForm } from '../api/form-button.tsx'
import { QueryState } from '../api/query-state.tsx'
import { useMe } from '../api/site.ts'
import { api, trpc } from '../api/trpc.ts'
import { SecurityCodeInput } from '../ui/account-fields.tsx'
import { Notice } from '../ui/feedback.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function LinkPage(): ReactNode {
  const me = useMe()
  const navigate = useNavigate()
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Relier mes comptes" width="narrow">
      <Card>
        <QueryState query={trpc.link.describe.useQuery({ token }, { staleTime: 'static' })}>
          {({ name, email }) => (
            <ActionForm
              submitLabel="Réunir mes comptes"
              done="Vos comptes sont réunis"
              onDone={() => void navigate('/profil', { replace: true })}
              send={(read) =>
                api.link.confirm.mutate({ token, securityCode: read('securityCode') || undefined })
              }
            >
              <p>
                Ce compte Telegram va être réuni, définitivement, au compte de{' '}
                <strong>{name}</strong> ({email}).
              </p>
              <Notice tone="warn">
                Ne continuez que si ce compte est le vôtre : il aura accès à tout votre argent.
              </Notice>
              {me?.hasSecurityCode && (
                <SecurityCodeInput label="Code de sécurité de ce compte Telegram" />
              )}
            </ActionForm>
          )}
        </QueryState>
      </Card>
    </Page>
  )
}

import type { ReactNode } from 'react'
import { useNavigate, useSearchParams } from 'react-router'
import { QueryState } from '../api/query-state.tsx'
import { useMe } from '../api/site.ts'
import { api, trpc } from '../api/trpc.ts'
import { MergeForm } from '../features/account/merge-form.tsx'
import { SecurityCodeInput } from '../ui/account-fields.tsx'
import { ButtonLink } from '../ui/button.tsx'
import { Card, Page } from '../ui/layout.tsx'

export default function LinkPage(): ReactNode {
  const me = useMe()
  const navigate = useNavigate()
  const token = useSearchParams()[0].get('token') || 'absent'
  return (
    <Page title="Relier mes comptes" width="narrow">
      <Card>
        <QueryState query={trpc.link.preview.useQuery({ token }, { staleTime: 'static' })}>
          {(accounts) => (
            <MergeForm
              accounts={accounts}
              onDone={() => void navigate('/profil', { replace: true })}
              send={(read) =>
                api.link.confirm.mutate({ token, securityCode: read('securityCode') || undefined })
              }
            >
              {me?.hasSecurityCode && (
                <SecurityCodeInput label="Code de sécurité de ce compte Telegram" />
              )}
            </MergeForm>
          )}
        </QueryState>
        <ButtonLink to="/profil" look="plain">
          Ne rien réunir
        </ButtonLink>
      </Card>
    </Page>
  )
}

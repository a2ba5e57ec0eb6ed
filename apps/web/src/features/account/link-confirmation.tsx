import type { ReactNode } from 'react'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useMe } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { SecurityCodeInput } from '../../ui/account-fields.tsx'
import { MergeForm } from './merge-form.tsx'

export function LinkConfirmation({
  token,
  onDone,
}: {
  token: string
  onDone: () => void
}): ReactNode {
  const me = useMe()
  return (
    <QueryState query={trpc.link.preview.useQuery({ token }, { staleTime: onceLoaded })}>
      {(accounts) => (
        <MergeForm
          accounts={accounts}
          onDone={onDone}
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
  )
}

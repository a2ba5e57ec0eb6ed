import type { ReactNode } from 'react'
import { OwnWithdrawals } from '../features/withdrawal/own-withdrawals.tsx'
import { Page } from '../ui/layout.tsx'
import { useSearchParams } from '../ui/navigation.tsx'

export default function WithdrawalPage(): ReactNode {
  const isClosing = useSearchParams()[0].has('cloture')
  return (
    <Page title="Retirer mon argent" width="narrow">
      <OwnWithdrawals isClosing={isClosing} />
    </Page>
  )
}

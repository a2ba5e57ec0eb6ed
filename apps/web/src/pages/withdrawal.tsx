import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import { OwnWithdrawals } from '../features/withdrawal/own-withdrawals.tsx'
import { Page } from '../ui/layout.tsx'

export default function WithdrawalPage(): ReactNode {
  const isClosing = useSearchParams()[0].has('cloture')
  return (
    <Page title="Retirer mon argent" width="narrow">
      <OwnWithdrawals isClosing={isClosing} />
    </Page>
  )
}

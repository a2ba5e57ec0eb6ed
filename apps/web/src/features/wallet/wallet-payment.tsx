import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'

interface WalletPaymentProps {
  /** The item or contest being paid for. */
  id: string
  title: string
  price: number
  isBusy: boolean
  onPay: () => void
  /** What to show when the balance is short by this much. */
  whenShort: (missing: number) => ReactNode
}

export function WalletPayment({
  id,
  title,
  price,
  isBusy,
  onPay,
  whenShort,
}: WalletPaymentProps): ReactNode {
  const isDepositPending = trpc.wallet.deposits.useQuery().data?.some(({ wish }) => wish?.id === id)
  return (
    <QueryState query={trpc.wallet.summary.useQuery()}>
      {({ balance }) => (
        <>
          <Card hero title={title}>
            <Stats
              items={[
                ['À payer', formatFc(price)],
                ['Votre solde', formatFc(balance)],
              ]}
            />
            {balance >= price ? (
              <MainAction
                label={`Confirmer et payer ${formatFc(price)}`}
                isBusy={isBusy}
                onPress={onPay}
              />
            ) : (
              <Notice tone="warn">
                Il vous manque {formatFc(price - balance)}.{' '}
                {isDepositPending
                  ? 'Votre dépôt pour ce paiement est en vérification : ne le payez pas une seconde fois.'
                  : 'Faites un dépôt en suivant les deux étapes ci-dessous.'}
              </Notice>
            )}
          </Card>
          {balance < price && whenShort(price - balance)}
        </>
      )}
    </QueryState>
  )
}

import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import type { Purchase } from '../../api/purchase.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useSite } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { DepositSteps } from './deposit-steps.tsx'

export function WalletPayment({ wish, title, isBusy, onPay, depositNote }: Purchase): ReactNode {
  const { id, price } = wish
  const { hasPawapay } = useSite()
  const isDepositPending = trpc.wallet.deposits
    .useQuery()
    .data?.some((deposit) => deposit.wish?.id === id)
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
                  : `Faites un dépôt ${hasPawapay ? '' : 'en suivant les deux étapes '}ci-dessous.`}
              </Notice>
            )}
          </Card>
          {balance < price && (
            <>
              {depositNote}
              <DepositSteps missing={price - balance} wish={wish} />
            </>
          )}
        </>
      )}
    </QueryState>
  )
}

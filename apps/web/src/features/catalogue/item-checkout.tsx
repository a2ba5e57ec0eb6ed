import type { ComponentType, ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import type { Purchase } from '../../api/purchase.ts'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'
import { placeOf } from './offer.tsx'
import { StarsPayment } from './stars-payment.tsx'

interface ItemCheckoutProps {
  id: string
  Payment: ComponentType<Purchase>
}

export function ItemCheckout({ id, Payment }: ItemCheckoutProps): ReactNode {
  const isWalletOffered = useIsWalletOffered()
  const buy = trpc.catalogue.buy.useMutation({
    onSuccess: () => toast({ title: 'Achat confirmé' }),
    onError: (error) => toastError(error, 'Achat non confirmé'),
  })
  return (
    <QueryState query={trpc.catalogue.item.useQuery({ id })}>
      {(item) => {
        const { title, price } = item
        if (item.isOwned || buy.isSuccess) {
          return (
            <Card title={title}>
              <Notice tone="good">Cet article est dans votre bibliothèque.</Notice>
              <ButtonLink to={placeOf(item).path}>{placeOf(item).label}</ButtonLink>
            </Card>
          )
        }
        if (!isWalletOffered) return <StarsPayment item={item} />
        return (
          <Payment
            wish={{ kind: 'item', id, price }}
            title={title}
            isBusy={buy.isPending}
            onPay={() => buy.mutate({ id, expectedPrice: price })}
          />
        )
      }}
    </QueryState>
  )
}

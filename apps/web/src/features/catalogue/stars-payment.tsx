import { type ReactNode, useState } from 'react'
import { toastError } from '../../api/errors.ts'
import { trpc } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { useHost } from '../../host/use-host.ts'
import { Figure } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { formatStars } from '../../ui/format-stars.ts'
import { Card } from '../../ui/layout.tsx'
import type { ShopItem } from './item-card.tsx'

export function StarsPayment({ item: { id, title, starsPrice } }: { item: ShopItem }): ReactNode {
  const host = useHost()
  const [isPaid, setPaid] = useState<boolean | null>(false)
  const isAwaited = isPaid !== false
  // Telegram tells the bot, not this page, so it watches for the delivery.
  trpc.catalogue.item.useQuery({ id }, { refetchInterval: isAwaited && 2000 })
  const invoice = trpc.catalogue.starsInvoice.useMutation({
    onSuccess: async ({ url }) => setPaid(await host.openInvoice(url)),
    onError: (error) => toastError(error),
  })
  if (starsPrice === null)
    return <Notice tone="warn">Cet article n’est pas proposé dans Telegram.</Notice>
  return (
    <Card hero title={title}>
      <Figure>{formatStars(starsPrice)}</Figure>
      {isAwaited && <Notice>Nous attendons la confirmation de Telegram…</Notice>}
      <MainAction
        label={`Payer ${formatStars(starsPrice)}`}
        isBusy={invoice.isPending || isPaid === true}
        onPress={() => invoice.mutate({ id })}
      />
    </Card>
  )
}

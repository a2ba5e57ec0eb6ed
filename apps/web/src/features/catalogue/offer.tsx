import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { formatStars } from '../../ui/format-stars.ts'
import type { ShopItem } from './item-card.tsx'

export const KIND_WORDS = {
  course: {
    buy: 'Payer pour le cours',
    plural: 'formations',
    list: '/formations',
    all: 'Toutes les formations',
  },
  book: { buy: 'Acheter', plural: 'livres', list: '/livres', all: 'Tous les livres' },
  pack: {
    buy: 'Acheter',
    plural: 'épreuves payantes',
    list: '/epreuves',
    all: 'Toutes les épreuves',
  },
}

/** Where its buyer finds an item. */
export function placeOf({ id, kind }: Pick<ShopItem, 'id' | 'kind'>): {
  path: string
  label: string
} {
  if (kind === 'pack') return { path: '/epreuves?option=', label: 'Passer les épreuves' }
  return kind === 'course'
    ? { path: `/bibliotheque/${id}`, label: 'Ouvrir la formation' }
    : { path: '/bibliotheque', label: 'Ouvrir ma bibliothèque' }
}

export function Offer({ id, kind, price, starsPrice, isOwned }: ShopItem): ReactNode {
  const isWalletOffered = useIsWalletOffered()
  if (isOwned)
    return (
      <ButtonLink to={placeOf({ id, kind }).path} look="soft">
        Dans ma bibliothèque
      </ButtonLink>
    )
  if (!isWalletOffered && starsPrice === null)
    return <small>Cet article n’est pas proposé dans Telegram.</small>
  return (
    <>
      <h3>{isWalletOffered ? formatFc(price) : formatStars(starsPrice ?? 0)}</h3>
      <ButtonLink to={`/payment?article=${id}`}>{KIND_WORDS[kind].buy}</ButtonLink>
    </>
  )
}

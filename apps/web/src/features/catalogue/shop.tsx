import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import { formatFc } from '@champion/shared/money'
import { Library } from 'lucide-react'
import type { ReactNode } from 'react'
import { useErrorToast } from '../../api/query-state.tsx'
import { useSession } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { useIsWalletOffered } from '../../host/use-host.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { formatStars } from '../../ui/format-stars.ts'
import { Grid } from '../../ui/layout.tsx'
import { Tile } from '../../ui/tile.tsx'
import { ItemCard, type ShopItem } from './item-card.tsx'

const WORDS = {
  course: { buy: 'Payer pour le cours', plural: 'formations' },
  book: { buy: 'Acheter', plural: 'livres' },
}

function Offer({ id, kind, price, starsPrice, isOwned }: ShopItem): ReactNode {
  const isWalletOffered = useIsWalletOffered()
  if (isOwned) {
    return (
      <ButtonLink to={kind === 'course' ? `/bibliotheque/${id}` : '/bibliotheque'} look="soft">
        Dans ma bibliothèque
      </ButtonLink>
    )
  }
  if (!isWalletOffered && starsPrice === null)
    return <small>Cet article n’est pas proposé dans Telegram.</small>
  return (
    <>
      <h3>{isWalletOffered ? formatFc(price) : formatStars(starsPrice ?? 0)}</h3>
      <ButtonLink to={`/payment?article=${id}`}>{WORDS[kind].buy}</ButtonLink>
    </>
  )
}

export function Shop({ kind }: Pick<ShopItem, 'kind'>): ReactNode {
  const isSignedIn = useSession() === 'signedIn'
  const { data, error } = trpc.catalogue.list.useQuery({ kind })
  useErrorToast(!data && error, [
    'Erreur de chargement',
    `Impossible de récupérer les ${WORDS[kind].plural}. Le contenu par défaut est affiché.`,
  ])
  if (!data && !error) return <Loading />

  const items = data?.items ?? []
  return (
    <>
      {items.length === 0 && (
        <Notice tone="warn">Contenu de démonstration : ces articles ne sont pas en vente.</Notice>
      )}
      <Grid>
        {items.map((item) => (
          <ItemCard key={item.id} item={item}>
            <Offer {...item} />
          </ItemCard>
        ))}
        {items.length === 0 &&
          FALLBACK_ITEMS.filter((item) => item.kind === kind).map((item) => (
            <ItemCard key={item.slug} item={item}>
              <h3>{formatFc(item.price)}</h3>
              <Button disabled>{WORDS[kind].buy}</Button>
            </ItemCard>
          ))}
      </Grid>
      {isSignedIn && (
        <Tile
          to="/bibliotheque"
          icon={Library}
          title="Ma bibliothèque"
          text="Vos formations et vos livres"
        />
      )}
    </>
  )
}

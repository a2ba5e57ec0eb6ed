import { FALLBACK_ITEMS } from '@champion/shared/fallback-items'
import { formatFc } from '@champion/shared/money'
import { Library, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import { useErrorToast } from '../../api/query-state.tsx'
import { useSession } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Empty, Loading, Notice } from '../../ui/feedback.tsx'
import { Grid } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { Tile } from '../../ui/tile.tsx'
import { ItemCard, type ShopItem } from './item-card.tsx'
import { KIND_WORDS, Offer } from './offer.tsx'
import { useItemFilters } from './use-item-filters.tsx'

export function Shop({ kind }: Pick<ShopItem, 'kind'>): ReactNode {
  const isSignedIn = useSession() === 'signedIn'
  const { data, error } = trpc.catalogue.list.useQuery({ kind })
  const [shown, filters] = useItemFilters(data?.items ?? [])
  useErrorToast(kind !== 'pack' && !data && error, [
    'Erreur de chargement',
    `Impossible de récupérer les ${KIND_WORDS[kind].plural}. Le contenu par défaut est affiché.`,
  ])
  // Packs come under the free papers, and only where there are some.
  if (kind === 'pack' && !data?.items.length) return null
  if (!data && !error) return <Loading />

  const items = data?.items ?? []
  return (
    <>
      {items.length === 0 && (
        <Notice tone="warn">Contenu de démonstration : ces articles ne sont pas en vente.</Notice>
      )}
      {kind === 'pack' && <h2>Épreuves payantes</h2>}
      {filters}
      {items.length > 0 && shown.length === 0 && (
        <Empty icon={SearchX}>Aucun résultat. Essayez un autre mot, ou un autre filtre.</Empty>
      )}
      <Grid>
        {shown.map((item) => (
          <ItemCard key={item.id} item={item}>
            <Link to={`/catalogue/${item.id}`}>
              Voir le sommaire et l’extrait<span className="visually-hidden"> de {item.title}</span>
            </Link>
            <Offer {...item} />
          </ItemCard>
        ))}
        {items.length === 0 &&
          FALLBACK_ITEMS.filter((item) => item.kind === kind).map((item) => (
            <ItemCard key={item.slug} item={item}>
              <h3>{formatFc(item.price)}</h3>
              <Button disabled>{KIND_WORDS[kind].buy}</Button>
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

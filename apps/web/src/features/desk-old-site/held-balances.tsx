import { formatFc } from '@champion/shared/money'
import { OLD_FEE, OLD_REWARD } from '@champion/shared/old-site'
import { countOf } from '@champion/shared/text'
import { Inbox } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { Points } from '../../ui/data.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { Flags } from '../desk/flags.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { useSearch } from '../desk/use-search.tsx'
import { type Held, HoldActions } from './hold-actions.tsx'

function Evidence({ oldBalance, credited, evidence }: Held): ReactNode {
  const { rewards, fees, withdrawn, oddities, sum } = evidence
  return (
    <Points>
      <li>Solde sur l’ancien site : {formatFc(Math.floor(oldBalance ?? 0))}</li>
      <li>
        Gains de {formatFc(OLD_REWARD)} : {rewards}
      </li>
      <li>
        Mises de {formatFc(OLD_FEE)} : {fees}
      </li>
      <li>Retraits déjà payés : {formatFc(withdrawn)}</li>
      <li>Solde que cela justifie : {formatFc(sum)}</li>
      {oddities > 0 && (
        <li>{countOf(oddities, 'transaction anormale', 'transactions anormales')}, hors calcul</li>
      )}
      <li>Déjà disponible : {formatFc(credited)}</li>
    </Points>
  )
}

export function HeldBalances(): ReactNode {
  const [search, searchField] = useSearch('Chercher un nom ou un e-mail')
  const [ticked, setTicked] = useState<string[]>([])
  return (
    <>
      <p>
        Les dépôts ne laissaient pas de trace sur l’ancien site : un écart peut être un vrai dépôt,
        ou une triche. Comparez-le à vos relevés Mobile Money.
      </p>
      {searchField}
      <QueryState query={trpc.admin.oldSite.held.useQuery({ search })}>
        {({ items, count, total }) => {
          if (count === 0) return <Empty icon={Inbox}>Aucun solde en vérification.</Empty>
          const chosen = items.filter(({ id }) => ticked.includes(id))
          return (
            <>
              <Card title={`${countOf(count, 'solde')}, ${formatFc(total)} en tout`}>
                <Checkbox
                  label={
                    count > items.length ? `Cocher les ${items.length} plus petits` : 'Tout cocher'
                  }
                  checked={chosen.length === items.length}
                  onChange={({ target }) =>
                    setTicked(target.checked ? items.map(({ id }) => id) : [])
                  }
                />
                {chosen.length > 0 && (
                  <>
                    <p>Pour {countOf(chosen.length, 'solde coché', 'soldes cochés')} :</p>
                    <HoldActions holds={chosen} />
                  </>
                )}
              </Card>
              <Grid>
                {items.map((hold) => (
                  <Card key={hold.id}>
                    <Checkbox
                      label={`${formatFc(hold.held)} · ${hold.name}`}
                      checked={ticked.includes(hold.id)}
                      onChange={({ target }) =>
                        setTicked(
                          target.checked
                            ? [...ticked, hold.id]
                            : ticked.filter((id) => id !== hold.id),
                        )
                      }
                    />
                    <PlayerLink id={hold.userId} name={hold.email ?? hold.name} />
                    <Flags
                      flags={[
                        hold.holdReason ?? '',
                        ...(hold.isSuspended ? ['Compte suspendu'] : []),
                      ]}
                    />
                    <Evidence {...hold} />
                    <HoldActions holds={[hold]} />
                  </Card>
                ))}
              </Grid>
            </>
          )
        }}
      </QueryState>
    </>
  )
}

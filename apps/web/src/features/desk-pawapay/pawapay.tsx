import { formatCdf } from '@champion/shared/money'
import { OPERATOR_NAMES } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Card, Grid, Page } from '../../ui/layout.tsx'
import { ChannelOff } from '../desk/channel-off.tsx'
import { francs, type Values } from '../desk/setting-values.ts'
import { Section } from '../desk/settings-section.tsx'
import { FloatCard } from './float-card.tsx'
import { TransferList } from './transfer-list.tsx'

export type ProviderStatus = NonNullable<Outputs['admin']['pawapay']['status']>
type Offer = NonNullable<ProviderStatus['offers']>[number]['deposit']

function describeOffer(offer: Offer): string {
  if (!offer) return 'non activés'
  if (offer.status === 'CLOSED') return 'fermés pour le moment'
  return `de ${formatCdf(offer.min)} à ${formatCdf(offer.max)}${offer.status === 'DELAYED' ? ', avec du retard' : ''}`
}

function Operators({ offers, callbackUrl }: ProviderStatus): ReactNode {
  return (
    <Card title="Opérateurs">
      {!offers && <Notice tone="warn">pawaPay ne répond pas, ou refuse le jeton.</Notice>}
      <List>
        {offers?.map(({ operator, deposit, payout }) => (
          <ListItem key={operator}>
            <strong>{OPERATOR_NAMES[operator]}</strong>
            <small>Dépôts {describeOffer(deposit)}</small>
            <small>Retraits {describeOffer(payout)}</small>
          </ListItem>
        ))}
      </List>
      <small>
        Pour des réponses plus rapides, indiquez cette adresse de rappel (« callback ») dans votre
        compte pawaPay : {callbackUrl}
      </small>
    </Card>
  )
}

const percent = (text: string): number => Number(text.replace(',', '.').replace('%', '').trim())

function Rules({ values, paidToday }: { values: Values; paidToday: number }): ReactNode {
  return (
    <>
      <Section
        title="Retraits payés sans vous"
        changes={(read) => ({
          autoPayoutMax: francs(read('autoPayoutMax')),
          autoPayoutDailyMax: francs(read('autoPayoutDailyMax')),
        })}
      >
        <small>
          Seulement vers le numéro confirmé du joueur, et sans aucune alerte. Aujourd’hui :{' '}
          {formatCdf(paidToday)}.
        </small>
        <AmountInput
          label="Plafond par retrait"
          name="autoPayoutMax"
          defaultValue={values.autoPayoutMax}
          hint="À zéro, rien ne part sans vous."
        />
        <AmountInput
          label="Plafond par jour"
          name="autoPayoutDailyMax"
          defaultValue={values.autoPayoutDailyMax}
        />
      </Section>
      <Section
        title="Frais de pawaPay"
        changes={(read) => ({
          depositFeePercent: percent(read('depositFeePercent')),
          payoutFeePercent: percent(read('payoutFeePercent')),
        })}
      >
        <small>
          Ceux de votre contrat. Ils entrent dans vos comptes, et ne sont jamais retenus au joueur.
        </small>
        <Input
          label="Sur un dépôt (%)"
          name="depositFeePercent"
          inputMode="decimal"
          defaultValue={String(values.depositFeePercent).replace('.', ',')}
        />
        <Input
          label="Sur un retrait (%)"
          name="payoutFeePercent"
          inputMode="decimal"
          defaultValue={String(values.payoutFeePercent).replace('.', ',')}
        />
      </Section>
    </>
  )
}

export function Pawapay(): ReactNode {
  const status = trpc.admin.pawapay.status.useQuery()
  const settings = trpc.admin.settings.get.useQuery()
  return (
    <Page
      title="pawaPay"
      intro="Le joueur valide son dépôt sur son téléphone, et un retrait se paie d’un bouton."
    >
      <QueryState query={status}>
        {(provider) =>
          provider ? (
            <>
              <Grid>
                <FloatCard {...provider} />
                <Operators {...provider} />
                <QueryState query={settings}>
                  {(values) => <Rules values={values} paidToday={provider.paidToday} />}
                </QueryState>
              </Grid>
              <TransferList />
            </>
          ) : (
            <>
              <ChannelOff setting="PAWAPAY_TOKEN et PAWAPAY_API_ROOT" />
              <p>
                Avant d’ouvrir un compte, demandez à pawaPay s’il accepte un quiz payant, et à
                quelles conditions.
              </p>
            </>
          )
        }
      </QueryState>
    </Page>
  )
}

import { formatCdf } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { ChannelOff } from '../desk/channel-off.tsx'
import type { Values } from '../desk/setting-values.ts'
import { Balances } from './balances.tsx'
import { DemoPhone } from './demo-phone.tsx'
import { Guide } from './guide.tsx'
import { MessageList } from './message-list.tsx'
import { SmsSettings } from './sms-settings.tsx'

export type PhoneStatus = Outputs['admin']['sms']['status']

function Heard({
  heardAt,
  isSilent,
  creditedToday,
  values,
}: PhoneStatus & { values: Values }): ReactNode {
  return (
    <Card title="Le téléphone">
      {heardAt ? (
        <Notice tone={isSilent ? 'bad' : 'good'}>
          Dernier signe de vie le {formatDateTime(heardAt)}.
          {isSilent && ' C’est trop ancien : vérifiez sa batterie, son réseau et l’application.'}
        </Notice>
      ) : (
        <Notice tone="warn">Il n’a encore rien envoyé. Suivez l’onglet « Guide ».</Notice>
      )}
      {values.autoCreditMax > 0 ? (
        <p>
          Crédités automatiquement aujourd’hui : {formatCdf(creditedToday)} sur{' '}
          {formatCdf(values.autoCreditDailyMax)}.
        </p>
      ) : (
        <p>Le crédit automatique est désactivé : fixez son plafond dans l’onglet « Réglages ».</p>
      )}
    </Card>
  )
}

const VIEWS = [
  ['messages', 'Messages'],
  ['reglages', 'Réglages'],
  ['guide', 'Guide'],
] as const

function Views({ status, values }: { status: PhoneStatus; values: Values }): ReactNode {
  const [search, setSearch] = useSearchParams()
  const [first] = useState(status.heardAt || status.demoSecret ? 'messages' : 'guide')
  const [view] = VIEWS.find(([key]) => key === (search.get('onglet') ?? first)) ?? VIEWS[0]
  return (
    <>
      <Heard {...status} values={values} />
      <Tabs
        label="SMS"
        tabs={VIEWS}
        current={view}
        onChange={(onglet) => setSearch({ onglet }, { replace: true })}
      />
      {view === 'guide' && <Guide {...status} />}
      {view === 'reglages' && <SmsSettings status={status} values={values} />}
      {view === 'messages' && (
        <>
          {status.demoSecret && <DemoPhone status={status} values={values} />}
          <Balances {...status} />
          <MessageList />
        </>
      )}
    </>
  )
}

export function ForwardedSms(): ReactNode {
  const status = trpc.admin.sms.status.useQuery(undefined, { refetchInterval: 5000 })
  const settings = trpc.admin.settings.get.useQuery()
  return (
    <Page
      title="SMS transférés"
      intro="Votre téléphone transfère les reçus de Mobile Money, et les dépôts sont crédités sans vous."
    >
      <QueryState query={status}>
        {(phone) =>
          phone.isOn ? (
            <QueryState query={settings}>
              {(values) => <Views status={phone} values={values} />}
            </QueryState>
          ) : (
            <>
              <ChannelOff setting="SMS_GATEWAY_SECRET" />
              <Guide {...phone} />
            </>
          )
        }
      </QueryState>
    </Page>
  )
}

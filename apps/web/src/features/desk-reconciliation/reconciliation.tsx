import { type ReactNode, useState } from 'react'
import { Page } from '../../ui/layout.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { FromSms } from './from-sms.tsx'
import { FromStatement } from './from-statement.tsx'

const SOURCES = [
  ['sms', 'Coller des SMS'],
  ['statement', 'Envoyer un relevé'],
] as const

export function Reconciliation(): ReactNode {
  const [source, setSource] = useState<'sms' | 'statement'>('sms')
  return (
    <Page
      title="Rapprochement"
      intro="Comparez ce que vous avez reçu aux dépôts déclarés. Rien n’est crédité sans votre confirmation, ni deux fois."
    >
      <Tabs label="Source" tabs={SOURCES} current={source} onChange={setSource} />
      {source === 'sms' ? <FromSms /> : <FromStatement />}
    </Page>
  )
}

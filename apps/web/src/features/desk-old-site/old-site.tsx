import { type ReactNode, useState } from 'react'
import { Page } from '../../ui/layout.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { useWorkload } from '../desk/use-workload.ts'
import { HeldBalances } from './held-balances.tsx'
import { MoveIn } from './move-in.tsx'
import { WaitingWithdrawals } from './waiting-withdrawals.tsx'

const TABS = [
  ['importer', 'Importer'],
  ['soldes', 'Soldes'],
  ['retraits', 'Retraits'],
] as const

export function OldSite(): ReactNode {
  const [search, setSearch] = useSearchParams()
  // Fixed on arrival, or the report of an import would vanish under the cases that it creates.
  const [first] = useState(useWorkload()?.oldSite ? 'soldes' : 'importer')
  const tab = TABS.find(([key]) => key === (search.get('vue') ?? first))?.[0] ?? 'importer'
  return (
    <Page title="Ancien site">
      <Tabs
        label="Reprise"
        tabs={TABS}
        current={tab}
        onChange={(vue) => setSearch({ vue }, { replace: true })}
      />
      {tab === 'importer' ? (
        <MoveIn />
      ) : tab === 'soldes' ? (
        <HeldBalances />
      ) : (
        <WaitingWithdrawals />
      )}
    </Page>
  )
}

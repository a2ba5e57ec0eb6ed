import { ChartColumn, LayoutDashboard, Library, Settings, Wallet } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSearchParams } from 'react-router'
import type { Me } from '../api/site.ts'
import { DataCard } from '../features/account/data-card.tsx'
import { IdentityCard } from '../features/account/identity-card.tsx'
import { LinkCard } from '../features/account/link-card.tsx'
import { OwnAccount } from '../features/account/own-account.tsx'
import { ProfileHeader } from '../features/account/profile-header.tsx'
import { SecurityCard } from '../features/account/security-card.tsx'
import { SignOutButton } from '../features/auth/sign-out-button.tsx'
import { LimitsCard } from '../features/limits/limits-card.tsx'
import { StatisticsTab } from '../features/statistics/statistics-tab.tsx'
import { BalanceCard, DepositsCard, HistoryCard } from '../features/wallet/wallet-cards.tsx'
import { WithdrawalsCard } from '../features/withdrawal/withdrawals-card.tsx'
import { Page, Stack } from '../ui/layout.tsx'
import { Tabs } from '../ui/tabs.tsx'
import { Tile } from '../ui/tile.tsx'
import styles from './profile.module.css'

const TABS = [
  ['portefeuille', 'Portefeuille', Wallet],
  ['statistiques', 'Statistiques', ChartColumn],
  ['parametres', 'Paramètres', Settings],
] as const

function Panel({ tab, me }: { tab: (typeof TABS)[number][0]; me: Me }): ReactNode {
  if (tab === 'statistiques') return <StatisticsTab />
  if (tab === 'parametres') {
    return (
      <Stack>
        <IdentityCard me={me} />
        <LimitsCard />
        <SecurityCard me={me} />
        <LinkCard me={me} />
        <DataCard me={me} />
      </Stack>
    )
  }
  return (
    <Stack>
      <BalanceCard />
      <WithdrawalsCard />
      <DepositsCard />
      <HistoryCard />
      <Tile
        to="/bibliotheque"
        icon={Library}
        title="Ma bibliothèque"
        text="Vos formations et vos livres"
      />
    </Stack>
  )
}

export default function ProfilePage(): ReactNode {
  const [search, setSearch] = useSearchParams()
  const [tab, label] = TABS.find(([key]) => key === search.get('onglet')) ?? TABS[0]
  return (
    <Page>
      <OwnAccount>
        {(me) => (
          <>
            <ProfileHeader me={me}>
              <SignOutButton />
            </ProfileHeader>
            {me.isAdmin && (
              <Tile
                to="/admin"
                icon={LayoutDashboard}
                tone="warn"
                title="Administration"
                text="Dépôts, retraits, joueurs et réglages"
              />
            )}
            <div className={styles.columns}>
              <Tabs
                side
                label="Profil"
                tabs={TABS}
                current={tab}
                onChange={(onglet) => setSearch({ onglet }, { replace: true })}
              />
              <div role="tabpanel" aria-label={label}>
                <Panel tab={tab} me={me} />
              </div>
            </div>
          </>
        )}
      </OwnAccount>
    </Page>
  )
}

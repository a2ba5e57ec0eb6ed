import { ChartColumn, LayoutDashboard, Library, Settings, Users, Wallet } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import type { Me } from '../api/site.ts'
import { DataCard } from '../features/account/data-card.tsx'
import { FaceCard } from '../features/account/face-card.tsx'
import { FreeAccountCard } from '../features/account/free-account-card.tsx'
import { IdentityCard } from '../features/account/identity-card.tsx'
import { LevelForm } from '../features/account/level-form.tsx'
import { LinkCard } from '../features/account/link-card.tsx'
import { OwnAccount } from '../features/account/own-account.tsx'
import { ProfileHeader } from '../features/account/profile-header.tsx'
import { SecurityCard } from '../features/account/security-card.tsx'
import { PhoneCard } from '../features/auth/phone-card.tsx'
import { SignOutButton } from '../features/auth/sign-out-button.tsx'
import { LimitsCard } from '../features/limits/limits-card.tsx'
import { StatisticsTab } from '../features/statistics/statistics-tab.tsx'
import { BalanceCard, DepositsCard, HistoryCard } from '../features/wallet/wallet-cards.tsx'
import { WithdrawalsCard } from '../features/withdrawal/withdrawals-card.tsx'
import { useHost } from '../host/use-host.ts'
import { Card, Page, Stack } from '../ui/layout.tsx'
import { useSearchParams } from '../ui/navigation.tsx'
import { Tabs } from '../ui/tabs.tsx'
import { Tile } from '../ui/tile.tsx'
import styles from './profile.module.css'

const TABS = [
  ['portefeuille', 'Portefeuille', Wallet],
  ['statistiques', 'Statistiques', ChartColumn],
  ['parametres', 'Paramètres', Settings],
] as const

function Panel({ tab, me }: { tab: (typeof TABS)[number][0]; me: Me }): ReactNode {
  const isFull = me.kind === 'full'
  if (tab === 'statistiques') return <StatisticsTab />
  if (tab === 'parametres') {
    return (
      <Stack>
        {isFull ? <IdentityCard me={me} /> : <FreeAccountCard me={me} />}
        <FaceCard me={me} />
        <Card title="Ma classe">
          <LevelForm me={me} />
        </Card>
        {isFull && <LimitsCard />}
        {me.kind !== 'guest' && <SecurityCard me={me} />}
        {isFull && <PhoneCard me={me} />}
        {isFull && <LinkCard me={me} />}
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
  const { isTelegram } = useHost()
  const tabs = useSession() === 'free' ? ([TABS[2], TABS[1]] as const) : TABS
  const [tab, label] = tabs.find(([key]) => key === search.get('onglet')) ?? tabs[0]
  return (
    <Page>
      <OwnAccount>
        {(me) => (
          <>
            <ProfileHeader me={me}>{me.kind !== 'guest' && <SignOutButton />}</ProfileHeader>
            {!isTelegram && (
              <Tile
                to="/qui-joue"
                icon={Users}
                title="Qui joue ?"
                text="Passer le téléphone à quelqu’un d’autre"
              />
            )}
            {me.isAdmin && (
              <Tile
                to="/admin"
                icon={LayoutDashboard}
                tone="warn"
                title="Administration"
                text="Ouvrir le bureau de l’équipe"
              />
            )}
            <div className={styles.columns}>
              <Tabs
                side
                label="Profil"
                tabs={tabs}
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

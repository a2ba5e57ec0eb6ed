import { formatCdf } from '@champion/shared/money'
import { mayOpen, SCREENS_OF } from '@champion/shared/roles'
import { type ReactNode, useEffect, useRef } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import type { Children } from '../../ui/layout.tsx'
import { Navigate, NavLink, useLocation } from '../../ui/navigation.tsx'
import { LIVE } from '../desk/queue.tsx'
import styles from './desk-frame.module.css'

type Workload = Outputs['admin']['dashboard']['workload']
type Count = Exclude<keyof Workload, 'now' | 'role' | 'capLeft'>

const ENTRIES: [path: string, label: string, waiting?: Count][] = [
  ['', 'Tableau de bord'],
  ['/depots', 'Dépôts', 'deposits'],
  ['/retraits', 'Retraits', 'withdrawals'],
  ['/sms', 'SMS'],
  ['/pawapay', 'pawaPay'],
  ['/messages', 'Messages', 'messages'],
  ['/signalements', 'Signalements', 'reports'],
  ['/noms', 'Noms et écoles', 'names'],
  ['/joueurs', 'Joueurs'],
  ['/concours', 'Concours'],
  ['/questions', 'Questions'],
  ['/epreuves', 'Épreuves', 'flaggedQuestions'],
  ['/catalogue', 'Catalogue'],
  ['/annonces', 'Annonces'],
  ['/economie', 'Économie'],
  ['/equipe', 'Équipe'],
  ['/reprise', 'Ancien site', 'oldSite'],
  ['/reglages', 'Réglages'],
  ['/envois', 'Envois échoués', 'failedMessages'],
  ['/journal', 'Journal'],
  ['/guide', 'Guide'],
]

function MenuLayout({ workload, children }: Children & { workload: Workload }): ReactNode {
  const menu = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    const row = menu.current
    // On a wide screen it is a column, and showing its last items would scroll the page.
    if (row && row.scrollWidth > row.clientWidth)
      row.querySelector('[aria-current]')?.scrollIntoView({ inline: 'center', block: 'nearest' })
  }, [pathname])
  const { role, capLeft } = workload
  if (role !== 'owner' && !mayOpen(role, pathname)) return <Navigate to={SCREENS_OF[role][0]} />
  return (
    <div className={styles.desk}>
      <nav ref={menu} className={styles.menu} aria-label="Administration">
        {ENTRIES.filter(([path]) => mayOpen(role, `/admin${path}`)).map(
          ([path, label, waiting]) => (
            <NavLink key={path} to={`/admin${path}`} end={path === ''}>
              {label}
              {waiting && workload[waiting] > 0 && (
                <span className={styles.count}>{workload[waiting]}</span>
              )}
            </NavLink>
          ),
        )}
      </nav>
      <div>
        {capLeft !== null && (
          <p className={styles.cap}>
            Vous pouvez encore créditer ou payer {formatCdf(capLeft)} aujourd’hui.
          </p>
        )}
        {children}
      </div>
    </div>
  )
}

export function DeskFrame({ children }: Children): ReactNode {
  return (
    <QueryState query={trpc.admin.dashboard.workload.useQuery(undefined, LIVE)}>
      {(workload) => <MenuLayout workload={workload}>{children}</MenuLayout>}
    </QueryState>
  )
}

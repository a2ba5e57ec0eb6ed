import { type ReactNode, useEffect, useRef } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { type Outputs, trpc } from '../../api/trpc.ts'
import type { Children } from '../../ui/layout.tsx'
import { NavLink, useLocation } from '../../ui/navigation.tsx'
import { LIVE } from '../desk/queue.tsx'
import styles from './desk-frame.module.css'

type Workload = Omit<Outputs['admin']['dashboard']['workload'], 'now'>

const ENTRIES: [path: string, label: string, waiting?: keyof Workload][] = [
  ['', 'Tableau de bord'],
  ['/depots', 'Dépôts', 'deposits'],
  ['/retraits', 'Retraits', 'withdrawals'],
  ['/messages', 'Messages', 'messages'],
  ['/signalements', 'Signalements', 'reports'],
  ['/noms', 'Noms et écoles', 'names'],
  ['/joueurs', 'Joueurs'],
  ['/concours', 'Concours'],
  ['/questions', 'Questions'],
  ['/catalogue', 'Catalogue'],
  ['/reglages', 'Réglages'],
  ['/envois', 'Envois échoués', 'failedMessages'],
  ['/journal', 'Journal'],
]

function MenuLayout({ workload, children }: Children & { workload: Workload }): ReactNode {
  const menu = useRef<HTMLElement>(null)
  const { pathname } = useLocation()
  useEffect(() => {
    menu.current
      ?.querySelector('[aria-current]')
      ?.scrollIntoView({ inline: 'center', block: 'nearest' })
  }, [pathname])
  return (
    <div className={styles.desk}>
      <nav ref={menu} className={styles.menu} aria-label="Administration">
        {ENTRIES.map(([path, label, waiting]) => (
          <NavLink key={path} to={`/admin${path}`} end={path === ''}>
            {label}
            {waiting && workload[waiting] > 0 && (
              <span className={styles.count}>{workload[waiting]}</span>
            )}
          </NavLink>
        ))}
      </nav>
      <div>{children}</div>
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

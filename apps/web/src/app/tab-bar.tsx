import { House, type LucideIcon, Medal, Shapes, Sprout, UserRound } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { useIsPlayer } from '../api/session.ts'
import { classNames } from '../ui/class-names.ts'
import { questionsOpen } from '../ui/in-question.ts'
import { NavLink } from '../ui/navigation.tsx'
import { useStore } from '../ui/store.ts'
import { StatusChips } from './status-chips.tsx'
import styles from './tab-bar.module.css'

const TABS: [to: string, label: string, icon: LucideIcon][] = [
  ['/', 'Aujourd’hui', House],
  ['/entrainement', 'Matières', Shapes],
  ['/ligue', 'Ligue', Medal],
  ['/progression', 'Progrès', Sprout],
  ['/profil', 'Moi', UserRound],
]

/** At the bottom of a phone, and under the header on a wide screen. */
export function TabBar(): ReactNode {
  const isPlayer = useIsPlayer()
  const isInQuestion = useStore(questionsOpen) > 0
  useEffect(
    () => void document.documentElement.classList.toggle('in-question', isInQuestion),
    [isInQuestion],
  )
  return (
    <div className={styles.row}>
      <nav className={classNames(styles.tabs, isInQuestion && styles.away)} aria-label="Onglets">
        {TABS.map(([to, label, Icon]) => (
          <NavLink key={to} to={to === '/profil' && !isPlayer ? '/qui-joue' : to}>
            <Icon />
            {label}
          </NavLink>
        ))}
      </nav>
      {isPlayer && <StatusChips />}
    </div>
  )
}

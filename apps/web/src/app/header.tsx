import { Menu, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useIsPlayer, useSession } from '../api/session.ts'
import { useMe } from '../api/site.ts'
import { useSignOut } from '../features/auth/use-sign-out.ts'
import { useHost } from '../host/use-host.ts'
import { classNames } from '../ui/class-names.ts'
import { NavLink } from '../ui/navigation.tsx'
import { Brand } from './brand.tsx'
import styles from './header.module.css'

const ENTRIES = [
  ['/', 'Accueil'],
  ['/quiz', 'Quiz'],
  ['/concours', 'Concours'],
  ['/formations', 'Formations'],
  ['/livres', 'Livres'],
  ['/classement', 'Classement'],
  ['/contact', 'Contact'],
] as const

function AccountEntries(): ReactNode {
  const session = useSession()
  const me = useMe()
  const signOut = useSignOut()
  const { isTelegram } = useHost()
  if (session === 'unknown') return null
  if (session !== 'signedIn') {
    return (
      <>
        {session === 'free' && <NavLink to="/profil">Profil</NavLink>}
        <NavLink to="/login">Connexion</NavLink>
        <NavLink to="/register" className={styles.join}>
          S'inscrire
        </NavLink>
      </>
    )
  }
  return (
    <>
      {me?.isAdmin ? (
        <NavLink to="/admin">Administration</NavLink>
      ) : (
        <NavLink to="/entrainement">Entraînement</NavLink>
      )}
      <NavLink to="/profil">Profil</NavLink>
      {!isTelegram && (
        <button type="button" onClick={signOut}>
          Déconnexion
        </button>
      )}
    </>
  )
}

export function Header(): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const isPlayer = useIsPlayer()
  return (
    <header className={classNames(styles.header, isPlayer && styles.withChips)}>
      <div className={styles.bar}>
        <Brand />
        <button
          type="button"
          className={styles.toggle}
          aria-label="Menu"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <X /> : <Menu />}
        </button>
        <nav
          className={classNames(styles.menu, isOpen && styles.open)}
          aria-label="Navigation principale"
        >
          {ENTRIES.map(([to, label]) => (
            <NavLink key={to} to={to} end onClick={() => setOpen(false)}>
              {label}
            </NavLink>
          ))}
          <AccountEntries />
        </nav>
      </div>
    </header>
  )
}

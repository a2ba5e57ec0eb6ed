import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import { useQuery } from '@tanstack/react-query'
import { Bell, Flame, Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { useProgress } from '../api/site.ts'
import { api } from '../api/trpc.ts'
import { questionsOpen } from '../ui/in-question.ts'
import { Link, useLocation } from '../ui/navigation.tsx'
import { useStore } from '../ui/store.ts'
import styles from './tab-bar.module.css'

/** Under a key of its own, or the wallet's screens would open on this copy. */
function Balance(): ReactNode {
  const { pathname } = useLocation()
  const isInQuestion = useStore(questionsOpen) > 0
  const { data, error } = useQuery({
    queryKey: ['balance-in-view', pathname],
    queryFn: () => api.wallet.summary.query(),
    enabled: !isInQuestion,
    // An attempt moves no money, and thousands end together.
    staleTime: pathname === '/concours' ? Infinity : 0,
  })
  return (
    data &&
    !isInQuestion &&
    !error && (
      <Link to="/profil" aria-label={`Solde : ${formatFc(data.balance)}`}>
        {formatFc(data.balance)}
      </Link>
    )
  )
}

export function StatusChips(): ReactNode {
  const { data: progress } = useProgress()
  const hasWallet = useSession() === 'signedIn'
  if (!progress) return null
  const { streak, xp, unreadNotices, days } = progress
  return (
    <aside className={styles.chips} aria-label="Mes compteurs">
      {hasWallet && <Balance />}
      <Link to="/progression" aria-label={`Série de ${countOf(streak, 'jour')}, ${xp} XP`}>
        <Flame className={days[6]?.keepsStreak ? styles.lit : undefined} />
        {streak}
        <Star key={xp} className={styles.star} />
        {xp}
      </Link>
      <Link to="/messages" aria-label={`Mes avis : ${countOf(unreadNotices, 'non lu')}`}>
        <Bell />
        {unreadNotices > 0 && <b>{Math.min(unreadNotices, 99)}</b>}
      </Link>
    </aside>
  )
}

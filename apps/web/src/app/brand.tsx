import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from '../ui/navigation.tsx'
import styles from './header.module.css'

export function Brand(): ReactNode {
  return (
    <Link to="/" className={styles.brand}>
      <Trophy />
      <span>
        Champion <b>Quiz</b>
      </span>
    </Link>
  )
}

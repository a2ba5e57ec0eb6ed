import { ChevronRight, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Emblem, type Tone } from './feedback.tsx'
import { Link } from './navigation.tsx'
import styles from './tile.module.css'

interface TileProps {
  to: string
  icon: LucideIcon
  tone?: Tone
  title: string
  text: string
}

/** A whole card that leads somewhere. */
export function Tile({ to, icon, tone, title, text }: TileProps): ReactNode {
  return (
    <Link to={to} className={styles.tile}>
      <Emblem icon={icon} tone={tone} />
      <span className={styles.text}>
        <strong>{title}</strong>
        <small>{text}</small>
      </span>
      <ChevronRight />
    </Link>
  )
}

import { DAY, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import type { ReactNode } from 'react'
import styles from './countdown.module.css'

const UNITS = [
  ['Jours', DAY, Infinity],
  ['Heures', HOUR, DAY],
  ['Minutes', MINUTE, HOUR],
  ['Secondes', SECOND, MINUTE],
] as const

/** Shows dashes until the server's time is known. */
export function Countdown({ leftMs }: { leftMs: number | null }): ReactNode {
  const rounded = Math.ceil(Math.max(0, leftMs ?? 0) / SECOND) * SECOND
  return (
    <div className={styles.countdown} role="timer" aria-label="Temps restant avant le concours">
      {UNITS.map(([label, unit, within]) => (
        <div key={label}>
          <b>
            {leftMs === null
              ? '--'
              : String(Math.floor((rounded % within) / unit)).padStart(2, '0')}
          </b>
          <small>{label}</small>
        </div>
      ))}
    </div>
  )
}

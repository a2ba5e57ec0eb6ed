import type { ReactNode } from 'react'
import { classNames } from './class-names.ts'
import type { Children } from './layout.tsx'
import styles from './ring.module.css'

interface RingProps extends Children {
  /** From 0 to 1. */
  share: number
  large?: boolean
  urgent?: boolean
}

export function Ring({ share, large, urgent, children }: RingProps): ReactNode {
  return (
    <div className={classNames(styles.ring, large && styles.large, urgent && styles.urgent)}>
      <svg viewBox="0 0 36 36" aria-hidden>
        <circle cx="18" cy="18" r="16" />
        {share > 0 && (
          <circle
            className={styles.arc}
            cx="18"
            cy="18"
            r="16"
            pathLength={100}
            strokeDasharray="100 100"
            strokeDashoffset={100 * (1 - share)}
          />
        )}
      </svg>
      <span>{children}</span>
    </div>
  )
}

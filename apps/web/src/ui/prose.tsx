import type { ReactNode } from 'react'
import type { Children } from './layout.tsx'
import styles from './prose.module.css'

export function Prose({ children }: Children): ReactNode {
  return <div className={styles.prose}>{children}</div>
}

/** What someone typed, with its line breaks. */
export function TypedText({ children }: Children): ReactNode {
  return <p className={styles.typed}>{children}</p>
}

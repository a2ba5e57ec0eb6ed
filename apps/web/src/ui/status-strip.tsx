import type { ReactNode } from 'react'
import type { Children } from './layout.tsx'
import styles from './status-strip.module.css'

/** For a state that comes and goes by itself. It lies over the page, so nothing moves. */
export function StatusStrip({ children }: Children): ReactNode {
  return <output className={styles.strip}>{children}</output>
}

import type { ReactNode } from 'react'
import { classNames } from './class-names.ts'
import styles from './layout.module.css'

export interface Children {
  children: ReactNode
}

interface PageProps extends Children {
  /** Left out when the content has its own first heading. */
  title?: string
  intro?: string
  width?: 'narrow' | 'medium'
}

export function Page({ title, intro, width, children }: PageProps): ReactNode {
  return (
    <div className={classNames(styles.page, width && styles[width])}>
      {title && (
        <div className={styles.heading}>
          <h1>{title}</h1>
          {intro && <p>{intro}</p>}
        </div>
      )}
      {children}
    </div>
  )
}

interface CardProps extends Children {
  title?: string
  /** Navy, for the one thing that a screen is about. */
  hero?: boolean
  centered?: boolean
}

export function Card({ title, hero, centered, children }: CardProps): ReactNode {
  return (
    <section
      className={classNames(styles.card, hero && styles.hero, centered && styles.centered)}
      aria-label={title}
    >
      {title && <h2>{title}</h2>}
      {children}
    </section>
  )
}

export function Stack({ children }: Children): ReactNode {
  return <div className={styles.stack}>{children}</div>
}

export function Row({ spread, children }: Children & { spread?: boolean }): ReactNode {
  return <div className={classNames(styles.row, spread && styles.spread)}>{children}</div>
}

export function Grid({ children }: Children): ReactNode {
  return <div className={styles.grid}>{children}</div>
}

/** Buttons that share the width, and stack when they do not fit. */
export function Actions({ children }: Children): ReactNode {
  return <div className={styles.actions}>{children}</div>
}

/** Side by side on a wide screen. */
export function Columns({ children }: Children): ReactNode {
  return <div className={styles.columns}>{children}</div>
}

export function Disclosure({ summary, children }: Children & { summary: string }): ReactNode {
  return (
    <details className={styles.disclosure}>
      <summary>{summary}</summary>
      {children}
    </details>
  )
}

import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { classNames } from './class-names.ts'
import styles from './data.module.css'
import type { Children } from './layout.tsx'

export function Stats({ items }: { items: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className={styles.stats}>
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

export function List({ children }: Children): ReactNode {
  return <ul className={styles.list}>{children}</ul>
}

export function ListItem({
  lead,
  aside,
  children,
}: Children & { lead?: ReactNode; aside?: ReactNode }): ReactNode {
  return (
    <li>
      {lead}
      <div className={styles.main}>{children}</div>
      {aside}
    </li>
  )
}

export function Points({ children }: Children): ReactNode {
  return <ul className={styles.points}>{children}</ul>
}

export function SignedAmount({ amount }: { amount: number }): ReactNode {
  return (
    <strong
      className={classNames(styles.amount, amount > 0 && styles.credit, amount < 0 && styles.debit)}
    >
      {amount > 0 && '+'}
      {formatCdf(amount)}
    </strong>
  )
}

/** The one number that a card is about. */
export function Figure({ children }: Children): ReactNode {
  return <p className={styles.figure}>{children}</p>
}

export function Meter({
  label,
  value,
  max = 1,
}: {
  label: string
  value: number
  max?: number
}): ReactNode {
  return <progress className={styles.meter} aria-label={label} value={value} max={max} />
}

import { CircleAlert, CircleCheck, Info, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { classNames } from './class-names.ts'
import styles from './feedback.module.css'
import type { Children } from './layout.tsx'
import { Mascot } from './mascot.tsx'

export type Tone = 'info' | 'good' | 'warn' | 'bad'

interface Toned {
  tone?: Tone
}

const ICONS: Record<Tone, LucideIcon> = {
  info: Info,
  good: CircleCheck,
  warn: CircleAlert,
  bad: CircleAlert,
}

export function Badge({ tone = 'info', children }: Toned & Children): ReactNode {
  return <span className={classNames(styles.badge, styles[tone])}>{children}</span>
}

export function Notice({ tone = 'info', children }: Toned & Children): ReactNode {
  const Icon = ICONS[tone]
  return (
    <div
      className={classNames(styles.notice, styles[tone])}
      role={tone === 'bad' ? 'alert' : undefined}
    >
      <Icon />
      <div>{children}</div>
    </div>
  )
}

export function Emblem({ icon: Icon, tone = 'info' }: Toned & { icon: LucideIcon }): ReactNode {
  return (
    <span className={classNames(styles.emblem, styles[tone])}>
      <Icon />
    </span>
  )
}

/** With no icon, the mascot keeps the player company. */
export function Empty({ icon, children }: Children & { icon?: LucideIcon }): ReactNode {
  return (
    <div className={styles.empty}>
      {icon ? <Emblem icon={icon} /> : <Mascot />}
      {children}
    </div>
  )
}

export function Loading(): ReactNode {
  return (
    <output className={styles.loading}>
      <span className="visually-hidden">Chargement…</span>
    </output>
  )
}

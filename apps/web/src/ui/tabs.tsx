import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { classNames } from './class-names.ts'
import styles from './tabs.module.css'

interface TabsProps<Key extends string> {
  label: string
  tabs: readonly (readonly [key: Key, label: string, icon?: LucideIcon])[]
  current: Key
  onChange: (key: Key) => void
  /** Becomes a side menu on a wide screen. */
  side?: boolean
}

export function Tabs<Key extends string>({
  label,
  tabs,
  current,
  onChange,
  side,
}: TabsProps<Key>): ReactNode {
  return (
    <div className={classNames(styles.tabs, side && styles.side)} role="tablist" aria-label={label}>
      {tabs.map(([key, text, Icon]) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === current}
          onClick={() => onChange(key)}
        >
          {Icon && <Icon />}
          {text}
        </button>
      ))}
    </div>
  )
}

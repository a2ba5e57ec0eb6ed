import { CircleAlert, CircleCheck, Info } from 'lucide-react'
import { type ReactNode, useEffect } from 'react'
import { classNames } from './class-names.ts'
import { createStore, useStore } from './store.ts'
import styles from './toast.module.css'

export interface Toast {
  title: string
  text?: string
  tone?: 'info' | 'good' | 'bad'
  durationMs?: number
}

const ICONS = { info: Info, good: CircleCheck, bad: CircleAlert }
const current = createStore<Toast | null>(null)

/** Replaces the toast on screen: there is one at a time. */
export function toast(shown: Toast): void {
  current.set({ ...shown })
}

export function Toaster(): ReactNode {
  const shown = useStore(current)
  useEffect(() => {
    const timer = setTimeout(() => current.set(null), shown?.durationMs ?? 5000)
    return () => clearTimeout(timer)
  }, [shown])

  const tone = shown?.tone ?? 'good'
  const Icon = ICONS[tone]
  return (
    <section className={styles.area} aria-live="polite" aria-label="Notifications">
      {shown && (
        <div key={shown.title} className={classNames(styles.toast, styles[tone])}>
          <Icon />
          <div>
            <strong>{shown.title}</strong>
            {shown.text && <p>{shown.text}</p>}
          </div>
        </div>
      )}
    </section>
  )
}

import { X } from 'lucide-react'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { Button } from './button.tsx'
import styles from './dialog.module.css'
import { type Children, Stack } from './layout.tsx'
import { registerDialog } from './open-dialogs.ts'

export interface Closable {
  onClose: () => void
}

function open(dialog: HTMLDialogElement | null): void {
  if (!dialog || dialog.open) return
  // Old iPhones have no modal dialogs, and show it in the page instead.
  if (typeof dialog.showModal === 'function') dialog.showModal()
  else dialog.setAttribute('open', '')
}

/** Open while it is rendered. It replaces Telegram's popups too, which throw on old clients. */
export function Dialog({
  title,
  onClose,
  children,
}: Children & Closable & { title: string }): ReactNode {
  const close = useEffectEvent(onClose)
  useEffect(() => registerDialog(() => close()), [])
  return (
    <dialog ref={open} className={styles.dialog} aria-label={title} onClose={onClose}>
      <Stack>
        <div className={styles.top}>
          <h2>{title}</h2>
          <Button look="plain" aria-label="Fermer" onClick={onClose}>
            <X />
          </Button>
        </div>
        {children}
      </Stack>
    </dialog>
  )
}

import { type ReactNode, useState } from 'react'
import { Button, type Look } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { DraftScope } from './drafts-context.ts'

interface DialogButtonProps extends Look {
  label: ReactNode
  title: string
  children: (close: () => void) => ReactNode
}

export function DialogButton({ label, title, children, ...look }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const [scope] = useState(() => String(Math.random()))
  const close = (): void => setOpen(false)
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <DraftScope value={scope}>{children(close)}</DraftScope>
        </Dialog>
      )}
    </>
  )
}

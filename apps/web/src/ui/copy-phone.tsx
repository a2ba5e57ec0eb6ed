import { formatPhone } from '@champion/shared/phone'
import { Copy } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { copyText } from './copy.ts'

/** Copies the number as Mobile Money menus want it: ten digits, no spaces. */
export function CopyPhone({ phone }: { phone: string }): ReactNode {
  const shown = formatPhone(phone)
  return (
    <Button
      look="soft"
      small
      aria-label={`Copier le ${shown}`}
      onClick={() => void copyText(shown.replace(/ /g, ''), 'Numéro copié')}
    >
      {shown.replace(/ /g, '\u00a0')}
      <Copy />
    </Button>
  )
}

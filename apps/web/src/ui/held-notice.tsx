import { formatCdf } from '@champion/shared/money'
import type { ReactNode } from 'react'
import { Notice } from './feedback.tsx'

export function HeldNotice({ held }: { held: number | undefined }): ReactNode {
  if (!held) return null
  return (
    <Notice tone="warn">
      <strong>{formatCdf(held)} en vérification.</strong> Cette somme vient de l’ancien site. Vous
      ne pouvez pas encore l’utiliser : un message vous donnera notre décision.
    </Notice>
  )
}

import type { ReactNode } from 'react'
import { Badge } from '../../ui/feedback.tsx'

const STATUSES = {
  pending: ['warn', 'En attente'],
  claimed: ['info', 'En cours'],
  paid: ['good', 'Payé'],
  rejected: ['bad', 'Rejeté'],
  cancelled: ['info', 'Annulé'],
} as const

export function WithdrawalBadge({ status }: { status: keyof typeof STATUSES }): ReactNode {
  const [tone, label] = STATUSES[status]
  return <Badge tone={tone}>{label}</Badge>
}

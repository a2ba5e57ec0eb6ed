import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { Notice } from '../../ui/feedback.tsx'

export function ChannelOff({ setting }: { setting: string }): ReactNode {
  const isDemo = useSite().mode === 'demo'
  return (
    <Notice tone="warn">
      Ce service n’est pas activé. La personne qui a installé le site doit définir {setting}, puis
      le redémarrer.
      {isDemo &&
        ' Pour l’essayer sans compte ni téléphone, démarrez la démonstration avec DEMO_PAYMENTS=true.'}
    </Notice>
  )
}

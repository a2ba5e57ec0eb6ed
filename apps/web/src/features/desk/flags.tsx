import type { ReactNode } from 'react'
import { Notice } from '../../ui/feedback.tsx'

export function Flags({ flags }: { flags: string[] }): ReactNode {
  return flags.map((flag) => (
    <Notice key={flag} tone="warn">
      {flag}
    </Notice>
  ))
}

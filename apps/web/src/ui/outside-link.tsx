import type { ReactNode } from 'react'
import type { Children } from './layout.tsx'
import { toast } from './toast.tsx'

interface OutsideLinkProps extends Children {
  /** Null while the operator has not set it. */
  href: string | null
  className?: string
  label?: string
}

export function OutsideLink({ href, className, label, children }: OutsideLinkProps): ReactNode {
  return href ? (
    <a href={href} className={className} aria-label={label} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    <button
      type="button"
      className={className}
      aria-label={label}
      onClick={() => toast({ title: 'Bientôt disponible', tone: 'info' })}
    >
      {children}
    </button>
  )
}

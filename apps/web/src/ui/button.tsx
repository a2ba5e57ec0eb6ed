import type { ButtonHTMLAttributes, ReactNode } from 'react'
import styles from './button.module.css'
import { classNames } from './class-names.ts'
import type { Children } from './layout.tsx'
import { Link } from './navigation.tsx'

export interface Look {
  look?: 'primary' | 'gold' | 'soft' | 'danger' | 'plain'
  small?: boolean
}

function classOf({ look = 'primary', small }: Look): string {
  return classNames(styles.button, styles[look], small && styles.small)
}

export function Button({
  look,
  small,
  ...props
}: Look & ButtonHTMLAttributes<HTMLButtonElement>): ReactNode {
  return <button type="button" className={classOf({ look, small })} {...props} />
}

export function ButtonLink({ to, children, ...look }: Look & Children & { to: string }): ReactNode {
  const target = to.startsWith('https:') ? '_blank' : undefined
  return (
    <Link to={to} target={target} rel={target && 'noreferrer'} className={classOf(look)}>
      {children}
    </Link>
  )
}

import type { ReactNode } from 'react'
import type { Me } from '../../api/site.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Card, type Children } from '../../ui/layout.tsx'
import styles from './profile-header.module.css'

export function ProfileHeader({ me, children }: Children & { me: Me }): ReactNode {
  const [initial = ''] = me.fullName
  return (
    <Card>
      <div className={styles.header}>
        <span className={styles.avatar} aria-hidden>
          {initial.toUpperCase()}
        </span>
        <div className={styles.who}>
          <h1>{me.fullName}</h1>
          <small>{me.email ?? 'Compte Telegram'}</small>
        </div>
        {children}
      </div>
      {me.isSuspended && (
        <Notice tone="warn">
          Votre compte est suspendu : vous ne pouvez pas jouer. Votre solde reste le vôtre.
        </Notice>
      )}
      {me.trialsNotice && <Notice>{me.trialsNotice}</Notice>}
    </Card>
  )
}

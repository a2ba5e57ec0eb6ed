import { formatPhone } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import type { Me } from '../../api/site.ts'
import { Avatar } from '../../ui/avatar.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, type Children } from '../../ui/layout.tsx'
import styles from './profile-header.module.css'

function statusOf({ kind, email, provenPhone, handle }: Me): string {
  if (kind === 'guest') return 'Invité'
  if (email) return email
  if (provenPhone) return formatPhone(provenPhone)
  return handle ? `Identifiant : ${handle}` : 'Compte Telegram'
}

export function ProfileHeader({ me, children }: Children & { me: Me }): ReactNode {
  return (
    <Card>
      <div className={styles.header}>
        <Avatar index={me.avatar} size={56} />
        <div className={styles.who}>
          <h1>{me.kind === 'full' ? me.fullName : me.publicName}</h1>
          <small>{statusOf(me)}</small>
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

import { AVATAR_COUNT } from '@champion/shared/progress'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { ActionForm } from '../../api/form-button.tsx'
import type { Me } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { Avatar, avatarName } from '../../ui/avatar.tsx'
import { Input } from '../../ui/fields.tsx'
import { Card } from '../../ui/layout.tsx'
import styles from './profile-header.module.css'

/** What other players see. A full account's nickname is with its other names. */
export function FaceCard({ me }: { me: Me }): ReactNode {
  const update = trpc.account.update.useMutation({ onError: (error) => toastError(error) })
  const chosen = update.isPending ? update.variables.avatar : me.avatar
  return (
    <Card title="Mon personnage">
      <div className={styles.avatars}>
        {Array.from({ length: AVATAR_COUNT }, (_, avatar) => (
          <button
            key={avatar}
            type="button"
            aria-label={avatarName(avatar)}
            aria-pressed={avatar === chosen}
            onClick={() => update.mutate({ avatar })}
          >
            <Avatar index={avatar} size={56} />
          </button>
        ))}
      </div>
      {me.kind !== 'full' && (
        <ActionForm
          submitLabel="Changer de pseudo"
          look="soft"
          done="Pseudo enregistré"
          send={(read) => api.account.update.mutate({ nickname: read('nickname') })}
        >
          <Input
            label="Pseudo"
            name="nickname"
            defaultValue={me.publicName}
            maxLength={24}
            hint="Les autres joueurs le voient."
          />
        </ActionForm>
      )}
    </Card>
  )
}

import { ofName } from '@champion/shared/text'
import { type ReactNode, useState } from 'react'
import { type Me, useMe, useProgress } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { PasswordInput } from '../../ui/account-fields.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'

/** Whether the form takes the progress. A free account's owner must first have given its password. */
export async function takesProgress(read: FieldReader): Promise<boolean> {
  if (read('ownerPassword'))
    await api.auth.checkPassword.mutate({ password: read('ownerPassword') })
  return read('takesProgress') !== ''
}

function Choice({ me, isLikely }: { me: Me; isLikely: boolean }): ReactNode {
  const { data: progress } = useProgress()
  const [isTicked, setTicked] = useState(isLikely && !me.handle)
  return (
    <>
      <div>
        <Checkbox
          name="takesProgress"
          checked={isTicked}
          onChange={({ target }) => setTicked(target.checked)}
          label={`Reprendre ma progression\u00a0: ${me.publicName}${progress ? `, ${progress.xp}\u00a0XP` : ''}`}
        />
        <small>
          Ce n’est pas la vôtre&nbsp;? Laissez la case vide : ce profil restera sur le téléphone.
        </small>
      </div>
      {isTicked && me.handle && (
        <PasswordInput
          label={`Mot de passe ${ofName(me.handle)}`}
          name="ownerPassword"
          autoComplete="off"
          hint="Cet identifiant et son code de secours ne serviront plus."
        />
      )}
    </>
  )
}

/** Names whose progress a form would take: on a shared phone, it may be a brother's. */
export function GuestProgressChoice({ isLikely }: { isLikely: boolean }): ReactNode {
  const me = useMe()
  return me && me.kind !== 'full' && <Choice me={me} isLikely={isLikely} />
}

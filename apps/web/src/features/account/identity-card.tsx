import { formatPhone } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import { ActionForm } from '../../api/form-button.tsx'
import type { Me } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { PhoneInput } from '../../ui/account-fields.tsx'
import { Checkbox, Input } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'

export function IdentityCard({ me }: { me: Me }): ReactNode {
  const save = (read: FieldReader): Promise<unknown> =>
    api.account.update.mutate({
      firstName: read('firstName'),
      lastName: read('lastName'),
      nickname: read('nickname').trim() || null,
      phone: read('phone').trim() || null,
      ...(me.hasTelegram && {
        wantsBotNews: read('news') !== '',
        wantsDailyReminder: read('reminder') !== '',
      }),
    })
  return (
    <Card title="Mes informations">
      <ActionForm submitLabel="Enregistrer" done="Informations enregistrées" send={save}>
        <Input label="Prénom" name="firstName" defaultValue={me.firstName} maxLength={60} />
        <Input
          label="Post-nom"
          name="lastName"
          defaultValue={me.lastName}
          maxLength={60}
          optional
        />
        <Input
          label="Pseudo (facultatif)"
          name="nickname"
          defaultValue={me.nickname ?? ''}
          maxLength={24}
          optional
          hint={`Au classement, vous êtes « ${me.publicName} ».`}
        />
        <PhoneInput defaultValue={formatPhone(me.phone ?? '')} optional />
        {me.hasTelegram && (
          <>
            <Checkbox
              name="news"
              defaultChecked={me.wantsBotNews}
              label="Recevoir les rappels du bot (les reçus de paiement ne se coupent pas)"
            />
            <Checkbox
              name="reminder"
              defaultChecked={me.wantsDailyReminder}
              label="Y compris un rappel du défi du jour"
            />
            {me.botUsername && (
              <small>
                Le bot ne peut vous écrire que si vous l’avez démarré :{' '}
                <a
                  href={`https://t.me/${me.botUsername}?start=profil`}
                  target="_blank"
                  rel="noreferrer"
                >
                  ouvrir la discussion
                </a>
                .
              </small>
            )}
          </>
        )}
      </ActionForm>
    </Card>
  )
}

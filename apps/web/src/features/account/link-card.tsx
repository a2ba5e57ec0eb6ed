import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { type Me, useSite } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { EmailInput, PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'

const ownCode = (read: FieldReader): { securityCode?: string } => ({
  securityCode: read('securityCode') || undefined,
})
const credentials = (read: FieldReader): { email: string; password: string } => ({
  email: read('email'),
  password: read('password'),
})

function FromWebsite({ me }: { me: Me }): ReactNode {
  const [url, setUrl] = useState<string>()
  return (
    <>
      <p>
        Reliez Telegram pour jouer depuis le bot avec le même portefeuille, et y recevoir vos reçus.
      </p>
      {url ? (
        <>
          <ButtonLink to={url}>Continuer dans Telegram</ButtonLink>
          <small>
            Ce lien est valable 15 minutes. Ne le donnez à personne : il ouvre votre portefeuille.
          </small>
        </>
      ) : (
        <FormButton
          label="Relier Telegram"
          submitLabel="Obtenir mon lien"
          done="Votre lien est prêt"
          send={async (read) => setUrl((await api.link.start.mutate(ownCode(read))).url)}
        >
          {me.hasSecurityCode && <SecurityCodeInput />}
        </FormButton>
      )}
    </>
  )
}

function FromTelegram({ me }: { me: Me }): ReactNode {
  const codeField = me.hasSecurityCode && (
    <SecurityCodeInput label="Code de sécurité de ce compte Telegram" />
  )
  return (
    <>
      <p>Avec un e-mail et un mot de passe, vous retrouvez ce portefeuille sur le site.</p>
      <FormButton
        label="Ajouter un e-mail"
        submitLabel="Recevoir le lien de confirmation"
        done="Ouvrez le lien reçu par e-mail"
        send={(read) => api.link.addEmail.mutate({ ...credentials(read), ...ownCode(read) })}
      >
        <EmailInput />
        <PasswordInput isNew />
        {codeField}
      </FormButton>
      <FormButton
        label="J’ai déjà un compte sur le site"
        submitLabel="Réunir mes comptes"
        done="Vos comptes sont réunis"
        send={(read) =>
          api.link.webAccount.mutate({
            ...credentials(read),
            ...ownCode(read),
            webSecurityCode: read('webSecurityCode') || undefined,
          })
        }
      >
        <p>
          Les soldes, l’historique et les achats des deux comptes seront réunis, définitivement.
        </p>
        <EmailInput />
        <PasswordInput />
        <SecurityCodeInput
          label="Code de sécurité du compte du site"
          name="webSecurityCode"
          optional
        />
        {codeField}
      </FormButton>
    </>
  )
}

export function LinkCard({ me }: { me: Me }): ReactNode {
  const { hasBot } = useSite()
  if (!hasBot || me.isAdmin) return null
  return (
    <Card title="Site et Telegram">
      {!me.hasTelegram ? (
        <FromWebsite me={me} />
      ) : !me.email ? (
        <FromTelegram me={me} />
      ) : (
        <Notice tone="good">Votre compte est relié à Telegram.</Notice>
      )}
    </Card>
  )
}

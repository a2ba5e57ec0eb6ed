import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { endSession } from '../../api/session.ts'
import { type Me, useSite } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { EmailInput, PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { JoinWebAccount } from './join-web-account.tsx'

const ownCode = (read: FieldReader): { securityCode?: string } => ({
  securityCode: read('securityCode') || undefined,
})

const JOIN = 'J’ai déjà un compte sur le site'
const UNLINKED = {
  title: 'Telegram n’est plus relié',
  text: 'Retrouvez votre portefeuille sur le site, avec votre mot de passe.',
}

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
            Dans Telegram, vous verrez les deux comptes et leurs soldes avant de les réunir.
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
        done="Demande enregistrée : surveillez votre boîte e-mail"
        send={(read) =>
          api.link.addEmail.mutate({
            email: read('email'),
            password: read('password'),
            ...ownCode(read),
          })
        }
      >
        <EmailInput />
        <PasswordInput isNew />
        {codeField}
      </FormButton>
      <DialogButton label={JOIN} title={JOIN} look="soft" small>
        {(close) => <JoinWebAccount close={close}>{codeField}</JoinWebAccount>}
      </DialogButton>
    </>
  )
}

function Linked(): ReactNode {
  const { isTelegram } = useHost()
  return (
    <>
      <Notice tone="good">Votre compte est relié à Telegram.</Notice>
      <FormButton
        label="Délier Telegram"
        submitLabel="Délier"
        done={UNLINKED.title}
        send={(read) => api.link.unlinkTelegram.mutate({ password: read('password') })}
        onDone={() => isTelegram && endSession(UNLINKED)}
      >
        <p>
          Ce compte ne s’ouvrira plus depuis Telegram. Votre solde, votre historique et vos achats
          restent sur le site, avec votre mot de passe. Le compte Telegram repartira avec un
          portefeuille vide, sans essais gratuits.
        </p>
        <PasswordInput />
      </FormButton>
    </>
  )
}

export function LinkCard({ me }: { me: Me }): ReactNode {
  const { hasBot } = useSite()
  const { isTelegram } = useHost()
  if (!hasBot || me.isAdmin) return null
  return (
    <Card title="Site et Telegram">
      {!me.hasTelegram ? (
        <FromWebsite me={me} />
      ) : (
        <>
          {(me.email || me.hasPassword) && <Linked />}
          {!me.email && isTelegram && <FromTelegram me={me} />}
        </>
      )}
    </Card>
  )
}

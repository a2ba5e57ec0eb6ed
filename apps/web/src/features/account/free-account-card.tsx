import { ofName } from '@champion/shared/text'
import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { type Me, useSite } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { PasswordInput } from '../../ui/account-fields.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'

function TelegramLink({ me }: { me: Me }): ReactNode {
  const [url, setUrl] = useState<string>()
  async function start(read: FieldReader): Promise<void> {
    if (me.handle) await api.auth.checkPassword.mutate({ password: read('password') })
    setUrl((await api.link.start.mutate({})).url)
  }
  if (url) return <ButtonLink to={url}>Continuer dans Telegram</ButtonLink>
  return (
    <FormButton
      label="Avec Telegram"
      submitLabel="Obtenir mon lien"
      done="Votre lien est prêt, pour 15 minutes"
      send={start}
    >
      <p>
        La progression {ofName(me.publicName)} passera dans le compte Telegram qui ouvrira le lien.
        Ce profil sera fermé, et vous jouerez ensuite là-bas.
      </p>
      {me.handle && <PasswordInput />}
    </FormButton>
  )
}

/** The ways up from a guest or a free account. */
export function FreeAccountCard({ me }: { me: Me }): ReactNode {
  const { hasBot, proofNumber } = useSite()
  return (
    <>
      {me.kind === 'guest' && (
        <Card title="Ne perdez pas votre progression">
          <p>Elle n’est que sur ce téléphone, et s’efface après 90 jours sans jouer.</p>
          <ButtonLink to="/garder" look="gold">
            Garder ma progression
          </ButtonLink>
        </Card>
      )}
      <Card title="Passer à un compte complet">
        <p>
          Il ouvre le quiz chronométré, les formations et les livres. Votre progression vous suit.
        </p>
        <ButtonLink to="/register" look="soft" small>
          Avec un e-mail
        </ButtonLink>
        {(hasBot || proofNumber) && (
          <ButtonLink to="/register?par=numero" look="soft" small>
            Avec mon numéro
          </ButtonLink>
        )}
        {hasBot && <TelegramLink me={me} />}
      </Card>
    </>
  )
}

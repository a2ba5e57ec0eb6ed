import { ROLE_DUTIES } from '@champion/shared/roles'
import type { ReactNode } from 'react'
import { formState, isTransient } from '../../api/errors.ts'
import { onceLoaded } from '../../api/query-client.ts'
import { QueryState } from '../../api/query-state.tsx'
import { beginSession, stepAside } from '../../api/session.ts'
import { type Outputs, trpc } from '../../api/trpc.ts'
import { PasswordInput } from '../../ui/account-fields.tsx'
import { Button } from '../../ui/button.tsx'
import { copyText } from '../../ui/copy.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Link, navigate } from '../../ui/navigation.tsx'
import { TypedText } from '../../ui/prose.tsx'

type Invitation = Outputs['invitation']['read']

function OneTimeCodeSetup({ secret, uri }: NonNullable<Invitation['oneTimeCodes']>): ReactNode {
  return (
    <>
      <p>
        Chaque connexion demande aussi un code, que donne une application d’authentification (Google
        Authenticator, par exemple). <a href={uri}>Ajoutez-y ce compte</a>, ou collez-y cette clé :
      </p>
      <TypedText>{secret.replace(/.{4}/g, '$& ')}</TypedText>
      <Button look="soft" small onClick={() => void copyText(secret, 'Clé copiée')}>
        Copier la clé
      </Button>
      <Input
        label="Code à usage unique"
        name="code"
        inputMode="numeric"
        autoComplete="one-time-code"
        hint="Les 6 chiffres que l’application affiche."
      />
    </>
  )
}

export function InvitationForm({ token }: { token: string }): ReactNode {
  // Not asked again: an acceptance whose reply is lost has used the link, and its retry succeeds.
  const invitation = trpc.invitation.read.useQuery({ token }, { staleTime: onceLoaded })
  const accept = trpc.invitation.accept.useMutation({
    onSuccess({ token: signIn, userId }) {
      stepAside()
      beginSession({ token: signIn, owner: userId }, { remember: true })
      navigate('/admin', { replace: true })
    },
  })
  if (invitation.error && !isTransient(invitation.error)) {
    return (
      <Notice tone="warn">
        Ce lien a expiré ou a déjà servi. Si vous avez déjà choisi votre mot de passe,{' '}
        <Link to="/login">connectez-vous</Link>. Sinon, demandez-en un autre au propriétaire.
      </Notice>
    )
  }
  return (
    <QueryState query={invitation}>
      {({ email, role, hasPlayerAccount, oneTimeCodes }) => (
        <Form
          {...formState(accept)}
          draft={false}
          submitLabel="Rejoindre l’équipe"
          onSubmit={(read) =>
            accept.mutate({ token, password: read('password'), code: read('code') || undefined })
          }
        >
          <p>
            Vous gérerez {ROLE_DUTIES[role]}, en vous connectant avec <strong>{email}</strong>.
          </p>
          {hasPlayerAccount && (
            <Notice tone="warn">
              Cette adresse a déjà un compte de joueur. Il gardera son solde et prendra ce mot de
              passe, mais ne pourra plus jouer pour de l’argent.
            </Notice>
          )}
          <PasswordInput isNew />
          {oneTimeCodes && <OneTimeCodeSetup {...oneTimeCodes} />}
        </Form>
      )}
    </QueryState>
  )
}

import { type ReactNode, useEffect } from 'react'
import { formState } from '../../api/errors.ts'
import { ActionForm } from '../../api/form-button.tsx'
import type { Me } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'

const LABEL = 'Code de sécurité oublié'
const HOLD = <p>Par précaution, vos retraits seront suspendus pendant 24 heures.</p>
const NEW_CODE = <SecurityCodeInput label="Nouveau code" name="newCode" />

function WithPassword({ close }: { close: () => void }): ReactNode {
  return (
    <ActionForm
      submitLabel="Réinitialiser mon code"
      done="Code réinitialisé"
      onDone={close}
      send={(read) =>
        api.account.resetSecurityCode.mutate({
          password: read('password'),
          newCode: read('newCode'),
        })
      }
    >
      {HOLD}
      <PasswordInput />
      {NEW_CODE}
    </ActionForm>
  )
}

function InBot(): ReactNode {
  const host = useHost()
  const request = trpc.account.resetSecurityCodeInBot.useMutation()
  useEffect(() => host.askToMessage(), [host])
  if (request.data?.url) {
    return (
      <>
        <Notice>
          Votre code n’a pas encore changé. Ouvrez la discussion avec le bot, touchez
          «&nbsp;Démarrer&nbsp;» s’il le propose, puis confirmez. Vous avez 15&nbsp;minutes.
        </Notice>
        <ButtonLink to={request.data.url}>Ouvrir la discussion avec le bot</ButtonLink>
      </>
    )
  }
  return (
    <Form
      {...formState(request)}
      submitLabel="Réinitialiser mon code"
      onSubmit={(read) => request.mutate({ newCode: read('newCode') })}
    >
      {HOLD}
      {NEW_CODE}
      {request.isSuccess && (
        <Notice tone="warn">
          Le bot est injoignable pour le moment : votre code n’a pas changé. Réessayez plus tard.
        </Notice>
      )}
    </Form>
  )
}

export function ResetCodeButton({ me }: { me: Me }): ReactNode {
  return (
    <DialogButton label={LABEL} title={LABEL} look="soft" small>
      {(close) => (me.email || me.hasPassword ? <WithPassword close={close} /> : <InBot />)}
    </DialogButton>
  )
}

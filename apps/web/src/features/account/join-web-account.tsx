import { type ReactNode, useState } from 'react'
import { formState } from '../../api/errors.ts'
import { api, type Inputs, trpc } from '../../api/trpc.ts'
import { EmailInput, PasswordInput, SecurityCodeInput } from '../../ui/account-fields.tsx'
import { Button } from '../../ui/button.tsx'
import { Form } from '../../ui/form.tsx'
import type { Children } from '../../ui/layout.tsx'
import { MergeForm, type MergePreview } from './merge-form.tsx'

interface Proved {
  proofs: Inputs['link']['webAccount']
  accounts: MergePreview
}

/** From Telegram: proves both accounts, then names them. `children` asks for this one's code. */
export function JoinWebAccount({ children, close }: Children & { close: () => void }): ReactNode {
  const [proved, setProved] = useState<Proved>()
  const preview = trpc.link.previewWebAccount.useMutation({
    onSuccess: (accounts, proofs) => setProved({ accounts, proofs }),
  })
  if (proved) {
    return (
      <>
        <MergeForm
          accounts={proved.accounts}
          send={() => api.link.webAccount.mutate(proved.proofs)}
          onDone={close}
        />
        <Button look="plain" onClick={close}>
          Annuler
        </Button>
      </>
    )
  }
  return (
    <Form
      {...formState(preview)}
      submitLabel="Continuer"
      onSubmit={(read) =>
        preview.mutate({
          email: read('email'),
          password: read('password'),
          securityCode: read('securityCode') || undefined,
          webSecurityCode: read('webSecurityCode') || undefined,
        })
      }
    >
      <p>Vous verrez les deux comptes et leurs soldes avant de les réunir.</p>
      <EmailInput />
      <PasswordInput />
      <SecurityCodeInput
        label="Code de sécurité du compte du site"
        name="webSecurityCode"
        optional
      />
      {children}
    </Form>
  )
}

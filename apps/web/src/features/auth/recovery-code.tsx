import { parsePhone } from '@champion/shared/phone'
import { type ReactNode, useEffect, useState } from 'react'
import { formState } from '../../api/errors.ts'
import { beginSession, stepAside } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { HandleInput, PasswordInput } from '../../ui/account-fields.tsx'
import { Button } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { createStore } from '../../ui/store.ts'
import styles from './people.module.css'

interface ShownCode {
  /** A handle or a number. */
  handle: string
  recoveryCode: string
}

/** Shown once: the server keeps only its hash. */
export function RecoveryCodeCard({ handle, recoveryCode }: ShownCode): ReactNode {
  return (
    <Card centered title="Notez votre code de secours">
      <p>
        Écrivez-le dans un cahier, avec votre {parsePhone(handle) ? 'numéro' : 'identifiant'}{' '}
        <strong>{handle}</strong>. Lui seul rouvre votre compte si vous oubliez le mot de passe.
      </p>
      <p className={styles.code}>{recoveryCode}</p>
      <Button look="gold" onClick={() => navigate('/', { replace: true })}>
        Je l’ai noté
      </Button>
    </Card>
  )
}

/** A new person starts from fresh screens, so the code waits here for its own. */
const recovered = createStore<ShownCode | null>(null)
export const showCodeToNewPerson = (shown: ShownCode): void => recovered.set(shown)

export function useCodeForNewPerson(): ShownCode | null {
  const [shown] = useState(recovered.get)
  useEffect(() => recovered.set(null), [])
  return shown
}

export function RecoverForm(): ReactNode {
  const shown = useCodeForNewPerson()
  const recover = trpc.auth.recover.useMutation({
    onSuccess({ token, userId, isFree, recoveryCode }, { handle }) {
      stepAside()
      showCodeToNewPerson({ handle, recoveryCode })
      beginSession({ token, owner: userId, isFree }, { remember: true })
    },
  })
  if (shown) {
    return (
      <>
        <Notice tone="good">
          Votre mot de passe est changé. L’ancien code de secours ne sert plus.
        </Notice>
        <RecoveryCodeCard {...shown} />
      </>
    )
  }
  return (
    <Card>
      <Form
        {...formState(recover)}
        draft={false}
        submitLabel="Changer mon mot de passe"
        onSubmit={(read) =>
          recover.mutate({
            handle: read('handle'),
            recoveryCode: read('recoveryCode'),
            password: read('password'),
          })
        }
      >
        <HandleInput label="Identifiant ou numéro" />
        <Input
          label="Code de secours"
          name="recoveryCode"
          autoComplete="off"
          autoCapitalize="characters"
          placeholder="ABCD-EFGH-JKMN"
          maxLength={40}
        />
        <PasswordInput label="Nouveau mot de passe" isNew />
      </Form>
    </Card>
  )
}

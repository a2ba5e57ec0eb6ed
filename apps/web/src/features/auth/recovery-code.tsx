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

/** Shown once: the server keeps only its hash. */
export function RecoveryCodeCard({
  handle,
  recoveryCode,
}: {
  handle: string
  recoveryCode: string
}): ReactNode {
  return (
    <Card centered title="Notez votre code de secours">
      <p>
        Écrivez-le dans un cahier, avec votre identifiant <strong>{handle}</strong>. Lui seul rouvre
        votre compte si vous oubliez le mot de passe.
      </p>
      <p className={styles.code}>{recoveryCode}</p>
      <Button look="gold" onClick={() => navigate('/', { replace: true })}>
        Je l’ai noté
      </Button>
    </Card>
  )
}

/** A new person starts from fresh screens, so the code waits here for its own. */
const recovered = createStore<{ handle: string; recoveryCode: string } | null>(null)

export function RecoverForm(): ReactNode {
  const [shown] = useState(recovered.get)
  useEffect(() => recovered.set(null), [])
  const recover = trpc.auth.recover.useMutation({
    onSuccess({ token, userId, recoveryCode }, { handle }) {
      stepAside()
      recovered.set({ handle, recoveryCode })
      beginSession({ token, owner: userId, isFree: true }, { remember: true })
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
        <HandleInput />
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

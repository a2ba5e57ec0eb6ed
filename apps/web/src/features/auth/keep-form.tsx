import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { type Me, useProgress } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { HandleInput, PasswordInput } from '../../ui/account-fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'
import { Link, Navigate } from '../../ui/navigation.tsx'
import { RecoveryCodeCard } from './recovery-code.tsx'

/** For a guest. A free account gets a new recovery code here, as after a reload that hid the first. */
export function KeepForm({ me }: { me: Me }): ReactNode {
  const { data: progress } = useProgress()
  const keep = trpc.auth.keep.useMutation()
  if (keep.data)
    return (
      <RecoveryCodeCard
        handle={me.handle ?? keep.variables.handle}
        recoveryCode={keep.data.recoveryCode}
      />
    )
  if (me.kind === 'full' && !me.handle) return <Navigate to="/profil" />
  return (
    <Card>
      <Form
        {...formState(keep)}
        submitLabel={me.handle ? 'Obtenir un nouveau code de secours' : 'Garder ma progression'}
        onSubmit={(read) =>
          keep.mutate({ handle: me.handle ?? read('handle'), password: read('password') })
        }
      >
        {me.handle ? (
          <>
            <p>
              Votre progression est gardée sous l’identifiant <strong>{me.handle}</strong>. Si vous
              n’avez pas noté votre code de secours, obtenez-en un nouveau : l’ancien ne servira
              plus.
            </p>
            <PasswordInput />
          </>
        ) : (
          <>
            <p>
              La progression de <strong>{me.publicName}</strong>
              {progress && ` (${progress.xp} XP)`} n’est que sur ce téléphone. Gardez-la pour la
              retrouver partout. Ce n’est pas la vôtre ?{' '}
              <Link to="/qui-joue">Repartez de zéro</Link>.
            </p>
            <HandleInput
              minLength={3}
              hint="Les autres joueurs le verront : évitez votre nom complet."
            />
            <PasswordInput isNew />
          </>
        )}
      </Form>
    </Card>
  )
}

import { Flag } from 'lucide-react'
import type { ReactNode } from 'react'
import { DialogButton } from '../ui/dialog-button.tsx'
import { ActionForm } from './form-button.tsx'
import { useIsPlayer } from './session.ts'
import { api, type Inputs } from './trpc.ts'

export function ReportName({
  name,
  subject,
}: {
  name: string
  subject: Inputs['names']['report']
}): ReactNode {
  return (
    useIsPlayer() && (
      <DialogButton
        title="Signaler ce nom"
        look="plain"
        small
        label={
          <>
            <Flag />
            <span className="visually-hidden">Signaler le nom {name}</span>
          </>
        }
      >
        {(close) => (
          <ActionForm
            submitLabel="Signaler"
            done="Merci, nous allons vérifier"
            onDone={close}
            send={() => api.names.report.mutate(subject)}
          >
            <p>
              « {name} » est une insulte, ou se fait passer pour quelqu’un d’autre ? Les autres
              joueurs ne sauront pas qui l’a signalé.
            </p>
          </ActionForm>
        )}
      </DialogButton>
    )
  )
}

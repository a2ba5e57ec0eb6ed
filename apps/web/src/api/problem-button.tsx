import type { ReactNode } from 'react'
import { TextArea } from '../ui/fields.tsx'
import type { FieldReader } from '../ui/form.tsx'
import { navigate } from '../ui/navigation.tsx'
import { FormButton } from './form-button.tsx'
import { api, type Inputs } from './trpc.ts'

/** Opens a conversation with the deposit or withdrawal attached. */
export function ProblemButton({
  kind,
  id,
}: Omit<Inputs['contact']['aboutPayment'], 'message'>): ReactNode {
  async function send(read: FieldReader): Promise<void> {
    const thread = await api.contact.aboutPayment.mutate({ kind, id, message: read('message') })
    navigate(`/conversation/${thread.id}`)
  }
  return (
    <FormButton
      label={'Un problème\u00a0?'}
      look="plain"
      submitLabel="Envoyer à l’équipe"
      done="Message envoyé !"
      draft={`problem:${id}`}
      send={send}
    >
      <TextArea
        label={'Que s’est-il passé\u00a0?'}
        name="message"
        maxLength={3000}
        hint={`Ce ${kind === 'deposit' ? 'dépôt' : 'retrait'} est joint à votre message. N’écrivez jamais votre code.`}
      />
    </FormButton>
  )
}

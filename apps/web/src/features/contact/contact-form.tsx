import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { useMe, useSite } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { EmailInput } from '../../ui/account-fields.tsx'
import { Input, TextArea } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { useLocation } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'

export function ContactForm(): ReactNode {
  const { mode } = useSite()
  const needsNoEmail = useMe()?.email === null
  const suggested = useLocation().state as { message?: string } | null
  const send = trpc.contact.send.useMutation()

  function submit(read: FieldReader, form: HTMLFormElement): void {
    const onSuccess = (): void => {
      toast({ title: mode === 'demo' ? 'Message envoyé (simulation) !' : 'Message envoyé !' })
      form.reset()
    }
    send.mutate(
      { name: read('name'), email: read('email') || undefined, message: read('message') },
      { onSuccess },
    )
  }

  return (
    <Form
      {...formState(send)}
      submitLabel="Envoyer le message"
      busyLabel="Envoi en cours..."
      onSubmit={submit}
    >
      <Input label="Nom" name="name" autoComplete="name" maxLength={120} />
      <EmailInput
        {...(needsNoEmail && {
          optional: true,
          hint: 'Facultatif : la réponse arrive aussi dans vos messages.',
        })}
      />
      <TextArea label="Message" name="message" maxLength={3000} defaultValue={suggested?.message} />
    </Form>
  )
}

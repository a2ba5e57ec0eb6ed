import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { trpc } from '../../api/trpc.ts'
import { EmailInput } from '../../ui/account-fields.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'

interface MailRequestFormProps {
  procedure: 'resendConfirmation' | 'requestPasswordReset'
  submitLabel: string
  email?: string
}

export function MailRequestForm({
  procedure,
  submitLabel,
  email,
}: MailRequestFormProps): ReactNode {
  const request = trpc.auth[procedure].useMutation()
  return (
    <Form
      {...formState(request)}
      submitLabel={submitLabel}
      onSubmit={(read) => request.mutate({ email: read('email') })}
    >
      <EmailInput defaultValue={email} />
      {request.isSuccess && (
        <Notice tone="good">
          Si cette adresse est inscrite, un e-mail vient de partir. Pensez à regarder dans les
          indésirables.
        </Notice>
      )}
    </Form>
  )
}

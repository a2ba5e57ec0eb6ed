import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { trpc } from '../../api/trpc.ts'
import { EmailInput } from '../../ui/account-fields.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Form } from '../../ui/form.tsx'
import { Link } from '../../ui/navigation.tsx'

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
        <Notice>
          Demande enregistrée. Si cette adresse est inscrite, un e-mail va lui être envoyé. S’il
          n’arrive pas, regardez dans les indésirables, puis{' '}
          {procedure === 'resendConfirmation' && (
            <>
              <Link to="/register">recommencez l’inscription</Link> ou{' '}
            </>
          )}
          <Link to="/contact">contactez-nous</Link>.
        </Notice>
      )}
    </Form>
  )
}

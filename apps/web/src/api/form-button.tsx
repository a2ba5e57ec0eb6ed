import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import type { Look } from '../ui/button.tsx'
import { DialogButton } from '../ui/dialog-button.tsx'
import { type FieldReader, Form } from '../ui/form.tsx'
import type { Children } from '../ui/layout.tsx'
import { toast } from '../ui/toast.tsx'
import { formState } from './errors.ts'

interface ActionFormProps extends Partial<Children>, Pick<Look, 'look'> {
  submitLabel: string
  send: (read: FieldReader) => Promise<unknown>
  /** The toast that confirms it. */
  done: string
  onDone?: () => void
  /** As on `Form`. */
  draft?: string | false
}

/** A form that sends one request, and shows its progress, refusal or success. */
export function ActionForm({ send, done, onDone, ...form }: ActionFormProps): ReactNode {
  const action = useMutation({
    mutationFn: send,
    onSuccess() {
      toast({ title: done })
      onDone?.()
    },
  })
  return <Form {...form} {...formState(action)} onSubmit={(read) => action.mutate(read)} />
}

/** The same, in a dialog behind a button. */
export function FormButton({
  label,
  title = label,
  look = 'soft',
  small = true,
  onDone,
  ...form
}: ActionFormProps & Look & { label: string; title?: string }): ReactNode {
  return (
    <DialogButton label={label} title={title} look={look} small={small}>
      {(close) => (
        <ActionForm
          {...form}
          look={look === 'danger' ? 'danger' : 'primary'}
          onDone={() => {
            close()
            onDone?.()
          }}
        />
      )}
    </DialogButton>
  )
}

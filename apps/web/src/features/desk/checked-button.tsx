import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { formState } from '../../api/errors.ts'
import type { Look } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Checkbox } from '../../ui/fields.tsx'
import { type FieldReader, Form } from '../../ui/form.tsx'
import { type Children, Stack } from '../../ui/layout.tsx'
import { toast } from '../../ui/toast.tsx'
import { Flags } from './flags.tsx'

export interface Plan {
  /** If there is any, nothing is sent until the admin has ticked a box under them. */
  warnings: string[]
  send: () => Promise<unknown>
}

interface CheckedFormProps extends Children {
  submitLabel: string
  /** The toast that confirms it. */
  done: string
  /** Called at each press, so that a warning is never older than the press. */
  plan: (read: FieldReader) => Plan | Promise<Plan>
}

function CheckedForm({
  plan,
  done,
  onDone,
  children,
  ...form
}: CheckedFormProps & { onDone: () => void }): ReactNode {
  const [shown, setShown] = useState<string[]>([])
  const action = useMutation({
    async mutationFn(read: FieldReader) {
      const { warnings, send } = await plan(read)
      const isConfirmed = read('confirmed') !== '' && warnings.join() === shown.join()
      if (warnings.length > 0 && !isConfirmed) return setShown(warnings)
      await send()
      toast({ title: done })
      onDone()
    },
  })
  return (
    <Form {...form} {...formState(action)} onSubmit={(read) => action.mutate(read)}>
      <div onChange={() => setShown([])}>
        <Stack>{children}</Stack>
      </div>
      {shown.length > 0 && (
        <div role="alert" key={shown.join()}>
          <Stack>
            <Flags flags={shown} />
            <Checkbox name="confirmed" required label="J’ai vérifié, et je confirme" />
          </Stack>
        </div>
      )}
    </Form>
  )
}

/** A dialog that moves money, and first shows what deserves a second look. */
export function CheckedButton({
  label,
  title = label,
  look = 'soft',
  ...form
}: CheckedFormProps & Pick<Look, 'look'> & { label: string; title?: string }): ReactNode {
  return (
    <DialogButton label={label} title={title} look={look} small>
      {(close) => <CheckedForm {...form} onDone={close} />}
    </DialogButton>
  )
}

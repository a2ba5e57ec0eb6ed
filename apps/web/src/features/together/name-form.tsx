import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { personSlot } from '../../api/people.ts'
import { forSamePerson } from '../../api/session.ts'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { listedPlayer } from './who-is-here.tsx'

interface NameFormProps {
  label: string
  hint: string
  known: string | null
  submitLabel: string
  join: (name: string) => Promise<unknown>
}

/** The way into a room or a class. A visitor becomes a guest there. */
export function NameForm({ label, hint, known, submitLabel, join }: NameFormProps): ReactNode {
  const joining = useMutation({
    async mutationFn(name: string) {
      await ensureGuest()
      await forSamePerson(join(name))
      const person = listedPlayer()
      if (person) personSlot(person.id).write({ knownAs: name.trim(), ...person })
    },
  })
  return (
    <Form
      submitLabel={submitLabel}
      look="gold"
      draft={false}
      {...formState(joining)}
      onSubmit={(read) => joining.mutate(read('name'))}
    >
      <Input
        label={label}
        name="name"
        hint={hint}
        maxLength={40}
        autoComplete="off"
        defaultValue={known ?? ''}
      />
    </Form>
  )
}

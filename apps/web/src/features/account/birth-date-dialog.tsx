import { type ReactNode, useState } from 'react'
import { formState } from '../../api/errors.ts'
import { useSite } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { type Closable, Dialog } from '../../ui/dialog.tsx'
import { Input } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'

const inWords = (day: string): string =>
  new Date(day).toLocaleDateString('fr-FR', { dateStyle: 'long', timeZone: 'UTC' })

export function BirthDateDialog({
  onClose,
  onDeclared,
}: Closable & { onDeclared: () => void }): ReactNode {
  const { minimumAge } = useSite()
  const [birthDate, setBirthDate] = useState('')
  const declare = trpc.account.declareBirthDate.useMutation()
  return (
    <Dialog title="Votre date de naissance" onClose={onClose}>
      <p>
        Il faut avoir {minimumAge} ans pour miser de l’argent. Votre date de naissance n’est
        demandée qu’une fois, et vous ne pourrez plus la modifier vous-même.
      </p>
      <Form
        {...formState(declare)}
        submitLabel="Enregistrer et continuer"
        onSubmit={() => declare.mutate({ birthDate }, { onSuccess: onDeclared })}
      >
        <Input
          label="Date de naissance"
          name="birthDate"
          type="date"
          min="1900-01-01"
          max="2100-01-01"
          autoComplete="bday"
          value={birthDate}
          onChange={({ target }) => setBirthDate(target.value)}
          hint={birthDate && `Le ${inWords(birthDate)}.`}
        />
      </Form>
    </Dialog>
  )
}

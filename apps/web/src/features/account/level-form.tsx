import { SCHOOL_LEVELS, SCHOOL_OPTIONS } from '@champion/shared/schooling'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { ActionForm } from '../../api/form-button.tsx'
import { type Me, useMe } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { choicesOf, Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { Card } from '../../ui/layout.tsx'

export function LevelForm({ me }: { me: Me }): ReactNode {
  const save = (read: FieldReader): Promise<unknown> =>
    api.account.update.mutate({
      schoolLevel: SCHOOL_LEVELS.find((name) => name === read('level')) ?? null,
      schoolOption: SCHOOL_OPTIONS.find((name) => name === read('option')) ?? null,
      wasAskedLevel: true,
    })
  return (
    <ActionForm submitLabel="Adapter mes matières" done="Vos matières sont adaptées" send={save}>
      <Select
        label="Classe"
        name="level"
        defaultValue={me.schoolLevel ?? ''}
        options={choicesOf(SCHOOL_LEVELS, 'Non précisée')}
      />
      <Select
        label="Option"
        name="option"
        defaultValue={me.schoolOption ?? ''}
        options={choicesOf(SCHOOL_OPTIONS, 'Aucune')}
      />
    </ActionForm>
  )
}

/** Asked once. It stays in the profile's settings. */
export function LevelPrompt(): ReactNode {
  const me = useMe()
  const skip = trpc.account.update.useMutation({ onError: (error) => toastError(error) })
  if (!me || me.wasAskedLevel) return null
  return (
    <Card title="Votre classe, pour mieux choisir">
      <LevelForm me={me} />
      <Button
        look="plain"
        small
        disabled={skip.isPending}
        onClick={() => skip.mutate({ wasAskedLevel: true })}
      >
        Passer
      </Button>
    </Card>
  )
}

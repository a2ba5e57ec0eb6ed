import { MINUTE } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { requestKeyOf } from '../../api/request-key.ts'
import { useSite } from '../../api/site.ts'
import { api } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Input, Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'

function schedule(read: FieldReader): Promise<unknown> {
  // Typed in Kinshasa time, wherever the admin is.
  const start = Date.parse(`${read('startsAt')}+01:00`)
  return api.admin.contests.create.mutate({
    requestId: requestKeyOf('admin.contests.create'),
    startsAt: new Date(start).toISOString(),
    endsAt: new Date(start + Number(read('minutes')) * MINUTE).toISOString(),
    fee: read('fee'),
    ...(read('rule') === 'pot'
      ? { potPercent: Number(read('potPercent')), potMinimum: read('potMinimum') || 0 }
      : { prize: read('prize') }),
    seats: Number(read('seats')),
  })
}

const RULES: [string, string][] = [
  ['prize', 'Un gain fixe par sans-faute'],
  ['pot', 'Une cagnotte pour les meilleurs scores'],
]

function WinningsFields(): ReactNode {
  const { contestPrize, contestPotPercent, contestPotMinimum } = useSite()
  const [rule, setRule] = useState(contestPotPercent === null ? 'prize' : 'pot')
  return (
    <>
      <Select
        label="Gains"
        name="rule"
        options={RULES}
        value={rule}
        onChange={({ target }) => setRule(target.value)}
      />
      {rule === 'pot' ? (
        <>
          <Input
            label="Part des inscriptions (%)"
            name="potPercent"
            type="number"
            min={1}
            max={100}
            defaultValue={contestPotPercent ?? 80}
          />
          <AmountInput
            label="Cagnotte minimale"
            name="potMinimum"
            optional
            hint="Vous complétez jusqu’à cette somme."
            defaultValue={contestPotMinimum}
          />
        </>
      ) : (
        <AmountInput label="Gain par sans-faute" name="prize" defaultValue={contestPrize} />
      )}
    </>
  )
}

export function ScheduleButton(): ReactNode {
  const { contestFee, contestSeats, contestWindowMinutes } = useSite()
  return (
    <FormButton
      label="Programmer un concours spécial"
      look="primary"
      submitLabel="Programmer"
      done="Concours programmé"
      send={schedule}
    >
      <Input
        label="Début (heure de Kinshasa)"
        name="startsAt"
        type="datetime-local"
        max="2100-01-01T00:00"
        hint="Les inscriptions ouvrent tout de suite, jusqu’au début."
      />
      <Input
        label="Minutes pour commencer"
        name="minutes"
        type="number"
        min={1}
        max={1440}
        defaultValue={contestWindowMinutes}
      />
      <AmountInput label="Inscription" name="fee" defaultValue={contestFee} />
      <WinningsFields />
      <Input label="Places" name="seats" type="number" min={1} defaultValue={contestSeats} />
    </FormButton>
  )
}

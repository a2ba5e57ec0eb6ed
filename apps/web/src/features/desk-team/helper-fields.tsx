import {
  DEFAULT_DAILY_CAP,
  HELPER_ROLES,
  type HelperRole,
  ROLE_DUTIES,
  ROLE_NAMES,
} from '@champion/shared/roles'
import { type ReactNode, useState } from 'react'
import type { Inputs, Outputs } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Input, Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'

export type Helper = Outputs['admin']['team']['list']['helpers'][number]

const ROLE_CHOICES = HELPER_ROLES.map((role): [string, string] => [role, ROLE_NAMES[role]])

const toRole = (value: string): HelperRole => (value === 'editor' ? 'editor' : 'cashier')

export function readTerms(read: FieldReader): Omit<Inputs['admin']['team']['update'], 'id'> {
  return {
    name: read('name'),
    role: toRole(read('role')),
    telegramId: read('telegramId').trim() || null,
    dailyCap: read('dailyCap') || undefined,
  }
}

export function HelperFields({ helper }: { helper?: Helper }): ReactNode {
  const [role, setRole] = useState<HelperRole>(helper?.role ?? 'cashier')
  return (
    <>
      <Input
        label="Nom"
        name="name"
        maxLength={60}
        autoComplete="off"
        defaultValue={helper?.name}
      />
      <Select
        label="Rôle"
        name="role"
        options={ROLE_CHOICES}
        hint={`Cette personne ne verra que ${ROLE_DUTIES[role]}.`}
        value={role}
        onChange={({ target }) => setRole(toRole(target.value))}
      />
      {role === 'cashier' && (
        <AmountInput
          label="Plafond par jour"
          name="dailyCap"
          hint="Dépôts crédités et retraits pris en charge, additionnés."
          defaultValue={helper?.dailyCap ?? DEFAULT_DAILY_CAP}
        />
      )}
      <Input
        label="Identifiant Telegram (facultatif)"
        name="telegramId"
        optional
        inputMode="numeric"
        autoComplete="off"
        hint="Le nombre que le bot lui donne en réponse à /id. Ce compte Telegram ne jouera plus pour de l’argent."
        defaultValue={helper?.telegramId ?? ''}
      />
    </>
  )
}

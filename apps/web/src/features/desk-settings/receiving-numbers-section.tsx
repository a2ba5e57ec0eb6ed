import { formatPhone, OPERATOR_NAMES, OPERATORS, parsePhone } from '@champion/shared/phone'
import type { ReactNode } from 'react'
import { Input } from '../../ui/fields.tsx'
import { Section } from '../desk/settings-section.tsx'
import { type Changes, orNull, type Values } from '../desk/setting-values.ts'

export function ReceivingNumbersSection({ values }: { values: Values }): ReactNode {
  return (
    <Section
      title="Numéros de réception"
      changes={(read) =>
        Object.fromEntries(
          OPERATORS.flatMap((name) => [
            [`${name}Number`, orNull(read(`${name}Number`), (text) => parsePhone(text) ?? text)],
            [`${name}Menu`, read(`${name}Menu`)],
          ]),
        ) as Changes
      }
    >
      <small>Un opérateur sans numéro est affiché comme indisponible.</small>
      {OPERATORS.flatMap((name) => [
        <Input
          key={name}
          label={`Numéro ${OPERATOR_NAMES[name]}`}
          name={`${name}Number`}
          type="tel"
          optional
          defaultValue={formatPhone(values[`${name}Number`] ?? '')}
        />,
        <Input
          key={`${name}Menu`}
          label={`Menu ${OPERATOR_NAMES[name]}`}
          name={`${name}Menu`}
          optional
          defaultValue={values[`${name}Menu`]}
        />,
      ])}
    </Section>
  )
}

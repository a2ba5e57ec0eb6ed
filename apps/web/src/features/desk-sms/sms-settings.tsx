import {
  formatPhone,
  type Operator,
  OPERATOR_NAMES,
  OPERATORS,
  parsePhone,
} from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api } from '../../api/trpc.ts'
import { PhoneInput } from '../../ui/account-fields.tsx'
import { AmountInput } from '../../ui/amount-input.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Input, Select } from '../../ui/fields.tsx'
import { Card, Grid } from '../../ui/layout.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { francs, orNull, type Values } from '../desk/setting-values.ts'
import { Section } from '../desk/settings-section.tsx'
import type { PhoneStatus } from './forwarded-sms.tsx'

function Senders({ status, values }: { status: PhoneStatus; values: Values }): ReactNode {
  const { smsSenders } = values
  const save = (operator: Operator, names: string[]): Promise<unknown> =>
    api.admin.settings.update.mutate({ smsSenders: { [operator]: names } })
  const adder = (label: string, name?: string): ReactNode => (
    <FormButton
      label={label}
      title="Ajouter un expéditeur"
      submitLabel="Ajouter"
      done="Expéditeur ajouté"
      send={(read) => {
        const operator = OPERATORS.find((each) => each === read('operator')) ?? 'mpesa'
        return save(operator, [...new Set([...smsSenders[operator], read('sender').trim()])])
      }}
    >
      <p>
        Ouvrez un vrai reçu sur le téléphone, et vérifiez que c’est bien le nom affiché au-dessus.
      </p>
      <Input
        label="Nom de l’expéditeur"
        name="sender"
        defaultValue={name}
        maxLength={40}
        autoComplete="off"
      />
      <Select
        label="Opérateur"
        name="operator"
        options={OPERATORS.map((each) => [each, OPERATOR_NAMES[each]])}
      />
    </FormButton>
  )
  return (
    <Card title="Expéditeurs">
      <small>Seuls leurs SMS sont gardés, pendant 90 jours.</small>
      <List>
        {OPERATORS.flatMap((operator) =>
          smsSenders[operator].map((name) => (
            <ListItem
              key={name}
              aside={
                <ActionButton
                  label="Retirer"
                  done="Expéditeur retiré"
                  send={() =>
                    save(
                      operator,
                      smsSenders[operator].filter((each) => each !== name),
                    )
                  }
                />
              }
            >
              <strong>{name}</strong>
              <small>{OPERATOR_NAMES[operator]}</small>
            </ListItem>
          )),
        )}
      </List>
      {adder('Ajouter un nom')}
      {status.strangers.length > 0 && <h3>Autres expéditeurs vus</h3>}
      <List>
        {status.strangers.map(({ name, count, seenAt }) => (
          <ListItem key={name} aside={name && adder('Choisir', name)}>
            <strong>{name || 'Numéros ordinaires'}</strong>
            <small>
              {count} SMS, le dernier le {formatDateTime(seenAt)}
            </small>
          </ListItem>
        ))}
      </List>
    </Card>
  )
}

export function SmsSettings({
  status,
  values,
}: {
  status: PhoneStatus
  values: Values
}): ReactNode {
  return (
    <Grid>
      <Senders status={status} values={values} />
      <Section
        title="Crédit automatique"
        changes={(read) => ({
          autoCreditMax: francs(read('autoCreditMax')),
          autoCreditDailyMax: francs(read('autoCreditDailyMax')),
          smsSilenceHours: Number(read('smsSilenceHours')),
          proofNumber: orNull(read('proofNumber'), (text) => parsePhone(text) ?? text),
        })}
      >
        <AmountInput
          label="Plafond par dépôt"
          name="autoCreditMax"
          defaultValue={values.autoCreditMax}
          hint="À zéro, rien n’est crédité sans vous."
        />
        <AmountInput
          label="Plafond par jour"
          name="autoCreditDailyMax"
          defaultValue={values.autoCreditDailyMax}
          hint="C’est le plus qu’une fraude puisse coûter en un jour."
        />
        <Input
          label="Heures de silence avant une alerte"
          name="smsSilenceHours"
          type="number"
          min={1}
          defaultValue={values.smsSilenceHours}
        />
        <PhoneInput
          label="Numéro qui reçoit les codes des joueurs"
          name="proofNumber"
          optional
          defaultValue={formatPhone(values.proofNumber ?? '')}
          hint="Une carte SIM de ce téléphone. Vide : votre premier numéro de réception."
        />
      </Section>
    </Grid>
  )
}

import { formatCdf } from '@champion/shared/money'
import { OPERATOR_NAMES } from '@champion/shared/phone'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import type { PhoneStatus } from './forwarded-sms.tsx'

function formatBalance(francs: number): string {
  const centimes = Math.round(francs * 100) % 100
  return formatCdf(Math.floor(francs)).replace(
    '\u00a0',
    centimes ? `,${String(centimes).padStart(2, '0')}\u00a0` : '\u00a0',
  )
}

export function Balances({ chains }: PhoneStatus): ReactNode {
  return (
    <Card title="Soldes connus">
      <small>
        Un reçu n’est crédité que si son nouveau solde suit celui-ci. Ne les dites à personne.
      </small>
      <List>
        {chains.map(({ operator, balance, movedAt, waiting }) => (
          <ListItem
            key={operator}
            aside={
              <FormButton
                label="Saisir"
                title={`Solde ${OPERATOR_NAMES[operator]}`}
                submitLabel="Enregistrer ce solde"
                done="Solde enregistré"
                send={(read) =>
                  api.admin.settings.update.mutate({ smsBalances: { [operator]: read('balance') } })
                }
              >
                <p>
                  Consultez-le dans le menu de l’opérateur. Ne le recopiez jamais d’un SMS en
                  attente : s’il est faux, il serait crédité.
                </p>
                <Input
                  label="Solde en francs, centimes compris"
                  name="balance"
                  inputMode="decimal"
                  autoComplete="off"
                  maxLength={30}
                />
              </FormButton>
            }
          >
            <strong>{OPERATOR_NAMES[operator]}</strong>
            <span>{balance === null ? 'Pas encore saisi' : formatBalance(balance)}</span>
            {movedAt && <small>{formatDateTime(movedAt)}</small>}
            {waiting > 0 && (
              <Row>
                <Badge tone="warn">{waiting} SMS en attente</Badge>
              </Row>
            )}
          </ListItem>
        ))}
      </List>
    </Card>
  )
}

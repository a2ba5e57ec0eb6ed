import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { toError } from '../../api/files.ts'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Input } from '../../ui/fields.tsx'
import { Actions } from '../../ui/layout.tsx'
import { Flags } from '../desk/flags.tsx'

export type Held = Outputs['admin']['oldSite']['held']['items'][number]

const REASON_HINT = 'Le joueur le recevra.'

/** Shows in the dialog why some were left, once the others are decided. */
async function throwRefusals(sent: Promise<{ reason: string }[]>): Promise<void> {
  const refused = await sent
  if (!refused[0]) return
  const message = `${countOf(refused.length, 'solde non traité', 'soldes non traités')}. ${refused[0].reason}`
  throw toError({ message, data: { appCode: 'ALREADY_SETTLED' } })
}

export function HoldActions({ holds }: { holds: Held[] }): ReactNode {
  const { accept, refuse, correct } = api.admin.oldSite
  const ids = holds.map(({ id }) => id)
  const single = holds.length === 1 ? holds[0] : undefined
  const total = formatFc(holds.reduce((sum, { held }) => sum + held, 0))
  const [largest] = [...holds].sort((a, b) => b.held - a.held)
  const whom = single?.name ?? countOf(holds.length, 'joueur')
  return (
    <Actions>
      <FormButton
        label="Accepter"
        submitLabel={`Accepter ${total}`}
        done="Décision enregistrée"
        send={() => throwRefusals(accept.mutate({ ids }))}
      >
        <p>
          {total} seront versés à {whom}, qui {single ? 'pourra' : 'pourront'} les retirer. C’est
          définitif.
        </p>
        {!single && largest && (
          <Flags
            flags={[
              `Le plus élevé : ${formatFc(largest.held)}, pour ${largest.name}. ${largest.holdReason}`,
            ]}
          />
        )}
      </FormButton>
      {single && (
        <FormButton
          label="Corriger"
          submitLabel="Verser ce montant"
          done="Décision enregistrée"
          send={(read) =>
            correct.mutate({ id: single.id, amount: read('amount'), reason: read('reason') })
          }
        >
          <AmountInput
            label="Montant à verser"
            name="amount"
            hint={`Pour ${whom}, sur les ${total} en vérification. Le reste est refusé, et c’est définitif.`}
          />
          <Input label="Motif" name="reason" maxLength={300} hint={REASON_HINT} />
        </FormButton>
      )}
      <FormButton
        label="Refuser"
        look="danger"
        submitLabel={`Refuser ${total}`}
        done="Décision enregistrée"
        send={(read) => throwRefusals(refuse.mutate({ ids, reason: read('reason') }))}
      >
        <p>
          {total} ne seront pas versés à {whom}. C’est définitif.
        </p>
        <Input label="Motif" name="reason" maxLength={300} hint={REASON_HINT} />
      </FormButton>
    </Actions>
  )
}

import { formatFc } from '@champion/shared/money'
import { formatPercent } from '@champion/shared/text'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { QueryState } from '../../api/query-state.tsx'
import { api, type Outputs, trpc } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Select } from '../../ui/fields.tsx'
import { Actions, Card } from '../../ui/layout.tsx'

type Limits = Outputs['limits']['get']

const PERIODS: [days: string, label: string][] = [
  ['1', '24 heures'],
  ['7', '7 jours'],
  ['30', '30 jours'],
  ['180', '6 mois'],
  ['365', '1 an'],
]

const winShare = ({ plays, wins }: Limits['mine']): string =>
  plays > 0 ? formatPercent(wins / plays) : '–'

function LimitsPanel({ limits }: { limits: Limits }): ReactNode {
  const {
    netSpending,
    spentToday,
    spendingLimit,
    nextSpendingLimit,
    nextSpendingLimitAt,
    excludedUntil,
  } = limits
  return (
    <>
      <Stats
        items={[
          [
            netSpending < 0 ? 'Gain net (gains moins mises)' : 'Dépense nette (mises moins gains)',
            formatFc(Math.abs(netSpending)),
          ],
          ['Misé aujourd’hui', formatFc(spentToday)],
          ['Vos parties gagnées', winShare(limits.mine)],
          ['Parties gagnées, tous joueurs', winShare(limits.everyone)],
        ]}
      />
      <p>
        {spendingLimit === null
          ? 'Vous n’avez pas de limite de mises.'
          : `Votre limite : ${formatFc(spendingLimit)} par jour.`}
      </p>
      {nextSpendingLimitAt && (
        <Notice>
          Le {formatDateTime(nextSpendingLimitAt)}, votre limite{' '}
          {nextSpendingLimit === null ? 'sera levée' : `passera à ${formatFc(nextSpendingLimit)}`}.
        </Notice>
      )}
      {excludedUntil && (
        <Notice tone="warn">
          Vous ne pouvez plus miser jusqu’au {formatDateTime(excludedUntil)}.
        </Notice>
      )}
      <Actions>
        <FormButton
          label="Limiter mes mises"
          submitLabel="Enregistrer"
          done="Limite enregistrée"
          send={(read) =>
            api.limits.setSpendingLimit.mutate({ limit: read('limit').trim() || null })
          }
        >
          <AmountInput
            label="Mises par jour, au plus"
            name="limit"
            optional
            defaultValue={spendingLimit}
            hint="Laissez vide pour ne pas avoir de limite."
          />
          <p>Une baisse s’applique tout de suite ; une hausse, après 24 heures.</p>
        </FormButton>
        <FormButton
          label="Faire une pause"
          submitLabel="Bloquer mes mises"
          done="Pause enregistrée"
          send={(read) => api.limits.excludeSelf.mutate({ days: Number(read('days')) })}
        >
          <Select label="Ne plus miser pendant" name="days" options={PERIODS} />
          <p>
            Cette pause ne pourra pas être raccourcie. Les essais gratuits, l’entraînement et les
            retraits restent possibles.
          </p>
        </FormButton>
      </Actions>
    </>
  )
}

export function LimitsCard(): ReactNode {
  return (
    <Card title="Garder le contrôle">
      <QueryState query={trpc.limits.get.useQuery()}>
        {(limits) => <LimitsPanel limits={limits} />}
      </QueryState>
    </Card>
  )
}

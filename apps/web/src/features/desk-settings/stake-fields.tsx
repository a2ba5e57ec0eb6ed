import { breakEvenAccuracy } from '@champion/shared/play'
import { formatPercent } from '@champion/shared/text'
import { type ReactNode, useState } from 'react'
import { trpc } from '../../api/trpc.ts'
import { AmountInput, francsIn } from '../../ui/amount-input.tsx'
import { Notice } from '../../ui/feedback.tsx'

export function StakeFields({
  fee,
  prize,
}: Record<'fee' | 'prize', [name: string, label: string, value: number]>): ReactNode {
  const accuracy = trpc.admin.dashboard.figures.useQuery().data?.accuracy ?? null
  const [typed, setTyped] = useState({ fee: String(fee[2]), prize: String(prize[2]) })
  const [stake, reward] = [francsIn(typed.fee), francsIn(typed.prize)]
  const breakEven = stake && reward ? breakEvenAccuracy(stake, reward) : null
  return (
    <>
      <AmountInput
        name={fee[0]}
        label={fee[1]}
        value={typed.fee}
        onChange={(text) => setTyped((latest) => ({ ...latest, fee: text }))}
      />
      <AmountInput
        name={prize[0]}
        label={prize[1]}
        value={typed.prize}
        onChange={(text) => setTyped((latest) => ({ ...latest, prize: text }))}
      />
      {breakEven !== null && (
        <Notice tone={accuracy !== null && accuracy > breakEven ? 'warn' : 'info'}>
          Vous perdez de l’argent sur un joueur qui dépasse{' '}
          <strong>{formatPercent(breakEven)}</strong> de bonnes réponses.{' '}
          {accuracy === null
            ? 'Aucune partie mesurée pour l’instant.'
            : `Vos joueurs sont à ${formatPercent(accuracy)} sur 30 jours.`}
        </Notice>
      )}
    </>
  )
}

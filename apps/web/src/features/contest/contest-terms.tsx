import { formatFc } from '@champion/shared/money'
import { describePot, type Pot } from '@champion/shared/pot'
import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { Points, Stats } from '../../ui/data.tsx'
import { Card, Row } from '../../ui/layout.tsx'

export function ContestTerms({
  fee,
  prize,
  pot,
  seats,
  atMost,
}: {
  fee: number
  /** With a pot, what it holds so far; null while that is unknown. */
  prize: number | null
  pot: Pot | null
  seats: string
  /** With a pot, what it would hold with every seat taken. */
  atMost?: number
}): ReactNode {
  return (
    <>
      <Stats
        items={[
          ['Inscription', formatFc(fee)],
          [pot ? 'Cagnotte estimée' : 'Prix à gagner', prize === null ? '…' : formatFc(prize)],
        ]}
      />
      <Row spread>
        <strong>{pot ? 'Le meilleur score gagne' : 'Réussir 5/5 questions'}</strong>
        <small>Places restantes : {seats}</small>
      </Row>
      {pot && (
        <small>
          {describePot(pot)} {atMost && `Si toutes les places sont prises : ${formatFc(atMost)}.`}
        </small>
      )}
    </>
  )
}

export function ContestRules(): ReactNode {
  const { contestWindowMinutes, minimumAge, contestPotPercent } = useSite()
  return (
    <Card title="Comment ça marche">
      <Points>
        <li>
          Les inscriptions au concours du samedi sont ouvertes du lundi au vendredi, à partir de{' '}
          {minimumAge} ans, dans la limite des places.
        </li>
        <li>
          Le samedi à 15&nbsp;h UTC (16&nbsp;h à Kinshasa, 17&nbsp;h à Lubumbashi), vous avez{' '}
          {contestWindowMinutes}&nbsp;min pour commencer votre unique tentative : cinq questions de
          quinze secondes.
        </li>
        <li>Un concours spécial a ses propres horaires : on s’y inscrit jusqu’à son début.</li>
        <li>
          Les réponses restent secrètes jusqu’à la clôture.{' '}
          {contestPotPercent === null
            ? 'Chaque sans-faute reçoit alors le prix en entier, sauf si le concours annonce une cagnotte.'
            : 'Les meilleurs scores se partagent alors la cagnotte, sauf si le concours annonce un prix fixe.'}
        </li>
        <li>
          Si vous ne jouez pas, ou si le concours est annulé, votre inscription est remboursée.
        </li>
      </Points>
    </Card>
  )
}

import { formatFc } from '@champion/shared/money'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { Figure, Stats } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'

export type Replay = Outputs['admin']['economics']['replay']

const signed = (amount: number): string => `${amount > 0 ? '+' : ''}${formatFc(amount)}`

export function ReplayResult({
  plays,
  contests,
  result,
  worst,
  isCeilingTooLow,
}: Replay): ReactNode {
  const { tried, refused } = plays
  return (
    <>
      <Card hero title="Vos 30 derniers jours, avec ces réglages">
        {plays.plays + contests.count === 0 ? (
          <p>Il n’y a encore ni partie ni concours à rejouer.</p>
        ) : (
          <>
            <Figure>{signed(result.tried)}</Figure>
            <p>Le résultat réel des jeux a été de {signed(result.actual)}.</p>
            <Stats
              items={[
                ['Mises des parties', formatFc(tried.fees)],
                ['Gains des parties', formatFc(tried.prizes)],
                ['Concours', signed(contests.tried.fees - contests.tried.prizes)],
                ['Parties refusées', `${refused} sur ${plays.plays}`],
              ]}
            />
          </>
        )}
        <small>
          C’est un calcul, pas une prévision : avec d’autres prix, vos joueurs ne se comporteraient
          pas de la même façon. Ils joueraient plus, ou moins, et les parties déjà refusées à
          l’époque n’y sont pas.
        </small>
      </Card>
      <Card title="La pire journée possible">
        <Stats
          items={[
            [
              'Parties à gains',
              worst.dayOfPlays === null ? 'Sans limite' : formatFc(worst.dayOfPlays),
            ],
            ['Concours du samedi', formatFc(worst.saturday)],
          ]}
        />
        <small>
          Ce que vous pouvez perdre au plus, quoi que fassent les joueurs. Les concours spéciaux et
          les signalements retenus s’y ajoutent.
          {plays.lowestDay < 0 &&
            ` Sur les jours rejoués, les parties perdent au pire ${formatFc(-plays.lowestDay)}.`}
        </small>
        {isCeilingTooLow && (
          <Notice tone="warn">
            Le plafond des gains en jeu est trop bas pour ce gain : des parties ne pourraient pas
            démarrer.
          </Notice>
        )}
      </Card>
    </>
  )
}

import { formatFc } from '@champion/shared/money'
import { RANKED_PLAYS_PER_DAY } from '@champion/shared/play'
import { trialCaveat } from '@champion/shared/rewards'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { useIsStakeOffered } from '../../host/use-host.ts'
import { Points } from '../../ui/data.tsx'
import { Card, type Children } from '../../ui/layout.tsx'

export function QuizIntro({ reward, children }: Children & { reward: number }): ReactNode {
  const site = useSite()
  const isStakeOffered = useIsStakeOffered()
  const isTrialsOwn = reward !== site.quizReward && reward === site.trialReward
  const paid = isStakeOffered && `Une partie payante rapporte ${formatFc(site.quizReward)}.`
  const won = `${isTrialsOwn ? 'Essai gratuit sans faute' : 'Un sans-faute'}, ${formatFc(reward)}`
  return (
    <Card hero>
      <h1>{reward > 0 ? won : 'Essai gratuit, sans gain'}</h1>
      <p>
        Cinq questions, quinze secondes chacune.{' '}
        {reward > 0 &&
          'Trouvez les cinq bonnes réponses et le gain arrive aussitôt dans votre portefeuille. '}
        {isTrialsOwn ? paid : trialCaveat(site)}
      </p>
      {children}
    </Card>
  )
}

export function QuizRules({ fee }: { fee: number }): ReactNode {
  const isStakeOffered = useIsStakeOffered()
  const site = useSite()
  const { minimumAge, dailyWinsPerPlayer, dailyPrizeBudget, trialBudgetPercent } = site
  return (
    <Card title="Avant de jouer">
      <Points>
        {isStakeOffered && (
          <li>
            Après vos essais gratuits, une partie coûte {formatFc(fee)}
            {trialCaveat(site) && `, rapporte ${formatFc(site.quizReward)} au sans-faute,`} et il
            faut avoir {minimumAge} ans.
          </li>
        )}
        <li>
          {isStakeOffered ? 'La mise ou l’essai' : 'L’essai'} est décompté dès le début de la
          partie, même si vous la quittez.
        </li>
        {dailyWinsPerPlayer !== null && (
          <li>Chaque joueur peut remporter {countOf(dailyWinsPerPlayer, 'victoire')} par jour.</li>
        )}
        {dailyPrizeBudget !== null && (
          <li>
            Les parties s’arrêtent jusqu’au lendemain quand {formatFc(dailyPrizeBudget)} ont été
            gagnés par l’ensemble des joueurs. Les essais gratuits s’arrêtent dès que leurs gains
            atteignent {trialBudgetPercent}&nbsp;% de cette somme.
          </li>
        )}
        <li>Vos {RANKED_PLAYS_PER_DAY} premières parties du jour comptent pour le classement.</li>
      </Points>
    </Card>
  )
}

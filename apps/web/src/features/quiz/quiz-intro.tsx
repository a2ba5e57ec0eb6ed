import { formatFc } from '@champion/shared/money'
import { RANKED_PLAYS_PER_DAY } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { Points } from '../../ui/data.tsx'
import { Card, type Children } from '../../ui/layout.tsx'

export function QuizIntro({ children }: Children): ReactNode {
  const { quizReward } = useSite()
  return (
    <Card hero>
      <h1>Un sans-faute, {formatFc(quizReward)}</h1>
      <p>
        Cinq questions, quinze secondes chacune. Trouvez les cinq bonnes réponses et le gain arrive
        aussitôt dans votre portefeuille.
      </p>
      {children}
    </Card>
  )
}

export function QuizRules(): ReactNode {
  const { quizFee, minimumAge, dailyWinsPerPlayer, dailyPrizeBudget, trialBudgetPercent } =
    useSite()
  return (
    <Card title="Avant de jouer">
      <Points>
        <li>
          Après vos essais gratuits, une partie coûte {formatFc(quizFee)} et il faut avoir{' '}
          {minimumAge} ans.
        </li>
        <li>L’essai ou la mise est pris au départ, même si vous quittez la partie.</li>
        {dailyWinsPerPlayer !== null && (
          <li>Chaque joueur peut remporter {countOf(dailyWinsPerPlayer, 'victoire')} par jour.</li>
        )}
        {dailyPrizeBudget !== null && (
          <li>
            Les parties s’arrêtent jusqu’au lendemain quand {formatFc(dailyPrizeBudget)} ont été
            gagnés par l’ensemble des joueurs, et les essais gratuits quand ils en ont remporté{' '}
            {trialBudgetPercent}&nbsp;%.
          </li>
        )}
        <li>Vos {RANKED_PLAYS_PER_DAY} premières parties du jour comptent pour le classement.</li>
      </Points>
    </Card>
  )
}

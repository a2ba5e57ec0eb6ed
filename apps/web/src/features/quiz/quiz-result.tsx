import { formatFc } from '@champion/shared/money'
import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { MainAction } from '../../host/main-action.tsx'
import { ShareButton } from '../../host/share-button.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Actions } from '../../ui/layout.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import styles from './quiz-result.module.css'
import type { PlayResult } from './last-play.ts'

interface QuizResultProps {
  playId: string
  result: PlayResult
  note?: string
  onReplay: () => void
}

function comment({ score, isRefunded }: PlayResult): string {
  if (isRefunded)
    return 'Une panne de notre côté a interrompu cette partie : votre mise ou votre essai vous a été rendu.'
  if (score === QUESTIONS_PER_PLAY)
    return 'Sans-faute, bravo ! Cet essai gratuit ne rapportait pas d’argent.'
  return score === QUESTIONS_PER_PLAY - 1
    ? 'À une réponse du sans-faute !'
    : 'Chaque erreur comprise est un point gagné la prochaine fois.'
}

export function QuizResult({ playId, result, note, onReplay }: QuizResultProps): ReactNode {
  const score = `${result.score}/${QUESTIONS_PER_PLAY}`
  return (
    <ResultCard
      heading={<h1>{result.isRefunded ? 'Partie interrompue' : 'Quiz terminé !'}</h1>}
      right={result.score}
      total={QUESTIONS_PER_PLAY}
    >
      {result.reward > 0 ? (
        <p className={styles.prize}>
          <Trophy />
          <span>
            <b>Félicitations !</b> Vous avez gagné {formatFc(result.reward)}.
          </span>
        </p>
      ) : (
        <p>{comment(result)}</p>
      )}
      {note && !result.isRefunded && <Notice tone="warn">{note}</Notice>}
      <Actions>
        <MainAction label="Rejouer" onPress={onReplay} />
        <ButtonLink to="/profil" look="soft">
          Voir mon profil
        </ButtonLink>
      </Actions>
      <Actions>
        <ButtonLink to={`/correction/quiz/${playId}`} look="soft">
          Voir la correction
        </ButtonLink>
        <ShareButton
          text={`J’ai fait ${score} sur Champion Quiz. À toi de jouer !`}
          path="/defi"
          title="Quiz chronométré"
          score={score}
        />
      </Actions>
    </ResultCard>
  )
}

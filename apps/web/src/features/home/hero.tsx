import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import { Check, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { classNames } from '../../ui/class-names.ts'
import { Badge } from '../../ui/feedback.tsx'
import styles from './hero.module.css'

export function Hero({ isSignedIn }: { isSignedIn: boolean }): ReactNode {
  const { quizReward, freeQuizzes, quizFee } = useSite()
  return (
    <div className={classNames(styles.hero, isSignedIn && styles.compact)}>
      <div className={styles.inner}>
        <div className={styles.pitch}>
          <Badge>Le quiz des élèves et étudiants de la RDC</Badge>
          <h1>
            Deviens un <b>Champion</b> du Quiz
          </h1>
          <p>
            Cinq questions, quinze secondes chacune. Un sans-faute rapporte{' '}
            <strong>{formatFc(quizReward)}</strong>, à retirer par Mobile Money.
          </p>
          <ButtonLink to="/quiz" look="gold">
            <Zap /> Jouer maintenant
          </ButtonLink>
          {!isSignedIn && freeQuizzes > 0 && (
            <p>
              {freeQuizzes > 3
                ? `${freeQuizzes} essais gratuits en ce moment, dont 3 garantis`
                : countOf(freeQuizzes, 'essai gratuit', 'essais gratuits')}{' '}
              ; ensuite, {formatFc(quizFee)} la partie.
            </p>
          )}
        </div>
        <div className={styles.sample} aria-hidden>
          <i className={styles.win}>+{formatFc(quizReward)}</i>
          <b>Combien de secondes y a-t-il dans un quart de minute ?</b>
          <span>25 secondes</span>
          <span className={styles.right}>
            15 secondes <Check />
          </span>
          <span>40 secondes</span>
        </div>
      </div>
    </div>
  )
}

import { formatFc } from '@champion/shared/money'
import { trialCaveat } from '@champion/shared/rewards'
import { countOf } from '@champion/shared/text'
import { Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSession } from '../../api/session.ts'
import { useSite } from '../../api/site.ts'
import { ButtonLink } from '../../ui/button.tsx'
import type { Children } from '../../ui/layout.tsx'
import { Mascot } from '../../ui/mascot.tsx'
import styles from './hero.module.css'

function Pitch(): ReactNode {
  const site = useSite()
  const { quizReward, freeQuizzes, quizFee } = site
  const session = useSession()
  const isVisitor = session === 'signedOut' || session === 'unknown'
  return (
    <div className={styles.pitch}>
      <p>
        Le quiz chronométré : cinq questions, quinze secondes chacune. Un sans-faute rapporte{' '}
        <strong>{formatFc(quizReward)}</strong>, à retirer par Mobile Money. {trialCaveat(site)}
      </p>
      <ButtonLink to="/quiz" look="soft">
        <Zap /> Jouer maintenant
      </ButtonLink>
      {isVisitor && freeQuizzes > 0 && (
        <p>
          {freeQuizzes > 3
            ? `${freeQuizzes} essais gratuits en ce moment, dont 3 garantis`
            : countOf(freeQuizzes, 'essai gratuit', 'essais gratuits')}{' '}
          ; ensuite, {formatFc(quizFee)} la partie.
        </p>
      )}
    </div>
  )
}

/** `children` is what the player can do at once. */
export function Hero({ children }: Children): ReactNode {
  return (
    <div className={styles.hero}>
      <div className={styles.inner}>
        <div className={styles.title}>
          <Mascot />
          <h1>
            Deviens un <b>Champion</b> du Quiz
          </h1>
        </div>
        <div className={styles.action}>{children}</div>
        <Pitch />
      </div>
    </div>
  )
}

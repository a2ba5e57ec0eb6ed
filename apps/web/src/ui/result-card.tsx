import { type ReactNode, useEffect } from 'react'
import { classNames } from './class-names.ts'
import { Card, type Children } from './layout.tsx'
import { Mascot } from './mascot.tsx'
import styles from './result-card.module.css'
import { Ring } from './ring.tsx'

const CONFETTI = Array.from({ length: 18 }, (_, index) => index)

/** The end of a series or a play. A faultless one is an event, and looks like nothing else. */
export function ResultCard({
  heading,
  right,
  total,
  children,
}: Children & { heading: ReactNode; right: number; total: number }): ReactNode {
  const isWin = right === total
  useEffect(() => {
    scrollTo(0, 0)
  }, [])
  return (
    <div className={classNames(styles.frame, isWin && styles.win)}>
      <Card hero centered>
        {heading}
        <div className={styles.score}>
          <Mascot
            size={isWin ? 140 : 96}
            mood={isWin ? 'cheering' : right * 2 < total ? 'sorry' : 'happy'}
          />
          <Ring large share={right / total}>{`${right}/${total}`}</Ring>
        </div>
        {children}
      </Card>
      {isWin &&
        !import.meta.env.SSR &&
        CONFETTI.map((index) => (
          <i
            key={index}
            style={{ left: `${(index * 37) % 96}%`, animationDelay: `${(index * 130) % 900}ms` }}
          />
        ))}
    </div>
  )
}

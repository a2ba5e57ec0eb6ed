import { DAILY_XP_CAP } from '@champion/shared/progress'
import { countOf } from '@champion/shared/text'
import { formatLongDay, startOfDay } from '@champion/shared/time'
import { Check, Flame, Minus, Shield, Target } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Progress } from '../../api/site.ts'
import { Badge } from '../../ui/feedback.tsx'
import { Row } from '../../ui/layout.tsx'
import { Ring } from '../../ui/ring.tsx'
import styles from './progress.module.css'

function remarkOn({ todayXp, dailyGoal, isCapped, days }: Progress): string {
  if (isCapped) return `Plafond de ${DAILY_XP_CAP} XP atteint : la suite compte demain.`
  if (todayXp >= dailyGoal) return 'Objectif atteint, bravo !'
  return days[6]?.keepsStreak
    ? `Encore ${dailyGoal - todayXp} XP pour l’atteindre.`
    : 'Atteignez-le, ou finissez le défi, pour votre série.'
}

export function DailyGoal({ progress }: { progress: Progress }): ReactNode {
  const { todayXp, dailyGoal, streak, hasJoker, days } = progress
  return (
    <>
      <div className={styles.goal}>
        <Ring share={Math.min(1, todayXp / dailyGoal)}>
          {todayXp >= dailyGoal ? <Check /> : <Target />}
        </Ring>
        <div>
          <h2>
            Objectif du jour : {todayXp}/{dailyGoal}&nbsp;XP
          </h2>
          <small>{remarkOn(progress)}</small>
        </div>
      </div>
      <ol className={styles.week}>
        {days.map(({ day, keepsStreak }) => (
          <li key={day} className={keepsStreak ? styles.kept : undefined}>
            {keepsStreak ? <Flame /> : <Minus />}
            {formatLongDay(startOfDay(day)).slice(0, 3)}.
            {keepsStreak && <span className="visually-hidden"> : réussi</span>}
          </li>
        ))}
      </ol>
      <Row>
        <Badge tone="warn">
          <Flame />{' '}
          {streak > 0 ? `Série de ${countOf(streak, 'jour')}` : 'Votre série commence aujourd’hui'}
        </Badge>
        {hasJoker && (
          <Badge tone="good">
            <Shield /> Un jour de repos permis
          </Badge>
        )}
      </Row>
    </>
  )
}

import {
  BookOpen,
  Brain,
  CalendarCheck,
  Crown,
  Flame,
  Gem,
  GraduationCap,
  type LucideIcon,
  Medal,
  Shapes,
  Star,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import styles from './progress.module.css'

export type Award = Outputs['progress']['badges'][number]

const ICONS: Record<Award['feat'], LucideIcon> = {
  answers: Star,
  streak: Flame,
  challenges: CalendarCheck,
  perfectChallenges: Crown,
  level: GraduationCap,
  subjects: Shapes,
  bestSubject: Brain,
  lessons: BookOpen,
  podiums: Medal,
  tier: Gem,
}

export const isEarned = ({ reached, target }: Award): boolean => reached === target

export function BadgeList({ badges }: { badges: Award[] }): ReactNode {
  return (
    <ul className={styles.badges}>
      {badges.map((badge) => {
        const Icon = ICONS[badge.feat]
        return (
          <li key={badge.id} className={isEarned(badge) ? styles.earned : undefined}>
            <Icon />
            <strong>{badge.name}</strong>
            <small>
              {badge.how}
              {badge.reached > 0 && !isEarned(badge) && ` (${badge.reached}/${badge.target})`}
            </small>
            <span className="visually-hidden">{isEarned(badge) ? 'Obtenu' : 'À obtenir'}</span>
          </li>
        )
      })}
    </ul>
  )
}

import { familyOf, type SubjectFamily } from '@champion/shared/subjects'
import {
  Atom,
  BookOpen,
  Calculator,
  Globe,
  Leaf,
  type LucideIcon,
  Puzzle,
  Sparkles,
} from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './subject.module.css'

const EMBLEMS: Record<SubjectFamily, LucideIcon> = {
  maths: Calculator,
  matter: Atom,
  life: Leaf,
  world: Globe,
  letters: BookOpen,
  logic: Puzzle,
  other: Sparkles,
}

export const colourOf = (subject: string): string => `var(--subject-${familyOf(subject)})`

export function SubjectEmblem({ subject, size }: { subject: string; size?: number }): ReactNode {
  const Icon = EMBLEMS[familyOf(subject)]
  return <Icon size={size} />
}

export function SubjectBadge({ subject }: { subject: string }): ReactNode {
  return (
    <span className={styles.badge} data-family={familyOf(subject)}>
      <SubjectEmblem subject={subject} size={15} />
      <span>{subject}</span>
    </span>
  )
}

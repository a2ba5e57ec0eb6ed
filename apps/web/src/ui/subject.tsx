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

/** Each colour carries white text. */
const LOOKS: Record<SubjectFamily, [colour: string, emblem: LucideIcon]> = {
  maths: ['#0a68cc', Calculator],
  matter: ['#7b3fd1', Atom],
  life: ['#13793f', Leaf],
  world: ['#b4500b', Globe],
  letters: ['#c2255c', BookOpen],
  logic: ['#0b7285', Puzzle],
  other: ['#45557a', Sparkles],
}

export const colourOf = (subject: string): string => LOOKS[familyOf(subject)][0]

export function SubjectEmblem({ subject, size }: { subject: string; size?: number }): ReactNode {
  const [, Icon] = LOOKS[familyOf(subject)]
  return <Icon size={size} />
}

export function SubjectBadge({ subject }: { subject: string }): ReactNode {
  return (
    <span className={styles.badge} style={{ background: colourOf(subject) }}>
      <SubjectEmblem subject={subject} size={15} />
      <span>{subject}</span>
    </span>
  )
}

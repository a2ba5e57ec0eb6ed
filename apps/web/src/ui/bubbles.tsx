import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import styles from './bubbles.module.css'
import { TypedText } from './prose.tsx'

export interface Bubble {
  author: string
  text: string
  createdAt: string
  isMine: boolean
}

export function Bubbles({ bubbles }: { bubbles: Bubble[] }): ReactNode {
  return (
    <ol className={styles.bubbles}>
      {bubbles.map(({ author, text, createdAt, isMine }, index) => (
        <li key={index} className={isMine ? styles.mine : undefined}>
          <small>
            {author}, le {formatDateTime(createdAt)}
          </small>
          <TypedText>{text}</TypedText>
        </li>
      ))}
    </ol>
  )
}

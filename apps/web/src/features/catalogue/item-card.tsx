import { countOf, formatFileSize } from '@champion/shared/text'
import { BookOpen, GraduationCap } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { Points } from '../../ui/data.tsx'
import { type Children, Stack } from '../../ui/layout.tsx'
import styles from './item-card.module.css'

export type ShopItem = Outputs['catalogue']['item']
type Shown = Pick<ShopItem, 'kind' | 'category' | 'title' | 'description' | 'features'> &
  Partial<Pick<ShopItem, 'lessonCount' | 'file'>>

export function ItemCard({ item, children }: Children & { item: Shown }): ReactNode {
  const { kind, category, title, description, features, lessonCount, file } = item
  return (
    <article className={styles.card}>
      <div className={styles.cover}>
        <p className={styles.category}>
          {kind === 'course' ? <GraduationCap /> : <BookOpen />}
          {category}
        </p>
        <h2>{title}</h2>
      </div>
      <div className={styles.body}>
        <p>{description}</p>
        {features.length > 0 && (
          <Points>
            {features.map((feature, index) => (
              <li key={index}>{feature}</li>
            ))}
          </Points>
        )}
        {Boolean(lessonCount) && <small>{countOf(lessonCount ?? 0, 'leçon')}</small>}
        {file && <small>{`${file.format.toUpperCase()}, ${formatFileSize(file.size)}`}</small>}
        <Stack>{children}</Stack>
      </div>
    </article>
  )
}

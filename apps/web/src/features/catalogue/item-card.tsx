import { sizeOfPicture } from '@champion/shared/pictures'
import { countOf, formatFileSize } from '@champion/shared/text'
import { BookOpen, FileText, GraduationCap } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { classNames } from '../../ui/class-names.ts'
import { Points } from '../../ui/data.tsx'
import { type Children, Stack } from '../../ui/layout.tsx'
import styles from './item-card.module.css'

export type ShopItem = Outputs['catalogue']['item']
type Shown = Pick<ShopItem, 'kind' | 'category' | 'title' | 'description' | 'features'> &
  Partial<Pick<ShopItem, 'lessonCount' | 'paperCount' | 'file' | 'cover' | 'author' | 'level'>>

export const ITEM_ICONS = { course: GraduationCap, book: BookOpen, pack: FileText }

export function ItemCard({
  item,
  isPage,
  children,
}: Children & { item: Shown; isPage?: boolean }): ReactNode {
  const {
    kind,
    category,
    title,
    description,
    features,
    lessonCount,
    paperCount,
    file,
    cover,
    author,
    level,
  } = item
  const [Icon, Title] = [ITEM_ICONS[kind], isPage ? ('h1' as const) : ('h2' as const)]
  return (
    <article className={styles.card}>
      {cover && (
        <img
          className={classNames(styles.picture, isPage && styles.whole)}
          src={cover}
          alt=""
          loading="lazy"
          {...sizeOfPicture(cover)}
        />
      )}
      <div className={styles.cover}>
        <p className={styles.category}>
          <Icon />
          {category}
        </p>
        <Title>{title}</Title>
        {(author || level) && (
          <p>{[author && `Par ${author}`, level].filter(Boolean).join(' · ')}</p>
        )}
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
        {Boolean(paperCount) && <small>{countOf(paperCount ?? 0, 'épreuve')}</small>}
        {file && <small>{`${file.format.toUpperCase()}, ${formatFileSize(file.size)}`}</small>}
        <Stack>{children}</Stack>
      </div>
    </article>
  )
}

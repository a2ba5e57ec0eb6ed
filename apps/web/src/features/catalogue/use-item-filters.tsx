import { SCHOOL_LEVELS } from '@champion/shared/schooling'
import { foldText } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { choicesOf, Input, Select } from '../../ui/fields.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import styles from './item-card.module.css'
import type { ShopItem } from './item-card.tsx'

/** The filters are in the address, so that Back from an item finds them again. */
export function useItemFilters(items: ShopItem[]): [shown: ShopItem[], fields: ReactNode] {
  const [search, setSearch] = useSearchParams()
  const [typed, level, subject] = [
    search.get('q') ?? '',
    search.get('niveau') ?? '',
    search.get('matiere') ?? '',
  ]
  const control = (
    name: string,
    value: string,
  ): {
    name: string
    defaultValue: string
    onChange: (event: { target: { value: string } }) => void
  } => ({
    name,
    defaultValue: value,
    onChange: ({ target }) =>
      setSearch({ ...Object.fromEntries(search), [name]: target.value }, { replace: true }),
  })
  const fold = (text: string): string => foldText(text).replace(/’/g, "'")
  const shown = items.filter((item) => {
    const text = fold(
      [item.title, item.description, item.category, item.author, ...item.features].join(' '),
    )
    return (
      fold(typed)
        .split(' ')
        .every((word) => text.includes(word)) &&
      (!level || (item.level ?? level) === level) &&
      (!subject || fold(item.category) === fold(subject))
    )
  })
  const subjects = [
    ...new Map(items.map(({ category }) => [fold(category), category])).values(),
  ].sort()
  const fields = items.length > 1 && (
    <div className={styles.filters}>
      <Input label="Rechercher" type="search" optional {...control('q', typed)} />
      <Select
        label="Niveau"
        options={choicesOf(SCHOOL_LEVELS, 'Tous')}
        {...control('niveau', level)}
      />
      <Select
        label="Matière"
        options={choicesOf(subjects, 'Toutes')}
        {...control('matiere', subject)}
      />
    </div>
  )
  return [shown, fields]
}

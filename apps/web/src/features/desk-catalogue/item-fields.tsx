import { COURSE_PRICE } from '@champion/shared/fallback-items'
import type { ReactNode } from 'react'
import type { Inputs, Outputs } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { Input, TextArea } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'

export type DeskItem = Outputs['admin']['catalogue']['list'][number]

export function readItemFields(
  read: FieldReader,
): Omit<Inputs['admin']['catalogue']['update'], 'id'> {
  return {
    title: read('title'),
    category: read('category'),
    description: read('description'),
    features: read('features')
      .split('\n')
      .filter((line) => line.trim()),
    price: read('price'),
    starsPrice: read('starsPrice') ? Number(read('starsPrice')) : null,
  }
}

export function ItemFields({ item }: { item?: DeskItem }): ReactNode {
  return (
    <>
      <Input label="Titre" name="title" maxLength={120} defaultValue={item?.title} />
      <Input label="Catégorie" name="category" maxLength={80} defaultValue={item?.category} />
      <TextArea
        label="Description"
        name="description"
        rows={3}
        maxLength={1000}
        defaultValue={item?.description}
      />
      <TextArea
        label="Points clés"
        name="features"
        rows={3}
        optional
        hint="Un par ligne."
        defaultValue={item?.features.join('\n')}
      />
      <AmountInput label="Prix en francs" name="price" defaultValue={item?.price ?? COURSE_PRICE} />
      <Input
        label="Prix en Étoiles Telegram"
        name="starsPrice"
        type="number"
        min={1}
        max={10_000}
        optional
        hint="Utilisé seulement si Telegram encaisse en Étoiles."
        defaultValue={item?.starsPrice ?? ''}
      />
    </>
  )
}

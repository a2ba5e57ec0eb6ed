import { COURSE_PRICE } from '@champion/shared/fallback-items'
import { MAX_LESSON_LENGTH } from '@champion/shared/papers'
import { SCHOOL_LEVELS } from '@champion/shared/schooling'
import { type ReactNode, useState } from 'react'
import type { Inputs, Outputs } from '../../api/trpc.ts'
import { AmountInput } from '../../ui/amount-input.tsx'
import { choicesOf, Input, Select, TextArea } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { PictureField } from '../question-editor/picture-drop.tsx'

export type DeskItem = Outputs['admin']['catalogue']['list'][number]

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim())

export function readItemFields(
  read: FieldReader,
): Omit<Inputs['admin']['catalogue']['update'], 'id'> {
  return {
    title: read('title'),
    category: read('category'),
    description: read('description'),
    features: linesOf(read('features')),
    author: read('author'),
    level: SCHOOL_LEVELS.find((level) => level === read('level')) ?? null,
    cover: read('cover') || null,
    contents: linesOf(read('contents')),
    extract: read('extract'),
    price: read('price'),
    starsPrice: read('starsPrice') ? Number(read('starsPrice')) : null,
  }
}

export function ItemFields({
  kind,
  item,
}: Pick<DeskItem, 'kind'> & { item?: Partial<DeskItem> }): ReactNode {
  const [cover, setCover] = useState(item?.cover ?? '')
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
        defaultValue={item?.features?.join('\n')}
      />
      <Input label="Auteur" name="author" maxLength={120} optional defaultValue={item?.author} />
      <Select
        label="Niveau"
        name="level"
        defaultValue={item?.level ?? ''}
        options={choicesOf(SCHOOL_LEVELS, 'Tous les niveaux')}
      />
      <PictureField
        name="cover"
        label="Choisir une couverture"
        src={cover}
        isForTeam
        onChange={setCover}
      />
      {kind === 'book' && (
        <>
          <TextArea
            label="Sommaire"
            name="contents"
            optional
            hint="Un chapitre par ligne."
            defaultValue={item?.contents?.join('\n')}
          />
          <TextArea
            label="Extrait gratuit"
            name="extract"
            rows={6}
            optional
            maxLength={MAX_LESSON_LENGTH}
            hint="En Markdown. Tout le monde peut le lire."
            defaultValue={item?.extract}
          />
        </>
      )}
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

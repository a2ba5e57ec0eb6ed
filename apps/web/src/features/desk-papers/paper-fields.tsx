import { NO_RIGHT_ANSWER, PAPER_KIND_NAMES, PAPER_KINDS } from '@champion/shared/papers'
import { SCHOOL_OPTIONS } from '@champion/shared/schooling'
import type { ReactNode } from 'react'
import type { Inputs, Outputs } from '../../api/trpc.ts'
import { Checkbox, choicesOf, Input, Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'

export type DeskPaper = Outputs['admin']['papers']['list'][number]

export function readPaperFields(read: FieldReader): Inputs['admin']['papers']['create'] {
  return {
    title: read('title'),
    kind: PAPER_KINDS.find((kind) => kind === read('kind')) ?? 'culture',
    option: SCHOOL_OPTIONS.find((name) => name === read('option')) ?? null,
    minutes: Number(read('minutes')),
    offersNone: Boolean(read('offersNone')),
    isFree: read('access') === 'free',
  }
}

export function PaperFields({ paper }: { paper?: DeskPaper }): ReactNode {
  return (
    <>
      <Input label="Titre" name="title" maxLength={80} defaultValue={paper?.title} />
      <Select
        label="Jour de l’examen"
        name="kind"
        defaultValue={paper?.kind}
        options={PAPER_KINDS.map((kind) => [kind, PAPER_KIND_NAMES[kind]])}
      />
      <Select
        label="Option"
        name="option"
        defaultValue={paper?.option ?? ''}
        options={choicesOf(SCHOOL_OPTIONS, 'Toutes les options')}
      />
      <Input
        label="Durée en minutes"
        name="minutes"
        type="number"
        min={5}
        max={300}
        defaultValue={paper?.minutes ?? 90}
      />
      <Select
        label="Accès"
        name="access"
        defaultValue={paper?.isFree === false ? 'paid' : 'free'}
        options={[
          ['free', 'Gratuite'],
          ['paid', 'Payante, seule ou en pack'],
        ]}
      />
      <Checkbox
        label={`Ajouter « ${NO_RIGHT_ANSWER} » à chaque question`}
        name="offersNone"
        defaultChecked={paper?.offersNone}
      />
    </>
  )
}

import { countOf } from '@champion/shared/text'
import { USUAL_LENGTH } from '@champion/shared/together'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { useIsPlayer } from '../../api/session.ts'
import { type Inputs, trpc } from '../../api/trpc.ts'
import { Select } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'

type Source = Pick<Inputs['room']['create'], 'setId' | 'category' | 'count'> & { paperId?: string }

const SET = 'set:'
const SUBJECT = 'subject:'
const PAPER = 'paper:'
const COUNTS = [5, USUAL_LENGTH, 15, 20, 30]

export function readSource(read: FieldReader): Source {
  const source = read('source')
  if (source.startsWith(PAPER)) return { paperId: source.slice(PAPER.length) }
  return source.startsWith(SET)
    ? { setId: source.slice(SET.length) }
    : { category: source.slice(SUBJECT.length) || undefined, count: Number(read('count')) }
}

/** What a room or homework is made of. */
export function SourceFields({
  setId,
  withPapers = false,
}: {
  setId?: string | null
  withPapers?: boolean
}): ReactNode {
  const subjects = trpc.practice.subjects.useQuery()
  const sets = trpc.sets.list.useQuery(undefined, { enabled: useIsPlayer() }).data
  const papers = trpc.papers.list.useQuery(undefined, { enabled: withPapers }).data?.items ?? []
  const [source, setSource] = useState(setId ? SET + setId : '')
  return (
    <>
      <Select
        label="Questions"
        name="source"
        value={source}
        problem={subjects.data || !subjects.error ? null : problemOf(subjects.error).message}
        onChange={({ target }) => setSource(target.value)}
        options={[
          ['', 'Choisir…'],
          // So that the form can be sent before the list has come.
          ...(setId && !sets ? [[SET + setId, 'Mon questionnaire'] as [string, string]] : []),
          ...(sets ?? []).map(({ id, title, questionCount }): [string, string] => [
            SET + id,
            `Mon questionnaire : ${title} (${countOf(questionCount, 'question')})`,
          ]),
          ...(subjects.data ?? []).map(({ category }): [string, string] => [
            SUBJECT + category,
            category,
          ]),
          ...papers
            .filter(({ isFree }) => isFree)
            .map(({ id, title }): [string, string] => [PAPER + id, `Épreuve blanche : ${title}`]),
        ]}
        hint={
          source.startsWith(PAPER) &&
          'En devoir, l’épreuve se fait sans chrono. Son corrigé est public : un élève peut le lire avant.'
        }
      />
      {!source.startsWith(SET) && !source.startsWith(PAPER) && (
        <Select
          label="Nombre de questions"
          name="count"
          defaultValue={USUAL_LENGTH}
          options={COUNTS.map((count) => [String(count), String(count)])}
        />
      )}
    </>
  )
}

import type { WrittenQuestion } from '@champion/shared/question'
import { MAX_SET_QUESTIONS } from '@champion/shared/together'
import { type ReactNode, useState } from 'react'
import { problemOf } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { requestKeyOf } from '../../api/request-key.ts'
import { forSamePerson } from '../../api/session.ts'
import { playerSlot } from '../../api/storage.ts'
import { api, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Loading, Notice } from '../../ui/feedback.tsx'
import { Input } from '../../ui/fields.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import {
  BLANK,
  type DraftQuestion,
  faultOf,
  isBlank,
  toDraft,
  toWritten,
} from '../question-editor/draft-question.ts'
import { QuestionList } from '../question-editor/question-list.tsx'
import { useCreation } from '../together/use-creation.ts'
import { SetImport } from './set-import.tsx'

interface SetDraft {
  title: string
  questions: DraftQuestion[]
  /** Of the set that it was made from. */
  version: number
}

const WAYS = [
  ['write', 'Écrire'],
  ['text', 'Coller un test'],
  ['file', 'Un fichier'],
] as const

function Editor({ id, saved }: { id?: string; saved: SetDraft }): ReactNode {
  const slot = playerSlot<SetDraft>(`set-draft:${id ?? 'new'}`)
  const [isRestored, setRestored] = useState(() => slot.read() !== null)
  const [draft, setDraft] = useState(() => slot.read() ?? saved)
  const [way, setWay] = useState<(typeof WAYS)[number][0]>('write')
  const [open, setOpen] = useState(id || isRestored ? null : 0)
  const [fault, setFault] = useState<string>()
  const filled = draft.questions.filter((question) => !isBlank(question))
  const saving = useCreation(
    async ({ title, version, questions, isNew }: SetDraft & { isNew: boolean }) => {
      const form = { title, questions: questions.map(toWritten) }
      const isUpdate = id && !isNew
      if (isUpdate) await api.sets.update.mutate({ ...form, id, version })
      const savedId = isUpdate
        ? id
        : (
            await forSamePerson(
              api.sets.create.mutate({ ...form, requestId: requestKeyOf('sets.create') }),
            )
          ).id
      slot.clear()
      return `/questionnaires/${savedId}`
    },
    { replace: true },
  )

  function change(changes: Partial<SetDraft>): void {
    setDraft({ ...draft, ...changes })
    setFault(undefined)
    slot.write({ ...draft, ...changes })
  }

  function add(questions: WrittenQuestion[]): void {
    change({ questions: [...filled, ...questions.map(toDraft)] })
    setOpen(null)
    setWay('write')
    scrollTo(0, 0)
  }

  function save(isNew: boolean): void {
    // So that a refusal's « Question 3 » is the third on the screen.
    change({ questions: filled })
    const index = filled.findIndex(faultOf)
    const faulty = filled[index]
    setOpen(faulty ? index : null)
    if (faulty) setFault(`Question ${index + 1} : ${faultOf(faulty)}.`)
    else if (!draft.title.trim()) setFault('Donnez un titre au questionnaire, en haut de la page.')
    else saving.mutate({ ...draft, questions: filled, isNew })
  }

  function discard(): void {
    slot.clear()
    setDraft(saved)
    setRestored(false)
  }

  const refusal = saving.error ? problemOf(saving.error) : null
  return (
    <>
      {isRestored && (
        <Notice tone="warn">
          Brouillon retrouvé : il n’a pas encore été enregistré.{' '}
          <Button look="plain" small onClick={discard}>
            L’effacer
          </Button>
        </Notice>
      )}
      <Input
        label="Titre"
        name="title"
        maxLength={80}
        value={draft.title}
        onChange={({ target }) => change({ title: target.value })}
      />
      <Tabs label="Ajouter des questions" tabs={WAYS} current={way} onChange={setWay} />
      {way === 'write' ? (
        <>
          <QuestionList
            questions={draft.questions}
            max={MAX_SET_QUESTIONS}
            open={open}
            onOpen={setOpen}
            onChange={(questions) => change({ questions })}
          />
          {(fault ?? refusal) && <Notice tone="bad">{fault ?? refusal?.message}</Notice>}
          <Button disabled={saving.isPending} onClick={() => save(false)}>
            Enregistrer
          </Button>
          {refusal?.code === 'SET_CHANGED' && (
            <Button look="soft" onClick={() => save(true)}>
              Enregistrer comme copie
            </Button>
          )}
        </>
      ) : (
        <SetImport key={way} source={way} room={MAX_SET_QUESTIONS - filled.length} onAdd={add} />
      )}
    </>
  )
}

export function NewSet(): ReactNode {
  return <Editor saved={{ title: '', questions: [BLANK], version: 0 }} />
}

export function EditedSet({ id }: { id: string }): ReactNode {
  const query = trpc.sets.get.useQuery({ id })
  // The copy that the last screen read may be older than the set.
  if (!query.isFetchedAfterMount) return <Loading />
  return (
    <QueryState query={query}>
      {({ title, questions, version }) => (
        <Editor id={id} saved={{ title, version, questions: questions.map(toDraft) }} />
      )}
    </QueryState>
  )
}

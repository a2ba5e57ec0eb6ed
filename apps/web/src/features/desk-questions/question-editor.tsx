import { SUBJECTS } from '@champion/shared/play'
import type { WrittenQuestion } from '@champion/shared/question'
import { type ReactNode, useState } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs } from '../../api/trpc.ts'
import { Input, Select, TextArea } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { POOL_CHOICES, toPool } from '../desk/pools.ts'
import { BLANK, type DraftQuestion, toDraft, toWritten } from '../question-editor/draft-question.ts'
import { MarkupKeys } from '../question-editor/markup-keys.tsx'
import { RichFields } from '../question-editor/rich-fields.tsx'

export type DeskQuestion = Outputs['admin']['questions']['search']['items'][number]

const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F']

export function SubjectInput({
  defaultValue,
  optional,
  hint,
  onBlur,
}: {
  defaultValue?: string
  optional?: boolean
  hint?: string
  onBlur?: (text: string) => void
}): ReactNode {
  return (
    <>
      <Input
        label="Matière"
        name="category"
        list="subjects"
        maxLength={80}
        {...{ defaultValue, optional, hint }}
        onBlur={({ target }) => onBlur?.(target.value)}
      />
      <datalist id="subjects">
        {SUBJECTS.map((subject) => (
          <option key={subject}>{subject}</option>
        ))}
      </datalist>
    </>
  )
}

interface QuestionFormProps {
  written?: WrittenQuestion
  passages?: string[]
}

export function readQuestionFields(read: FieldReader): WrittenQuestion & { category: string } {
  const src = read('picture')
  return {
    question: read('question'),
    options: LETTERS.map(read),
    answer: read(read('answer')),
    category: read('category'),
    chapter: read('chapter'),
    explanation: read('explanation') || null,
    passage: read('passage'),
    picture: src ? { src, description: read('pictureDescription') } : null,
  }
}

export function DeskQuestionFields({ written, passages }: QuestionFormProps): ReactNode {
  const [draft, setDraft] = useState(written ? toDraft(written) : BLANK)
  const change = (changes: Partial<DraftQuestion>): void =>
    setDraft((before) => ({ ...before, ...changes }))
  const setOption = (index: number, text: string): void =>
    setDraft((before) => ({
      ...before,
      options: LETTERS.map((_, place) => (place === index ? text : (before.options[place] ?? ''))),
    }))
  const letters = LETTERS.slice(0, Math.max(5, (written?.options.length ?? 0) + 1))
  return (
    <>
      <TextArea
        label="Question"
        name="question"
        rows={3}
        data-markup
        value={draft.question}
        onChange={({ target }) => change({ question: target.value })}
      />
      <MarkupKeys />
      {letters.map((letter, index) => (
        <Input
          key={letter}
          label={`Proposition ${letter}`}
          name={letter}
          optional={index > 1}
          data-markup
          value={draft.options[index] ?? ''}
          onChange={({ target }) => setOption(index, target.value)}
        />
      ))}
      <Select
        label="Bonne réponse"
        name="answer"
        value={LETTERS[draft.answerIndex ?? -1] ?? ''}
        onChange={({ target }) => change({ answerIndex: LETTERS.indexOf(target.value) })}
        options={[
          ['', 'Choisir…'],
          ...letters.map((letter): [string, string] => [letter, `Proposition ${letter}`]),
        ]}
      />
      <TextArea
        label="Explication"
        name="explanation"
        rows={2}
        optional
        data-markup
        value={draft.explanation ?? ''}
        onChange={({ target }) => change({ explanation: target.value })}
      />
      <RichFields written={toWritten(draft)} passages={passages} isForTeam onChange={change} />
      <SubjectInput defaultValue={written?.category ?? undefined} />
      <Input
        label="Chapitre"
        name="chapter"
        maxLength={80}
        optional
        defaultValue={written?.chapter ?? ''}
      />
    </>
  )
}

type Edited = Pick<DeskQuestion, 'id' | 'written'> &
  Partial<Pick<DeskQuestion, 'pool' | 'shownInPractice'>>

/** A question that comes with no pool is a paper's. */
export function QuestionEditor({
  question,
  passages,
}: {
  question?: Edited
  passages?: string[]
}): ReactNode {
  const hasPool = !question || question.pool
  const save = (read: FieldReader): Promise<unknown> =>
    api.admin.questions.save.mutate({
      id: question?.id,
      ...readQuestionFields(read),
      pool: hasPool ? (toPool(read('pool')) ?? 'prize') : 'practice',
    })
  return (
    <FormButton
      label={question ? 'Modifier' : 'Ajouter une question'}
      submitLabel="Enregistrer"
      done="Question enregistrée"
      draft={`question:${question?.id ?? 'new'}`}
      send={save}
    >
      <DeskQuestionFields written={question?.written} passages={passages} />
      {hasPool && (
        <Select
          label="Réserve"
          name="pool"
          defaultValue={question?.pool}
          options={POOL_CHOICES.filter(
            ([pool]) => !question?.shownInPractice || pool === 'practice',
          )}
          hint={question?.shownInPractice && 'Déjà montrée à l’entraînement, elle doit y rester.'}
        />
      )}
    </FormButton>
  )
}

import { SUBJECTS } from '@champion/shared/play'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Outputs } from '../../api/trpc.ts'
import { Input, Select, TextArea } from '../../ui/fields.tsx'
import type { FieldReader } from '../../ui/form.tsx'
import { POOL_CHOICES, toPool } from '../desk/pools.ts'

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

export function QuestionEditor({ question }: { question?: DeskQuestion }): ReactNode {
  const letters = LETTERS.slice(0, Math.max(4, (question?.options.length ?? 0) + 1))
  const save = (read: FieldReader): Promise<unknown> =>
    api.admin.questions.save.mutate({
      id: question?.id,
      question: read('question'),
      options: letters.map(read),
      answer: read(read('answer')),
      category: read('category'),
      explanation: read('explanation') || null,
      pool: toPool(read('pool')) ?? 'prize',
    })
  return (
    <FormButton
      label={question ? 'Modifier' : 'Ajouter une question'}
      submitLabel="Enregistrer"
      done="Question enregistrée"
      draft={`question:${question?.id ?? 'new'}`}
      send={save}
    >
      <TextArea
        label="Question"
        name="question"
        rows={3}
        maxLength={500}
        defaultValue={question?.text}
      />
      {letters.map((letter, index) => (
        <Input
          key={letter}
          label={`Proposition ${letter}`}
          name={letter}
          maxLength={200}
          optional={index > 1}
          defaultValue={question?.options[index]}
        />
      ))}
      <Select
        label="Bonne réponse"
        name="answer"
        defaultValue={LETTERS[question?.answerIndex ?? -1] ?? ''}
        options={[
          ['', 'Choisir…'],
          ...letters.map((letter): [string, string] => [letter, `Proposition ${letter}`]),
        ]}
      />
      <TextArea
        label="Explication"
        name="explanation"
        rows={2}
        maxLength={1000}
        optional
        defaultValue={question?.explanation ?? ''}
      />
      <SubjectInput defaultValue={question?.category} />
      <Select
        label="Réserve"
        name="pool"
        defaultValue={question?.pool}
        options={POOL_CHOICES.filter(([pool]) => !question?.shownInPractice || pool === 'practice')}
        hint={question?.shownInPractice && 'Déjà montrée à l’entraînement, elle doit y rester.'}
      />
    </FormButton>
  )
}

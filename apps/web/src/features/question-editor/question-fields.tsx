import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { Input, TextArea } from '../../ui/fields.tsx'
import { type DraftQuestion, toWritten } from './draft-question.ts'
import { MarkupKeys } from './markup-keys.tsx'
import type { Uploader } from './picture-drop.tsx'
import styles from './question-editor.module.css'
import { RichFields } from './rich-fields.tsx'

const LETTERS = 'ABCDEF'

export function QuestionFields({
  draft,
  onChange,
  ...around
}: Uploader & {
  draft: DraftQuestion
  passages: string[]
  onChange: (changes: Partial<DraftQuestion>) => void
}): ReactNode {
  const { question, options, answerIndex, explanation } = draft
  return (
    <>
      <TextArea
        label="Question"
        name="question"
        data-markup
        rows={2}
        value={question}
        onChange={({ target }) => onChange({ question: target.value })}
      />
      <MarkupKeys />
      <small>Cochez la bonne réponse. Les propositions vides sont ignorées.</small>
      {options.map((option, index) => (
        <div key={index} className={styles.option}>
          <input
            type="radio"
            name="answer"
            aria-label={`${LETTERS[index]} est la bonne réponse`}
            checked={index === answerIndex}
            onChange={() => onChange({ answerIndex: index })}
          />
          <Input
            label={`Proposition ${LETTERS[index]}`}
            name={`option${index}`}
            optional
            autoComplete="off"
            data-markup
            value={option}
            onChange={({ target }) =>
              onChange({
                options: options.map((each, place) => (place === index ? target.value : each)),
              })
            }
          />
        </div>
      ))}
      {options.length < LETTERS.length && (
        <Button look="plain" small onClick={() => onChange({ options: [...options, ''] })}>
          Ajouter une proposition
        </Button>
      )}
      <TextArea
        label="Explication (facultative)"
        name="explanation"
        data-markup
        optional
        rows={2}
        value={explanation ?? ''}
        onChange={({ target }) => onChange({ explanation: target.value })}
      />
      <RichFields written={toWritten(draft)} {...around} onChange={onChange} />
    </>
  )
}

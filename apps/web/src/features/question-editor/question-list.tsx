import type { ReactNode } from 'react'
import { Button } from '../../ui/button.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { KeyedQuestion } from './keyed-question.tsx'
import type { Uploader } from './picture-drop.tsx'
import { QuestionFields } from './question-fields.tsx'
import { BLANK, type DraftQuestion, faultOf, isBlank, toWritten } from './draft-question.ts'
import { passagesOf } from './rich-fields.tsx'

interface QuestionListProps extends Uploader {
  max: number
  questions: DraftQuestion[]
  /** The one being written. */
  open: number | null
  onOpen: (index: number | null) => void
  onChange: (questions: DraftQuestion[]) => void
}

export function QuestionList({
  questions,
  max,
  open,
  onOpen,
  onChange,
  isForTeam,
}: QuestionListProps): ReactNode {
  function splice(index: number, count: number, ...added: DraftQuestion[]): void {
    onChange([...questions.slice(0, index), ...added, ...questions.slice(index + count)])
  }
  return (
    <>
      {questions.map((draft, index) => {
        const above = questions[index - 1]
        const fault = !isBlank(draft) && faultOf(draft)
        return (
          <Card key={index} title={`Question ${index + 1}`}>
            {index === open ? (
              <QuestionFields
                draft={draft}
                passages={passagesOf(questions)}
                isForTeam={isForTeam}
                onChange={(changes) => splice(index, 1, { ...draft, ...changes })}
              />
            ) : (
              <KeyedQuestion {...toWritten(draft)} />
            )}
            {index !== open && fault && <Notice tone="warn">À compléter : {fault}.</Notice>}
            <Row>
              {index !== open && (
                <Button look="soft" small onClick={() => onOpen(index)}>
                  Modifier
                </Button>
              )}
              {above && (
                <Button
                  look="plain"
                  small
                  onClick={() => {
                    splice(index - 1, 2, draft, above)
                    onOpen(null)
                  }}
                >
                  Monter
                </Button>
              )}
              <DialogButton
                label="Supprimer"
                title={`Supprimer la question ${index + 1} ?`}
                look="plain"
                small
              >
                {(close) => (
                  <Button
                    look="danger"
                    onClick={() => {
                      close()
                      splice(index, 1)
                      onOpen(null)
                    }}
                  >
                    Supprimer la question
                  </Button>
                )}
              </DialogButton>
            </Row>
          </Card>
        )
      })}
      <Button
        look="soft"
        disabled={questions.length >= max}
        onClick={() => {
          splice(questions.length, 0, BLANK)
          onOpen(questions.length)
        }}
      >
        Ajouter une question
      </Button>
    </>
  )
}

import type { ReactNode } from 'react'
import { Badge } from '../../ui/feedback.tsx'
import { type Children, Row } from '../../ui/layout.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { Explanation, type SheetQuestion } from './answer-sheet.tsx'

export function CorrectedQuestion({
  question,
  position,
  choice,
  about,
  children,
}: Partial<Children> & {
  question: SheetQuestion
  position: number
  choice: number | null
  about?: string
}): ReactNode {
  const isRight = choice === question.correctChoice
  return (
    <QuestionCard
      header={
        <Row spread>
          <small>
            Question {position}
            {about && ` · ${about}`}
          </small>
          <Badge tone={isRight ? 'good' : choice === null ? 'warn' : 'bad'}>
            {isRight ? 'Juste' : choice === null ? 'Sans réponse' : 'Faux'}
          </Badge>
        </Row>
      }
      {...question}
      foldsPassage
      choice={choice}
    >
      <Explanation {...question} />
      {children}
    </QuestionCard>
  )
}

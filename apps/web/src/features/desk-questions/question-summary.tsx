import type { ReactNode } from 'react'
import { Points } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, type Children, Row } from '../../ui/layout.tsx'
import { poolLabel } from '../desk/pools.ts'
import type { DeskQuestion } from './question-editor.tsx'

type Shown = Pick<
  DeskQuestion,
  'text' | 'options' | 'answerIndex' | 'category' | 'pool' | 'explanation'
> &
  Partial<Pick<DeskQuestion, 'chosen' | 'asked'>>

export function QuestionSummary({
  question,
  children,
}: Partial<Children> & { question: Shown }): ReactNode {
  const { text, options, answerIndex, category, pool, explanation, chosen, asked } = question
  return (
    <Card>
      <Row>
        <Badge>{poolLabel(pool)}</Badge>
        <small>{category}</small>
      </Row>
      <strong>{text}</strong>
      <Points>
        {options.map((option, index) => (
          <li key={index}>
            {index === answerIndex ? <Badge tone="good">✓ {option}</Badge> : option}
            {Boolean(asked) && <small> · choisie {chosen?.[index]} fois</small>}
          </li>
        ))}
      </Points>
      {explanation && <small>{explanation}</small>}
      {children}
    </Card>
  )
}

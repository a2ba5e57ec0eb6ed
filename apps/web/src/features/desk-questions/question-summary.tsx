import type { ReactNode } from 'react'
import { Points } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Card, type Children, Row } from '../../ui/layout.tsx'
import { QuestionStem } from '../../ui/question-stem.tsx'
import { RichText } from '../../ui/rich-text.tsx'
import { poolLabel } from '../desk/pools.ts'
import type { DeskQuestion } from './question-editor.tsx'

type Shown = Pick<
  DeskQuestion,
  'text' | 'options' | 'answerIndex' | 'category' | 'explanation' | 'display'
> &
  Partial<Pick<DeskQuestion, 'chosen' | 'asked' | 'pool' | 'written'>>

export function QuestionSummary({
  question,
  children,
}: Partial<Children> & { question: Shown }): ReactNode {
  const {
    text,
    options,
    answerIndex,
    category,
    pool,
    explanation,
    chosen,
    asked,
    display,
    written,
  } = question
  return (
    <Card>
      <Row>
        {pool && <Badge>{poolLabel(pool)}</Badge>}
        <small>
          {category}
          {written?.chapter && ` · ${written.chapter}`}
        </small>
      </Row>
      <QuestionStem text={text} display={display} />
      <Points>
        {options.map((option, index) => (
          <li key={index}>
            {index === answerIndex ? (
              <Badge tone="good">
                ✓ <RichText text={option} display={display} />
              </Badge>
            ) : (
              <RichText text={option} display={display} />
            )}
            {Boolean(asked) && <small> · choisie {chosen?.[index]} fois</small>}
          </li>
        ))}
      </Points>
      {explanation && (
        <small>
          <RichText text={explanation} display={display} />
        </small>
      )}
      {children}
    </Card>
  )
}

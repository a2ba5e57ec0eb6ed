import { tiePunctuation } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { Points } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'

interface KeyedQuestionProps {
  question: string
  options: string[]
  answer: string | null
  explanation?: string | null
}

export function KeyedQuestion({
  question,
  options,
  answer,
  explanation,
}: KeyedQuestionProps): ReactNode {
  return (
    <>
      <strong>{tiePunctuation(question)}</strong>
      <Points>
        {options.map((option, index) => (
          <li key={index}>{option === answer ? <Badge tone="good">✓ {option}</Badge> : option}</li>
        ))}
      </Points>
      {explanation && <small>{tiePunctuation(explanation)}</small>}
    </>
  )
}

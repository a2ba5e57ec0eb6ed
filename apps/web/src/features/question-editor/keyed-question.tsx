import { sizeOfPicture } from '@champion/shared/pictures'
import type { WrittenQuestion } from '@champion/shared/question'
import type { ReactNode } from 'react'
import { Points } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { Passage, PictureView } from '../../ui/rich-text.tsx'
import { Markup } from './markup.tsx'

type KeyedQuestionProps = Omit<WrittenQuestion, 'answer'> & { answer: string | null }

export function WrittenStem({
  question,
  passage,
  picture,
  isFolded,
}: Pick<WrittenQuestion, 'question' | 'passage' | 'picture'> & { isFolded?: boolean }): ReactNode {
  return (
    <>
      {passage && (
        <Passage isFolded={isFolded}>
          <Markup source={passage} />
        </Passage>
      )}
      <strong>
        <Markup source={question} />
      </strong>
      {picture && <PictureView {...picture} {...sizeOfPicture(picture.src)} />}
    </>
  )
}

export function KeyedQuestion({
  options,
  answer,
  explanation,
  ...stem
}: KeyedQuestionProps): ReactNode {
  return (
    <>
      <WrittenStem {...stem} isFolded />
      <Points>
        {options.map((option, index) => (
          <li key={index}>
            {option === answer ? (
              <Badge tone="good">
                ✓ <Markup source={option} />
              </Badge>
            ) : (
              <Markup source={option} />
            )}
          </li>
        ))}
      </Points>
      {explanation && (
        <small>
          <Markup source={explanation} />
        </small>
      )}
    </>
  )
}

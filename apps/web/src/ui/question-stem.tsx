import type { Display } from '@champion/shared/question'
import type { ReactNode } from 'react'
import { Html, Passage, PictureView, RichText } from './rich-text.tsx'

/** All that comes before the options, where a question is read rather than answered. */
export function QuestionStem({ text, display }: { text: string; display?: Display }): ReactNode {
  return (
    <>
      {display?.passage && (
        <Passage isFolded>
          <Html html={display.passage} />
        </Passage>
      )}
      <strong>
        <RichText text={text} display={display} />
      </strong>
      {display?.picture && <PictureView {...display.picture} />}
    </>
  )
}

import type { Display } from '@champion/shared/question'
import { Check, X } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { classNames } from './class-names.ts'
import { type Children, Card } from './layout.tsx'
import styles from './question-card.module.css'
import { Html, Passage, PictureView, RichText } from './rich-text.tsx'
import { DOUBLE_TAP_MS } from './tap-shield.ts'

interface QuestionCardProps extends Partial<Children> {
  header: ReactNode
  text: string
  options: string[]
  display?: Display
  /** In a list, where the same passage comes again and again. */
  foldsPassage?: boolean
  choice?: number | null
  /** Given once the question is locked. */
  correctChoice?: number
  /** The choice is not the key, and counts as right all the same. */
  isChoiceAccepted?: boolean
  /** Left out when it can no longer be answered. */
  onChoose?: (choice: number) => void
}

/** A tap that comes sooner was meant for what was there before. */
function useHasBeenSeen(content: string): boolean {
  const [seen, setSeen] = useState(() =>
    // The server's page shows this very question.
    import.meta.env.SSR || document.querySelector('html:not(.has-player) form.before-script')
      ? content
      : undefined,
  )
  useEffect(() => {
    const timer = setTimeout(() => setSeen(content), DOUBLE_TAP_MS)
    return () => clearTimeout(timer)
  }, [content])
  return seen === content
}

export function QuestionCard({
  header,
  text,
  options,
  display,
  foldsPassage,
  choice,
  correctChoice,
  isChoiceAccepted = false,
  onChoose,
  children,
}: QuestionCardProps): ReactNode {
  const hasBeenSeen = useHasBeenSeen([text, ...options].join('\n'))
  return (
    <Card>
      {header}
      {display?.passage && (
        <Passage key={display.passage} isFolded={foldsPassage}>
          <Html html={display.passage} />
        </Passage>
      )}
      <h2 className={classNames(styles.text, text.length > 140 && styles.long)} aria-live="polite">
        <RichText text={text} display={display} />
      </h2>
      {display?.picture && <PictureView key={display.picture.src} {...display.picture} />}
      <div key={text} className={styles.options}>
        {options.map((option, index) => {
          const isRight = index === correctChoice || (isChoiceAccepted && index === choice)
          const isWrong = index === choice && correctChoice !== undefined && !isRight
          const state = isRight
            ? styles.right
            : isWrong
              ? styles.wrong
              : index === choice && styles.chosen
          return (
            <button
              key={index}
              {...(import.meta.env.SSR ? { name: 'choice', value: index } : { type: 'button' })}
              className={classNames(styles.option, state)}
              disabled={!onChoose || !hasBeenSeen}
              onClick={() => onChoose?.(index)}
            >
              <span className={styles.letter} aria-hidden>
                {isRight ? <Check /> : isWrong ? <X /> : 'ABCDEF'[index]}
              </span>
              <span>{display ? <RichText text={option} display={display} /> : option}</span>
              {(isRight || isWrong) && (
                <span className="visually-hidden">
                  {isRight ? '(bonne réponse)' : '(votre réponse, fausse)'}
                </span>
              )}
            </button>
          )
        })}
      </div>
      {children}
    </Card>
  )
}

import type { Display } from '@champion/shared/question'
import { countOf } from '@champion/shared/text'
import { ChevronLeft, ChevronRight, Flag } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Button } from '../../ui/button.tsx'
import { classNames } from '../../ui/class-names.ts'
import { Meter } from '../../ui/data.tsx'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Dialog } from '../../ui/dialog.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { useWholeScreen } from '../../ui/in-question.ts'
import { Row } from '../../ui/layout.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { RichText } from '../../ui/rich-text.tsx'
import { DOUBLE_TAP_MS } from '../../ui/tap-shield.ts'
import styles from './answer-sheet.module.css'

export type Choices = (number | null)[]

export interface SheetQuestion {
  text: string
  options: string[]
  display?: Display
  /** Known in a correction, or for a sheet that corrects as it goes. */
  correctChoice?: number
  explanation?: string | null
}

/** What a pupil has done on a sheet, and where they are in it. */
export interface SheetWork {
  choices: Choices
  /** The places of the questions to come back to. */
  marked?: number[]
  index?: number
}

interface AnswerSheetProps {
  questions: SheetQuestion[]
  work: SheetWork
  onChange: (changes: Partial<SheetWork>) => void
  /** Stays in view, between the two arrows. */
  clock?: ReactNode
  /** The words of the button that hands it in. */
  handInLabel: string
  onHandIn: () => void
  /** Under a question whose key is shown. */
  afterKey?: (index: number) => ReactNode
}

export function Explanation({
  explanation,
  display,
}: Pick<SheetQuestion, 'explanation' | 'display'>): ReactNode {
  return (
    explanation && (
      <Notice>
        <RichText text={explanation} display={display} />
      </Notice>
    )
  )
}

function AnswerGrid({
  work,
  onOpen,
}: {
  work: SheetWork
  onOpen: (index: number) => void
}): ReactNode {
  const { choices, marked = [] } = work
  return (
    <div className={styles.grid}>
      {choices.map((choice, index) => {
        const letter = 'ABCDEF'[choice ?? -1]
        const isMarked = marked.includes(index)
        return (
          <button
            key={index}
            type="button"
            className={classNames(letter && styles.answered, isMarked && styles.marked)}
            aria-label={`Question ${index + 1} : ${letter ? `réponse ${letter}` : 'sans réponse'}${isMarked ? ', à revoir' : ''}`}
            onClick={() => onOpen(index)}
          >
            <small>{index + 1}</small>
            <strong>
              {letter ?? '·'}
              {isMarked && <Flag size={13} />}
            </strong>
          </button>
        )
      })}
    </div>
  )
}

/** Questions in any order, with a grid of the answers given, as at the exam. */
export function AnswerSheet({
  questions,
  work,
  onChange,
  clock,
  handInLabel,
  onHandIn,
  afterKey,
}: AnswerSheetProps): ReactNode {
  const { choices, marked = [], index = 0 } = work
  const [isGridOpen, setGridOpen] = useState(false)
  useWholeScreen()
  useEffect(() => {
    scrollTo(0, 0)
  }, [index])
  useEffect(() => {
    // The status strip sits above whatever bar is at the bottom.
    const { style } = document.documentElement
    style.setProperty('--tab-bar', 'calc(66px + var(--inset-bottom))')
    return () => void style.removeProperty('--tab-bar')
  }, [])
  const explanation = useRef<HTMLDivElement>(null)
  const question = questions[index]
  if (!question) return null
  const choice = choices[index] ?? null
  const showsKey = choice !== null && question.correctChoice !== undefined
  const isMarked = marked.includes(index)
  const blanks = choices.filter((each) => each === null).length
  const isLast = index === questions.length - 1
  function choose(chosen: number | null): void {
    onChange({ choices: choices.map((each, place) => (place === index ? chosen : each)) })
    // Not under the second tap of a double tap.
    setTimeout(
      () => explanation.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' }),
      DOUBLE_TAP_MS,
    )
  }
  const passage = question.display?.passage
  const handIn = (
    <DialogButton label={handInLabel} title={`${handInLabel}\u00a0?`} look="gold">
      {(close) => (
        <>
          {blanks > 0 && (
            <Notice tone="warn">Il reste {countOf(blanks, 'question')} sans réponse.</Notice>
          )}
          {marked.length > 0 && (
            <Notice tone="warn">Vous vouliez revoir {countOf(marked.length, 'question')}.</Notice>
          )}
          <p>Vous ne pourrez plus y revenir.</p>
          <Button onClick={onHandIn}>Oui, rendre</Button>
          <Button look="soft" onClick={close}>
            Pas encore
          </Button>
        </>
      )}
    </DialogButton>
  )
  return (
    <>
      <QuestionCard
        header={
          <>
            <Row spread>
              <strong>
                Question {index + 1}/{questions.length}
              </strong>
              <Button
                look={isMarked ? 'gold' : 'soft'}
                small
                aria-pressed={isMarked}
                onClick={() =>
                  onChange({
                    marked: isMarked ? marked.filter((each) => each !== index) : [...marked, index],
                  })
                }
              >
                <Flag /> À revoir
              </Button>
            </Row>
            <Meter
              label="Questions répondues"
              value={questions.length - blanks}
              max={questions.length}
            />
          </>
        }
        {...question}
        // It was just read, and would hide the question.
        foldsPassage={passage === questions[index - 1]?.display?.passage}
        choice={choice}
        correctChoice={showsKey ? question.correctChoice : undefined}
        onChoose={showsKey ? undefined : choose}
      >
        {showsKey ? (
          <>
            <div ref={explanation}>
              <Explanation {...question} />
            </div>
            {afterKey?.(index)}
          </>
        ) : (
          question.correctChoice === undefined && (
            <Button look="plain" small disabled={choice === null} onClick={() => choose(null)}>
              Effacer ma réponse
            </Button>
          )
        )}
      </QuestionCard>
      {(isLast || blanks === 0) && handIn}
      <nav className={styles.bar} aria-label="Questions">
        <Button
          look="soft"
          aria-label="Précédente"
          disabled={index === 0}
          onClick={() => onChange({ index: index - 1 })}
        >
          <ChevronLeft />
        </Button>
        <Button look="soft" onClick={() => setGridOpen(true)}>
          Grille
        </Button>
        {clock}
        <Button
          aria-label="Suivante"
          disabled={isLast}
          onClick={() => onChange({ index: index + 1 })}
        >
          <ChevronRight />
        </Button>
      </nav>
      {isGridOpen && (
        <Dialog title="Ma grille" onClose={() => setGridOpen(false)}>
          <AnswerGrid
            work={work}
            onOpen={(opened) => {
              setGridOpen(false)
              onChange({ index: opened })
            }}
          />
          {handIn}
        </Dialog>
      )}
    </>
  )
}

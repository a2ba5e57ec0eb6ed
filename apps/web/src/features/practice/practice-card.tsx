import { countRight } from '@champion/shared/practice'
import { Swords, Volume2, VolumeX } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { feel, soundSlot } from '../../host/feel.ts'
import { MainAction } from '../../host/main-action.tsx'
import { useHost } from '../../host/use-host.ts'
import { classNames } from '../../ui/class-names.ts'
import { Meter } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { useWholeScreen } from '../../ui/in-question.ts'
import { Stack } from '../../ui/layout.tsx'
import { Mascot } from '../../ui/mascot.tsx'
import { useSearchParams } from '../../ui/navigation.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { RichText } from '../../ui/rich-text.tsx'
import { SubjectBadge } from '../../ui/subject.tsx'
import { DOUBLE_TAP_MS } from '../../ui/tap-shield.ts'
import styles from './practice-card.module.css'

type PracticeQuestion = Outputs['practice']['challenge']['questions'][number]

interface PracticeCardProps {
  questions: PracticeQuestion[]
  choices: number[]
  index: number
  isBusy?: boolean
  /** It shares its page, so it neither scrolls it nor hides the tab bar. */
  isInline?: boolean
  onChoose: (choice: number) => void
  onNext: () => void
}

function SoundButton(): ReactNode {
  const host = useHost()
  const [isOn, setOn] = useState(() => soundSlot.read() ?? false)
  function toggle(): void {
    soundSlot.write(!isOn)
    setOn(!isOn)
    feel(host, 'tap')
  }
  return (
    <button type="button" aria-label="Son" aria-pressed={isOn} onClick={toggle}>
      {isOn ? <Volume2 size={20} /> : <VolumeX size={20} />}
    </button>
  )
}

/** Right answers in a row, ending with the one at `index`. */
function runUpTo(questions: PracticeQuestion[], choices: number[], index: number): number {
  const question = questions[index]
  return question && countRight([question], choices.slice(index))
    ? 1 + runUpTo(questions, choices, index - 1)
    : 0
}

export function PracticeCard({
  questions,
  choices,
  index,
  isBusy,
  isInline,
  onChoose,
  onNext,
}: PracticeCardProps): ReactNode {
  const host = useHost()
  const feedback = useRef<HTMLDivElement>(null)
  const [question, choice, total] = [questions[index], choices[index], questions.length]
  const isAnswered = choice !== undefined
  useWholeScreen(!isInline)
  useEffect(() => {
    // Not under the second tap of a double tap, which would land on the next button.
    const timer = setTimeout(
      () =>
        isAnswered && feedback.current?.scrollIntoView({ block: 'nearest', behavior: 'smooth' }),
      DOUBLE_TAP_MS,
    )
    if (!isAnswered && !isInline) scrollTo(0, 0)
    return () => clearTimeout(timer)
  }, [isAnswered, isInline])
  if (!question) return null

  const correctChoice = question.options.indexOf(question.answer)
  const run = runUpTo(questions, choices, index)
  function choose(chosen: number): void {
    feel(host, chosen === correctChoice ? 'success' : 'error')
    onChoose(chosen)
  }

  const header = (
    <>
      <div className={styles.top}>
        <strong>
          Question {index + 1}/{total}
        </strong>
        <SubjectBadge subject={question.category} />
        <SoundButton />
      </div>
      {!isInline && <Meter label="Avancement de la série" value={index + 1} max={total} />}
    </>
  )
  return (
    <QuestionCard
      header={header}
      text={question.question}
      options={question.options}
      display={question.display}
      choice={choice}
      correctChoice={isAnswered ? correctChoice : undefined}
      onChoose={isAnswered || isBusy ? undefined : choose}
    >
      <div ref={feedback} aria-live="polite">
        {isAnswered && (
          <Stack>
            <div className={classNames(styles.verdict, run > 0 && styles.right)}>
              <Mascot size={56} mood={run === 0 ? 'sorry' : run > 2 ? 'cheering' : 'happy'} />
              <p>
                <strong>
                  {run > 0 ? (
                    'Bonne réponse !'
                  ) : question.display ? (
                    <>
                      La bonne réponse :{' '}
                      <RichText text={question.answer} display={question.display} />
                    </>
                  ) : (
                    `La bonne réponse : ${question.answer}.`
                  )}
                  {run > 1 && ` ${run}\u00a0d’affilée\u00a0🔥`}
                </strong>{' '}
                <RichText text={question.explanation ?? ''} display={question.display} />
              </p>
            </div>
            <MainAction
              label={index + 1 < total ? 'Question suivante' : 'Voir mon résultat'}
              onPress={onNext}
            />
          </Stack>
        )}
      </div>
    </QuestionCard>
  )
}

/** What a page adds to a result: on its card, and under it. */
export interface Rewards {
  gain: ReactNode
  after: ReactNode
}

/** For someone who came by a shared result. */
export function ScoreToBeat(): ReactNode {
  const [, right, total] =
    /^(\d\d?)-(\d\d?)$/.exec(useSearchParams()[0].get('a-battre') ?? '') ?? []
  return (
    right && (
      <Badge tone="warn">
        <Swords /> On vous défie : {right}/{total} à battre
      </Badge>
    )
  )
}

import { type ReactNode, useEffect, useRef } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { MainAction } from '../../host/main-action.tsx'
import { useHost } from '../../host/use-host.ts'
import { Meter } from '../../ui/data.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Row, Stack } from '../../ui/layout.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'

type PracticeQuestion = Outputs['practice']['challenge']['questions'][number]

interface PracticeCardProps {
  question: PracticeQuestion
  index: number
  total: number
  /** Undefined until the question is answered. */
  choice: number | undefined
  isBusy?: boolean
  onChoose: (choice: number) => void
  onNext: () => void
}

export function PracticeCard({
  question,
  index,
  total,
  choice,
  isBusy,
  onChoose,
  onNext,
}: PracticeCardProps): ReactNode {
  const host = useHost()
  const feedback = useRef<HTMLDivElement>(null)
  const isAnswered = choice !== undefined
  const correctChoice = question.options.indexOf(question.answer)
  useEffect(() => {
    if (isAnswered) feedback.current?.scrollIntoView({ block: 'nearest' })
    else scrollTo(0, 0)
  }, [isAnswered])

  function choose(chosen: number): void {
    host.vibrate(chosen === correctChoice ? 'success' : 'error')
    onChoose(chosen)
  }

  const header = (
    <>
      <Row spread>
        <strong>
          Question {index + 1}/{total}
        </strong>
        <Badge>{question.category}</Badge>
      </Row>
      <Meter label="Avancement de la série" value={index + 1} max={total} />
    </>
  )
  return (
    <QuestionCard
      header={header}
      text={question.question}
      options={question.options}
      choice={choice}
      correctChoice={isAnswered ? correctChoice : undefined}
      onChoose={isAnswered || isBusy ? undefined : choose}
    >
      <div ref={feedback} aria-live="polite">
        {isAnswered && (
          <Stack>
            <Notice tone={choice === correctChoice ? 'good' : 'info'}>
              <strong>
                {choice === correctChoice
                  ? 'Bonne réponse !'
                  : `La bonne réponse : ${question.answer}.`}
              </strong>{' '}
              {question.explanation}
            </Notice>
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

export function countRight(questions: PracticeQuestion[], choices: number[]): number {
  return questions.filter(({ options, answer }, index) => options[choices[index] ?? -1] === answer)
    .length
}

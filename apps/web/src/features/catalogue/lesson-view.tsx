import { type ReactNode, useState } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { Card } from '../../ui/layout.tsx'
import { Markdown } from '../../ui/markdown.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { Explanation } from '../answer-sheet/answer-sheet.tsx'

type ShownLesson = Outputs['catalogue']['page']['sample']['lessons'][number]
type QuizQuestion = NonNullable<ShownLesson['quiz']>[number]

function TriedQuestion({
  question,
  options,
  answer,
  explanation,
  display,
  place,
}: QuizQuestion & { place: string }): ReactNode {
  const [choice, setChoice] = useState<number>()
  const isAnswered = choice !== undefined
  return (
    <QuestionCard
      header={<small>{place}</small>}
      text={question}
      {...{ options, display, choice }}
      correctChoice={isAnswered ? options.indexOf(answer) : undefined}
      onChoose={isAnswered ? undefined : setChoice}
    >
      {isAnswered && <Explanation explanation={explanation} display={display} />}
    </QuestionCard>
  )
}

/** Each answer is corrected at once, and none is kept. */
export function ShortQuiz({ questions }: { questions: QuizQuestion[] }): ReactNode {
  return questions.map((question, index) => (
    <TriedQuestion
      key={`${index} ${question.question}`}
      {...question}
      place={`Question ${index + 1}/${questions.length}`}
    />
  ))
}

export function LessonView({ title, body, marks, quiz }: ShownLesson): ReactNode {
  return (
    <>
      <Card title={title}>
        <Markdown body={body} marks={marks} />
      </Card>
      {quiz && (
        <>
          <h2>Vérifiez que c’est compris</h2>
          <ShortQuiz questions={quiz} />
        </>
      )}
    </>
  )
}

import { type ComponentType, type ReactNode, Suspense } from 'react'
import { toastError } from '../../api/errors.ts'
import type { RunningPlay } from '../../api/running-play.ts'
import { api, type Outputs } from '../../api/trpc.ts'
import type { Closable } from '../../ui/dialog.tsx'
import { QuizResult } from './quiz-result.tsx'
import { StartPanel } from './start-panel.tsx'
import { useQuiz } from './use-quiz.ts'
import { Queueing, Reconnecting } from './waiting-card.tsx'

interface PlayerQuizProps {
  Play: ComponentType<RunningPlay<Outputs['quiz']['answer']>>
  BirthDateDialog: ComponentType<Closable & { onDeclared: () => void }>
}

export function PlayerQuiz({ Play, BirthDateDialog }: PlayerQuizProps): ReactNode {
  const { stage, start, resume, finish, reset } = useQuiz()
  if (stage.name === 'finished') return <QuizResult {...stage} onReplay={reset} />
  if (stage.name === 'reconnecting') return <Reconnecting />
  if (stage.name === 'queueing') return <Queueing onCancel={reset} />
  if (stage.name === 'playing') {
    return (
      <Play
        open={stage.open}
        send={(answer) => api.quiz.answer.mutate(answer)}
        onEnd={({ result }, note) =>
          result ? finish({ playId: stage.open.playId, result, note }) : resume()
        }
        onRefused={(error) => {
          toastError(error)
          reset()
        }}
      />
    )
  }
  return (
    <>
      <StartPanel isBusy={stage.name === 'starting'} onStart={start} onResume={resume} />
      {stage.name === 'birthDate' && (
        <Suspense>
          <BirthDateDialog onClose={reset} onDeclared={() => start(stage.terms)} />
        </Suspense>
      )}
    </>
  )
}

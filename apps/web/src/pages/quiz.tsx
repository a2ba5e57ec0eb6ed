import type { ReactNode } from 'react'
import { useNavigate } from 'react-router'
import { toastError } from '../api/errors.ts'
import { useSession } from '../api/session.ts'
import { api } from '../api/trpc.ts'
import { BirthDateDialog } from '../features/account/birth-date-dialog.tsx'
import { SignInPrompt } from '../features/auth/sign-in-prompt.tsx'
import { TimedPlay } from '../features/play/timed-play.tsx'
import { QuizIntro, QuizRules } from '../features/quiz/quiz-intro.tsx'
import { QuizResult } from '../features/quiz/quiz-result.tsx'
import { StartPanel } from '../features/quiz/start-panel.tsx'
import { useQuiz } from '../features/quiz/use-quiz.ts'
import { Button } from '../ui/button.tsx'
import { Page } from '../ui/layout.tsx'
import { toast } from '../ui/toast.tsx'

function VisitorQuiz(): ReactNode {
  const navigate = useNavigate()
  function askToSignIn(): void {
    toast({
      title: 'Connexion requise',
      text: 'Vous devez vous connecter pour jouer.',
      tone: 'info',
    })
    void navigate('/login')
  }
  return (
    <>
      <QuizIntro>
        <Button look="gold" onClick={askToSignIn}>
          Commencer le quiz
        </Button>
        <SignInPrompt text="Il faut un compte pour jouer et recevoir ses gains." />
      </QuizIntro>
      <QuizRules />
    </>
  )
}

function PlayerQuiz(): ReactNode {
  const { stage, start, resume, finish, reset } = useQuiz()
  if (stage.name === 'finished')
    return <QuizResult playId={stage.playId} result={stage.result} onReplay={reset} />
  if (stage.name === 'playing') {
    return (
      <TimedPlay
        open={stage.open}
        send={(answer) => api.quiz.answer.mutate(answer)}
        onEnd={({ result }) => (result ? finish(stage.open.playId, result) : resume())}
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
      <QuizRules />
      {stage.name === 'birthDate' && (
        <BirthDateDialog onClose={reset} onDeclared={() => start(stage.terms)} />
      )}
    </>
  )
}

export default function QuizPage(): ReactNode {
  return (
    <Page width="medium">{useSession() === 'signedIn' ? <PlayerQuiz /> : <VisitorQuiz />}</Page>
  )
}

import { lazy, type ReactNode, Suspense } from 'react'
import { useNavigate } from 'react-router'
import { toastError } from '../api/errors.ts'
import { useSession } from '../api/session.ts'
import { useSite } from '../api/site.ts'
import { api } from '../api/trpc.ts'
import { SignInPrompt } from '../features/auth/sign-in-prompt.tsx'
import { TimedPlay } from '../features/play/timed-play.tsx'
import { QuizIntro, QuizRules } from '../features/quiz/quiz-intro.tsx'
import { QuizResult } from '../features/quiz/quiz-result.tsx'
import { StartPanel } from '../features/quiz/start-panel.tsx'
import { useQuiz } from '../features/quiz/use-quiz.ts'
import { Queueing, Reconnecting } from '../features/quiz/waiting-card.tsx'
import { Button } from '../ui/button.tsx'
import { Page } from '../ui/layout.tsx'
import { toast } from '../ui/toast.tsx'

// Asked once in a player's life, and the only form on this page.
const BirthDateDialog = lazy(async () => ({
  default: (await import('../features/account/birth-date-dialog.tsx')).BirthDateDialog,
}))

function VisitorQuiz(): ReactNode {
  const { quizFee, quizReward } = useSite()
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
      <QuizIntro reward={quizReward}>
        <Button look="gold" onClick={askToSignIn}>
          Commencer le quiz
        </Button>
        <SignInPrompt text="Il faut un compte pour jouer et recevoir ses gains." />
      </QuizIntro>
      <QuizRules fee={quizFee} />
    </>
  )
}

function PlayerQuiz(): ReactNode {
  const { stage, start, resume, finish, reset } = useQuiz()
  if (stage.name === 'finished') return <QuizResult {...stage} onReplay={reset} />
  if (stage.name === 'reconnecting') return <Reconnecting />
  if (stage.name === 'queueing') return <Queueing onCancel={reset} />
  if (stage.name === 'playing') {
    return (
      <TimedPlay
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

export default function QuizPage(): ReactNode {
  return (
    <Page width="medium">{useSession() === 'signedIn' ? <PlayerQuiz /> : <VisitorQuiz />}</Page>
  )
}

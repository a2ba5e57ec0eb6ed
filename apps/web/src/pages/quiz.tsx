import { lazy, type ReactNode } from 'react'
import { useSession } from '../api/session.ts'
import { SignInPrompt } from '../features/auth/sign-in-prompt.tsx'
import { TimedPlay } from '../features/play/timed-play.tsx'
import { PlayerQuiz } from '../features/quiz/player-quiz.tsx'
import { VisitorQuiz } from '../features/quiz/visitor-quiz.tsx'
import { Page } from '../ui/layout.tsx'

// Asked once in a player's life, and the only form on this page.
const BirthDateDialog = lazy(async () => ({
  default: (await import('../features/account/birth-date-dialog.tsx')).BirthDateDialog,
}))

export default function QuizPage(): ReactNode {
  const session = useSession()
  return (
    <Page width="medium">
      {session === 'signedIn' ? (
        <PlayerQuiz Play={TimedPlay} BirthDateDialog={BirthDateDialog} />
      ) : (
        <VisitorQuiz>
          <SignInPrompt
            text={`Il faut un compte ${session === 'free' ? 'complet, avec un e-mail ou un numéro confirmé, ' : ''}pour jouer et recevoir ses gains.`}
          />
        </VisitorQuiz>
      )}
    </Page>
  )
}

import type { ReactNode } from 'react'
import { useSite } from '../../api/site.ts'
import { Button } from '../../ui/button.tsx'
import type { Children } from '../../ui/layout.tsx'
import { navigate } from '../../ui/navigation.tsx'
import { toast } from '../../ui/toast.tsx'
import { QuizIntro, QuizRules } from './quiz-intro.tsx'

export function VisitorQuiz({ children }: Children): ReactNode {
  const { quizFee, quizReward } = useSite()
  function askToSignIn(): void {
    toast({
      title: 'Connexion requise',
      text: 'Vous devez vous connecter pour jouer.',
      tone: 'info',
    })
    navigate('/login')
  }
  return (
    <>
      <QuizIntro reward={quizReward}>
        <Button look="gold" onClick={askToSignIn}>
          Commencer le quiz
        </Button>
        {children}
      </QuizIntro>
      <QuizRules fee={quizFee} />
    </>
  )
}

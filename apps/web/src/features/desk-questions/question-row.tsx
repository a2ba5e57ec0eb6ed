import { formatPercent } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { api } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Actions } from '../../ui/layout.tsx'
import { ActionButton } from '../desk/action-button.tsx'
import { type DeskQuestion, QuestionEditor } from './question-editor.tsx'
import { QuestionSummary } from './question-summary.tsx'

export function QuestionRow({ question }: { question: DeskQuestion }): ReactNode {
  const { id, asked, chosen, answerIndex, isSuspect, retiredAt } = question
  return (
    <QuestionSummary question={question}>
      <small>
        {asked > 0
          ? `Posée ${asked} fois, réussie à ${formatPercent((chosen[answerIndex] ?? 0) / asked)}`
          : 'Jamais posée en partie'}
      </small>
      {isSuspect && (
        <Notice tone="warn">
          Les joueurs choisissent bien plus souvent une autre proposition : vérifiez la bonne
          réponse.
        </Notice>
      )}
      <Actions>
        <QuestionEditor question={question} />
        <ActionButton
          label={retiredAt ? 'Remettre en service' : 'Retirer'}
          done={retiredAt ? 'Question remise en service' : 'Question retirée'}
          send={() => api.admin.questions.setRetired.mutate({ id, isRetired: !retiredAt })}
        />
      </Actions>
    </QuestionSummary>
  )
}

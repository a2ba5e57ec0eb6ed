import { Flag } from 'lucide-react'
import type { ReactNode } from 'react'
import { formState } from '../../api/errors.ts'
import { QueryState } from '../../api/query-state.tsx'
import { trpc } from '../../api/trpc.ts'
import { DialogButton } from '../../ui/dialog-button.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { TextArea } from '../../ui/fields.tsx'
import { Form } from '../../ui/form.tsx'
import { Row } from '../../ui/layout.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { RichText } from '../../ui/rich-text.tsx'
import { toast } from '../../ui/toast.tsx'

const VERDICTS = {
  correct: ['good', 'Juste'],
  wrong: ['bad', 'Faux'],
  timeout: ['warn', 'Temps écoulé'],
} as const

function ReportButton({
  playId,
  position,
  hasChoice,
}: {
  playId: string
  position: number
  hasChoice: boolean
}): ReactNode {
  const report = trpc.reports.send.useMutation({
    onSuccess: () => toast({ title: 'Signalement envoyé', text: 'Vous recevrez notre réponse.' }),
  })
  return (
    <DialogButton
      look="plain"
      small
      title="Signaler cette question"
      label={
        <>
          <Flag /> Signaler une erreur
        </>
      }
    >
      {(close) => (
        <Form
          {...formState(report)}
          submitLabel="Envoyer le signalement"
          onSubmit={(read) =>
            report.mutate({ playId, position, comment: read('comment') }, { onSuccess: close })
          }
        >
          <TextArea
            label="Qu’est-ce qui ne va pas ?"
            name="comment"
            maxLength={500}
            hint={
              hasChoice
                ? 'Si vous avez raison, votre mise ou votre essai vous est rendu, ou le gain versé s’il ne vous manquait que cette réponse.'
                : 'Si la question est fautive, votre mise ou votre essai vous est rendu. Sans réponse donnée à temps, le gain ne peut pas être versé.'
            }
          />
        </Form>
      )}
    </DialogButton>
  )
}

export function PlayReview({
  kind,
  playId,
}: {
  kind: 'quiz' | 'contest'
  playId: string
}): ReactNode {
  return (
    <QueryState query={trpc[kind].review.useQuery({ playId })}>
      {({ questions }) =>
        questions.map(
          ({ position, category, verdict, wasAccepted, explanation, report, ...question }) => (
            <QuestionCard
              key={position}
              {...question}
              isChoiceAccepted={wasAccepted}
              header={
                <Row spread>
                  <small>
                    Question {position} · {category}
                  </small>
                  <Badge tone={VERDICTS[verdict][0]}>
                    {wasAccepted ? 'Acceptée' : VERDICTS[verdict][1]}
                  </Badge>
                </Row>
              }
            >
              {explanation && (
                <Notice>
                  <RichText text={explanation} display={question.display} />
                </Notice>
              )}
              {report ? (
                <Notice tone="warn">
                  {report.outcome ?? 'Votre signalement est en cours d’examen.'}
                </Notice>
              ) : (
                <ReportButton
                  playId={playId}
                  position={position}
                  hasChoice={question.choice !== null}
                />
              )}
            </QuestionCard>
          ),
        )
      }
    </QueryState>
  )
}

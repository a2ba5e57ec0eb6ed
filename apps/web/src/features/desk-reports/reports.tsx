import { formatFc } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { FormButton } from '../../api/form-button.tsx'
import { api, type Inputs, type Outputs, trpc } from '../../api/trpc.ts'
import { LIVE, PlayerLink, Queue, useQueueView } from '../desk/queue.tsx'
import { ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Checkbox, Select } from '../../ui/fields.tsx'
import { Actions, Page, Row } from '../../ui/layout.tsx'
import { TypedText } from '../../ui/prose.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'

type Report = Outputs['admin']['reports']['list'][number]
type Decision = Inputs['admin']['reports']['settle']['decision']

const DECISIONS: [Decision, string][] = [
  ['dismiss', 'La question est correcte'],
  ['uphold', 'La question est fautive'],
  ['acceptChoice', 'La réponse du joueur est juste'],
]

function Ruling({ id, questionId, score, fee, prize, asked }: Report): ReactNode {
  const isWrong = asked?.verdict === 'wrong'
  return (
    <Actions>
      <FormButton
        label="Trancher"
        look="primary"
        submitLabel="Valider ma décision"
        done="Signalement traité"
        send={(read) =>
          api.admin.reports.settle.mutate({
            id,
            decision: read('decision') as Decision,
            retire: read('retire') !== '',
          })
        }
      >
        <Select
          label="Décision"
          name="decision"
          options={DECISIONS.filter(([decision]) => isWrong || decision !== 'acceptChoice')}
        />
        <p>
          Score de la partie : {score}/5.{' '}
          {asked?.verdict === 'timeout' && 'Le joueur n’a pas répondu à temps à cette question. '}
          {isWrong &&
            `Une réponse acceptée compte comme juste ; à 5/5, le joueur gagne ${formatFc(prize)}. `}
          Sans gain, une question fautive lui rend {fee > 0 ? formatFc(fee) : 'son essai gratuit'}.
          La décision est définitive.
        </p>
        <Checkbox name="retire" label="Retirer cette question du jeu" />
      </FormButton>
      <ButtonLink to={`/admin/questions?recherche=${questionId}`} look="soft" small>
        Corriger la question
      </ButtonLink>
    </Actions>
  )
}

export function Reports(): ReactNode {
  const [view, tabs] = useQueueView()
  return (
    <Page title="Signalements">
      {tabs}
      <Queue query={trpc.admin.reports.list.useQuery({ view }, LIVE)}>
        {(report) =>
          report.asked && (
            <QuestionCard
              key={report.id}
              {...report.asked}
              isChoiceAccepted={report.asked.wasAccepted}
              header={
                <Row spread>
                  <PlayerLink id={report.userId} name={report.playerName} />
                  <small>{formatDateTime(report.createdAt)}</small>
                </Row>
              }
            >
              <TypedText>« {report.comment} »</TypedText>
              {report.outcome ? <Notice>{report.outcome}</Notice> : <Ruling {...report} />}
            </QuestionCard>
          )
        }
      </Queue>
    </Page>
  )
}

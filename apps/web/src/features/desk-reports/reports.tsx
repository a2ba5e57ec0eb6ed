import { formatDateTime } from '@champion/shared/time'
import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Notice } from '../../ui/feedback.tsx'
import { Page, Row } from '../../ui/layout.tsx'
import { TypedText } from '../../ui/prose.tsx'
import { QuestionCard } from '../../ui/question-card.tsx'
import { PlayerLink } from '../desk/player-link.tsx'
import { LIVE, Queue, useQueueView } from '../desk/queue.tsx'
import { Ruling } from './ruling.tsx'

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

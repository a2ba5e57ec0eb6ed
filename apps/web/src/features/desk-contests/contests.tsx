import type { ReactNode } from 'react'
import { trpc } from '../../api/trpc.ts'
import { Page, Row } from '../../ui/layout.tsx'
import { Queue } from '../desk/queue.tsx'
import { ContestCard } from './contest-card.tsx'
import { ScheduleButton } from './schedule-button.tsx'

export function Contests(): ReactNode {
  return (
    <Page
      title="Concours"
      intro="Celui du samedi se prépare tout seul. Le coût maximal compte les gains moins les inscriptions, dans le pire des cas."
    >
      <Row>
        <ScheduleButton />
      </Row>
      <Queue
        query={trpc.admin.contests.list.useQuery(undefined, {
          refetchInterval: ({ state }) =>
            state.data?.some(({ phase }) => phase === 'running' || phase === 'counting')
              ? 3000
              : 20_000,
        })}
      >
        {(contest) => <ContestCard key={contest.id} contest={contest} />}
      </Queue>
    </Page>
  )
}

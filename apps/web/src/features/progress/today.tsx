import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import type { ReactNode } from 'react'
import { QueryState } from '../../api/query-state.tsx'
import { useMe, useProgress } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { useHost } from '../../host/use-host.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Card, Row, Stack } from '../../ui/layout.tsx'
import { Link } from '../../ui/navigation.tsx'
import { DailyGoal } from './daily-goal.tsx'
import styles from './progress.module.css'

/** The home page's one main action, for someone who has played before. */
export function Today(): ReactNode {
  const me = useMe()
  const { isTelegram } = useHost()
  const isChallengeDone = trpc.practice.today.useQuery().data?.choices.length === QUESTIONS_PER_PLAY
  return (
    <Card>
      <div className={styles.held}>
        <QueryState query={useProgress()}>
          {(progress) => (
            <Stack>
              <Row spread>
                <strong>{me ? `Salut, ${me.publicName} !` : 'Salut !'}</strong>
                {!isTelegram && <Link to="/qui-joue">Qui joue ?</Link>}
              </Row>
              <DailyGoal progress={progress} />
              <ButtonLink to={isChallengeDone ? '/entrainement' : '/defi'} look="gold">
                {isChallengeDone ? 'Choisir une matière' : 'Relever le défi'}
              </ButtonLink>
            </Stack>
          )}
        </QueryState>
      </div>
    </Card>
  )
}

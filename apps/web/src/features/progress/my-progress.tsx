import { DAILY_GOALS, DAILY_XP_CAP, DAYS_PER_JOKER, XP, xpOfLevel } from '@champion/shared/progress'
import type { CSSProperties, ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useIsPlayer } from '../../api/session.ts'
import { type Progress, useProgress } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { ButtonLink } from '../../ui/button.tsx'
import { Figure, Meter, Points } from '../../ui/data.tsx'
import { Empty } from '../../ui/feedback.tsx'
import { Card, Columns, Disclosure } from '../../ui/layout.tsx'
import { Mascot } from '../../ui/mascot.tsx'
import { colourOf, SubjectBadge } from '../../ui/subject.tsx'
import { Tabs } from '../../ui/tabs.tsx'
import { BadgeList, isEarned } from './badge-list.tsx'
import { DailyGoal } from './daily-goal.tsx'
import { KeepPrompt } from './keep-prompt.tsx'
import styles from './progress.module.css'

function Level({ progress: { level, xp } }: { progress: Progress }): ReactNode {
  const [from, to] = [xpOfLevel(level), xpOfLevel(level + 1)]
  return (
    <Card hero>
      <div className={styles.goal}>
        <Mascot size={84} />
        <div>
          <Figure>Niveau {level}</Figure>
          <small>
            {xp} XP · encore {to - xp} pour le niveau {level + 1}
          </small>
        </div>
      </div>
      <Meter label="Vers le niveau suivant" value={xp - from} max={to - from} />
    </Card>
  )
}

function GoalChoice({ dailyGoal }: Pick<Progress, 'dailyGoal'>): ReactNode {
  const choose = trpc.progress.chooseGoal.useMutation({ onError: (error) => toastError(error) })
  return (
    <Tabs
      label="Mon objectif par jour"
      tabs={DAILY_GOALS.map((goal) => [String(goal), `${goal} XP`] as const)}
      current={String(dailyGoal)}
      onChange={(goal) =>
        choose.mutate({ dailyGoal: Number(goal) as (typeof DAILY_GOALS)[number] })
      }
    />
  )
}

function Mastery(): ReactNode {
  return (
    <Card title="Maîtrise par matière">
      <QueryState query={useOfflineCopy('mastery', trpc.progress.mastery.useQuery())}>
        {(subjects) =>
          subjects.length === 0 ? (
            <p>Chaque question réussie la fera monter.</p>
          ) : (
            subjects.map(({ category, known, outOf }) => (
              <div
                key={category}
                className={styles.subject}
                style={{ '--action': colourOf(category) } as CSSProperties}
              >
                <SubjectBadge subject={category} />
                <strong>
                  {known}/{outOf}
                </strong>
                <Meter label={category} value={known} max={outOf} />
              </div>
            ))
          )
        }
      </QueryState>
    </Card>
  )
}

function Badges(): ReactNode {
  return (
    <Card title="Badges">
      <QueryState query={useOfflineCopy('all-badges', trpc.progress.badges.useQuery())}>
        {(badges) => (
          <BadgeList
            badges={[...badges.filter(isEarned), ...badges.filter((badge) => !isEarned(badge))]}
          />
        )}
      </QueryState>
    </Card>
  )
}

export function MyProgress(): ReactNode {
  const query = useProgress()
  if (!useIsPlayer()) {
    return (
      <Empty>
        <p>Répondez à une question : vos XP, votre série et vos badges commencent là.</p>
        <ButtonLink to="/defi" look="gold">
          Relever le défi du jour
        </ButtonLink>
      </Empty>
    )
  }
  return (
    <QueryState query={query}>
      {(progress) => (
        <>
          <Level progress={progress} />
          <KeepPrompt />
          <Columns>
            <Card>
              <DailyGoal progress={progress} />
              <GoalChoice dailyGoal={progress.dailyGoal} />
              <Disclosure summary="Comment gagner des XP ?">
                <Points>
                  <li>{XP.rightAnswer} XP la première fois que vous réussissez une question.</li>
                  <li>
                    {XP.challengeAnswer} XP de plus par bonne réponse d’un défi terminé, et{' '}
                    {XP.lesson} par leçon.
                  </li>
                  <li>
                    {DAILY_XP_CAP} XP par jour au plus. Ils n’achètent rien, et ne s’achètent pas.
                  </li>
                  <li>
                    {DAYS_PER_JOKER} jours de suite permettent de manquer un jour sans perdre la
                    série.
                  </li>
                </Points>
              </Disclosure>
            </Card>
            <Mastery />
          </Columns>
          <Badges />
        </>
      )}
    </QueryState>
  )
}

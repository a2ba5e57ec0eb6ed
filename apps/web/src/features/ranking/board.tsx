import { countOf } from '@champion/shared/text'
import type { ReactNode } from 'react'
import { useOfflineCopy } from '../../api/offline-copy.ts'
import { QueryState } from '../../api/query-state.tsx'
import { useMe } from '../../api/site.ts'
import { trpc } from '../../api/trpc.ts'
import { Empty } from '../../ui/feedback.tsx'
import { SchoolChoice } from './school-choice.tsx'
import { StandingRow, Standings } from './standing-row.tsx'

export function Board({ kind }: { kind: 'school' | 'province' }): ReactNode {
  const me = useMe()
  const query = useOfflineCopy(`board-${kind}`, trpc.boards.list.useQuery({ kind }))
  const mark = kind === 'school' ? 'votre école' : 'votre province'
  return (
    <>
      {me && <SchoolChoice me={me} />}
      <QueryState query={query}>
        {({ rows, mine }) =>
          rows.length === 0 ? (
            <Empty>Personne n’a encore marqué cette semaine. À vous d’ouvrir le score !</Empty>
          ) : (
            <Standings>
              {[...rows, ...(mine && !rows.some(({ key }) => key === mine.key) ? [mine] : [])].map(
                ({ key, rank, name, province, players, score }) => (
                  <StandingRow
                    key={key}
                    {...{ rank, name }}
                    detail={[province, countOf(players, 'joueur')].filter(Boolean).join(' · ')}
                    score={`${score} XP`}
                    mark={key === mine?.key && mark}
                    subject={kind === 'school' ? { kind, id: key } : undefined}
                  />
                ),
              )}
            </Standings>
          )
        }
      </QueryState>
      <small>
        Le score est la moyenne des XP de la semaine par joueur. Il faut être cinq pour la toucher
        en entier : invitez vos camarades&nbsp;! Mise à jour chaque minute.
      </small>
    </>
  )
}

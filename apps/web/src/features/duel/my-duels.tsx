import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import { formatDate } from '@champion/shared/time'
import { type ReactNode, useState } from 'react'
import { useIsPlayer } from '../../api/session.ts'
import { trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { List } from '../../ui/data.tsx'
import { Badge } from '../../ui/feedback.tsx'
import { choicesOf, Select } from '../../ui/fields.tsx'
import { Card, Row } from '../../ui/layout.tsx'
import { LinkRow } from '../together/link-row.tsx'
import { useDuelCreation } from './use-duel-creation.ts'

export function Duels(): ReactNode {
  const subjects = trpc.practice.subjects.useQuery().data ?? []
  const mine = trpc.duel.mine.useQuery(undefined, { enabled: useIsPlayer() }).data
  const [category, setCategory] = useState('')
  const creation = useDuelCreation()
  const create = (rivalId?: string): void =>
    creation.mutate({ category: category || undefined, rivalId })
  return (
    <Card title="Duel entre amis">
      <p>
        Cinq questions, les mêmes pour tous. Chacun joue une fois, quand il veut dans la semaine.
      </p>
      <Select
        label="Matière du duel"
        name="category"
        value={category}
        onChange={({ target }) => setCategory(target.value)}
        options={choicesOf(
          subjects.map((subject) => subject.category),
          'Toutes les matières',
        )}
      />
      <Button disabled={creation.isPending} onClick={() => create()}>
        Lancer un duel
      </Button>
      {mine && mine.rivals.length > 0 && (
        <Row>
          {mine.rivals.map(({ playerId: id, name }) => (
            <Button
              key={id}
              look="soft"
              small
              disabled={creation.isPending}
              onClick={() => create(id)}
            >
              Défier {name}
            </Button>
          ))}
        </Row>
      )}
      {mine && mine.duels.length > 0 && (
        <List>
          {mine.duels.map(({ code, category: subject, createdAt, playerCount, score }) => (
            <LinkRow
              key={code}
              to={`/duel/${code}`}
              title={subject ?? 'Toutes les matières'}
              detail={`${formatDate(createdAt)} · ${countOf(playerCount, 'joueur')}`}
              aside={
                <Badge tone={score === null ? 'warn' : 'info'}>
                  {score === null ? 'À jouer' : `${score}/${QUESTIONS_PER_PLAY}`}
                </Badge>
              }
            />
          ))}
        </List>
      )}
    </Card>
  )
}

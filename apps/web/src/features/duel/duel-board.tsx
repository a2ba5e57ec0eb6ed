import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import { formatSeconds } from '@champion/shared/time'
import type { ReactNode } from 'react'
import type { Outputs } from '../../api/trpc.ts'
import { List, ListItem } from '../../ui/data.tsx'
import { Badge, Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { QuestionStem } from '../../ui/question-stem.tsx'
import { RichText } from '../../ui/rich-text.tsx'
import { StandingRow, Standings } from '../ranking/standing-row.tsx'

export type Board = Outputs['duel']['board']

export function DuelStandings({ players, playerCount }: Board): ReactNode {
  if (playerCount === 0) return null
  return (
    <>
      <h2>Classement ({countOf(playerCount, 'joueur')})</h2>
      <Standings>
        {players.map(({ playerId: id, rank, name, avatar, score, timeMs, isMe }) => (
          <StandingRow
            key={id}
            {...{ rank, name, avatar }}
            detail={formatSeconds(timeMs)}
            score={`${score}/${QUESTIONS_PER_PLAY}`}
            mark={isMe && 'vous'}
            subject={{ kind: 'player', id }}
          />
        ))}
      </Standings>
    </>
  )
}

export function DuelAnswers({ questions, players }: Board): ReactNode {
  const whoChose = (index: number, choice: number | null): string =>
    players
      .filter(({ choices }) => (choices?.[index] ?? null) === choice)
      .map(({ name, isMe }) => (isMe ? 'vous' : name))
      .join(', ')
  return questions?.map(({ text, options, answerIndex, explanation, display }, index) => (
    <Card key={index} title={`Question ${index + 1}`}>
      <QuestionStem text={text} display={display} />
      <List>
        {options.map((option, choice) => (
          <ListItem key={choice} aside={choice === answerIndex && <Badge tone="good">Juste</Badge>}>
            <span>
              <RichText text={option} display={display} />
            </span>
            {whoChose(index, choice) && <small>Choisi par : {whoChose(index, choice)}</small>}
          </ListItem>
        ))}
      </List>
      {whoChose(index, null) && <small>Sans réponse : {whoChose(index, null)}</small>}
      {explanation && (
        <Notice>
          <RichText text={explanation} display={display} />
        </Notice>
      )}
    </Card>
  ))
}

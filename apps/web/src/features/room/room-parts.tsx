import { extraMsFor } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import { SECOND } from '@champion/shared/time'
import { Fragment, type ReactNode } from 'react'
import { Meter } from '../../ui/data.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Row } from '../../ui/layout.tsx'
import { RichText } from '../../ui/rich-text.tsx'
import { Ring } from '../../ui/ring.tsx'
import { StandingRow, Standings } from '../ranking/standing-row.tsx'
import type { RoomView } from './follow-room.ts'
import styles from './room.module.css'

export const formatPoints = (points: number): string =>
  `${points.toLocaleString('fr')}\u00a0pt${points > 1 ? 's' : ''}`

export function QuestionHeader({
  view: { question, total, seconds },
  leftMs,
}: {
  view: RoomView
  leftMs: number | null
}): ReactNode {
  return (
    <Row spread>
      <h1>
        Question {question?.position}/{total}
      </h1>
      {leftMs !== null && seconds && (
        <div role="timer" aria-label="Secondes restantes">
          <Ring
            share={leftMs / (seconds * SECOND + extraMsFor(question?.display))}
            urgent={leftMs <= 5 * SECOND}
          >
            {Math.ceil(leftMs / SECOND)}
          </Ring>
        </div>
      )}
    </Row>
  )
}

export function Reveal({ reveal }: Pick<RoomView, 'reveal'>): ReactNode {
  if (!reveal) return null
  const { spread, explanation, display } = reveal
  return (
    <>
      {explanation && (
        <Notice>
          <RichText text={explanation} display={display} />
        </Notice>
      )}
      <div className={styles.spread}>
        {spread.map((count, option) => (
          <Fragment key={option}>
            <strong>{'ABCDEF'[option]}</strong>
            <Meter
              label={`Réponses ${'ABCDEF'[option]}`}
              value={count}
              max={Math.max(1, ...spread)}
            />
            <small>{countOf(count, 'réponse')}</small>
          </Fragment>
        ))}
      </div>
    </>
  )
}

export function Leaders({
  standings,
  ownName,
}: Pick<RoomView, 'standings'> & { ownName?: string | null }): ReactNode {
  if (!standings) return null
  if (standings.top.length === 0) return <p>Personne n’a marqué de point.</p>
  return (
    <Standings>
      {standings.top.map(({ id, name, rank, avatar, points }, index) => (
        <StandingRow
          key={index}
          {...{ name, rank, avatar }}
          score={formatPoints(points)}
          mark={name === ownName && 'vous'}
          subject={id ? { kind: 'seat', id } : undefined}
        />
      ))}
    </Standings>
  )
}

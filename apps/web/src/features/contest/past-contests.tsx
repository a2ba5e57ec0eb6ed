import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import { formatDate } from '@champion/shared/time'
import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Emblem, Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import type { Board } from './use-board.ts'

type Past = Board['past'][number]

function winnersOf({ isCancelled, winners: { count, names } }: Past): string {
  if (isCancelled) return 'Concours annulé, inscrits remboursés.'
  if (count === 0) return 'Aucun sans-faute.'
  return `${countOf(count, 'gagnant')} : ${names.join(', ')}${count > names.length ? '…' : ''}`
}

/** The player's own result in the latest contest. */
export function OwnResult({ contest: { entry, startsAt } }: { contest: Past }): ReactNode {
  if (!entry) return null
  const { outcome, score, prize, fee, playId } = entry
  return (
    <Card title={`Votre résultat du ${formatDate(startsAt)}`}>
      {outcome === 'won' && (
        <Notice tone="good">Félicitations ! Vous avez gagné {formatFc(prize)}.</Notice>
      )}
      {outcome === 'lost' && (
        <Notice>Votre score : {score}/5. Il fallait un sans-faute pour gagner.</Notice>
      )}
      {outcome === 'refunded' && (
        <Notice>Votre inscription de {formatFc(fee)} a été remboursée.</Notice>
      )}
      {playId && (
        <ButtonLink to={`/correction/concours/${playId}`} look="soft">
          Revoir mes réponses
        </ButtonLink>
      )}
    </Card>
  )
}

export function PastContests({ past }: { past: Past[] }): ReactNode {
  if (past.length === 0) return null
  return (
    <Card title="Derniers gagnants">
      <List>
        {past.map((contest, index) => (
          <ListItem key={contest.id} lead={<Emblem icon={Trophy} tone="warn" />}>
            <strong>{winnersOf(contest)}</strong>
            <small>
              {formatDate(contest.startsAt)} · {countOf(contest.entrants, 'inscrit')} · prix de{' '}
              {formatFc(contest.prize)}
            </small>
            {index > 0 && contest.entry?.playId && (
              <ButtonLink to={`/correction/concours/${contest.entry.playId}`} look="plain" small>
                Revoir mes réponses ({contest.entry.score}/5)
              </ButtonLink>
            )}
          </ListItem>
        ))}
      </List>
    </Card>
  )
}

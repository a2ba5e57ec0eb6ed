import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import { Trophy } from 'lucide-react'
import type { ReactNode } from 'react'
import { ButtonLink } from '../../ui/button.tsx'
import { List, ListItem } from '../../ui/data.tsx'
import { Emblem, Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import type { Board } from './use-board.ts'

type Past = Board['past'][number]

const isOnePrize = (prizes: number[]): boolean => new Set(prizes).size === 1

function winnersOf({ isCancelled, potScore, winners: { count, names, prizes } }: Past): string {
  if (isCancelled) return 'Concours annulé, inscrits remboursés.'
  if (count === 0) return potScore ? 'Aucune bonne réponse.' : 'Aucun sans-faute.'
  const named = isOnePrize(prizes)
    ? names
    : names.map((name, index) => `${name} (${formatFc(prizes[index] ?? 0)})`)
  return `${countOf(count, 'gagnant')} : ${named.join(', ')}${count > names.length ? '…' : ''}`
}

export function OwnResult({ result }: { result: NonNullable<Board['lastResult']> }): ReactNode {
  const { name, isCancelled, outcome, score, prize, fee, playId, potScore } = result
  const cause = isCancelled
    ? 'Ce concours a été annulé'
    : playId
      ? 'Une panne a interrompu votre partie'
      : 'Vous n’avez pas joué'
  return (
    <Card title={`Votre résultat au ${name}`}>
      {outcome === 'won' && (
        <Notice tone="good">Félicitations ! Vous avez gagné {formatFc(prize)}.</Notice>
      )}
      {outcome === 'lost' && (
        <Notice>
          Votre score : {score}/5. Il fallait {potScore ? `${potScore}/5` : 'un sans-faute'} pour
          gagner.
        </Notice>
      )}
      {outcome === 'refunded' && (
        <Notice>
          {cause} : votre inscription de {formatFc(fee)} a été remboursée.
        </Notice>
      )}
      {playId && (
        <ButtonLink to={`/correction/concours/${playId}`} look="soft">
          Revoir mes réponses
        </ButtonLink>
      )}
    </Card>
  )
}

export function PastContests({ past, lastResult }: Pick<Board, 'past' | 'lastResult'>): ReactNode {
  if (past.length === 0) return null
  return (
    <Card title="Derniers gagnants">
      <List>
        {past.map((contest) => (
          <ListItem key={contest.id} lead={<Emblem icon={Trophy} tone="warn" />}>
            <strong>{winnersOf(contest)}</strong>
            <small>
              Le {contest.name} · {countOf(contest.entrants, 'inscrit')}
              {isOnePrize(contest.winners.prizes) &&
                ` · ${contest.potScore ? 'part' : 'prix'} de ${formatFc(contest.prize)}`}
            </small>
            {contest.entry?.playId && contest.entry.playId !== lastResult?.playId && (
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

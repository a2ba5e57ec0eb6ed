import { QUESTION_MS, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { formatDateTime, SECOND } from '@champion/shared/time'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { toastError } from '../../api/errors.ts'
import { ensureGuest } from '../../api/guest.ts'
import { forOneQuestion, insist } from '../../api/insist.ts'
import type { Reply, RunningPlay } from '../../api/running-play.ts'
import { refreshProgress } from '../../api/site.ts'
import { api, trpc } from '../../api/trpc.ts'
import { Button, ButtonLink } from '../../ui/button.tsx'
import { Notice } from '../../ui/feedback.tsx'
import { Card } from '../../ui/layout.tsx'
import { ResultCard } from '../../ui/result-card.tsx'
import { CodeScreen } from '../together/code-screen.tsx'
import { Invite } from '../together/invite.tsx'
import { WhoIsHere } from '../together/who-is-here.tsx'
import { type Board, DuelAnswers, DuelStandings } from './duel-board.tsx'
import { useDuelCreation } from './use-duel-creation.ts'

function DuelResult({ code, board }: { code: string; board: Board }): ReactNode {
  const { players, playerCount, rematchCode } = board
  const own = players.find(({ isMe }) => isMe)
  const rematch = useDuelCreation()
  if (!own) return null
  const heading =
    playerCount === 1
      ? 'À vos amis de jouer !'
      : own.rank === 1
        ? 'Vous êtes en tête !'
        : `Place n° ${own.rank} sur ${playerCount}`
  return (
    <ResultCard heading={<h2>{heading}</h2>} right={own.score} total={QUESTIONS_PER_PLAY}>
      {rematchCode ? (
        <ButtonLink to={`/duel/${rematchCode}`} look="gold">
          Jouer la revanche
        </ButtonLink>
      ) : (
        playerCount > 1 && (
          <Button
            look="gold"
            disabled={rematch.isPending}
            onClick={() => rematch.mutate({ rematchOf: code })}
          >
            Demander une revanche
          </Button>
        )
      )}
    </ResultCard>
  )
}

export function Duel({
  code,
  play,
}: {
  code: string
  play: (running: RunningPlay<Reply>) => ReactNode
}): ReactNode {
  const utils = trpc.useUtils()
  const start = useMutation({
    async mutationFn() {
      await ensureGuest()
      return insist(() => api.duel.start.mutate({ code }), forOneQuestion())
    },
    meta: { replacesScreen: true },
    onError: (error) => toastError(error),
  })
  const query = trpc.duel.board.useQuery({ code }, { refetchInterval: !start.data && 30 * SECOND })
  async function leave(): Promise<void> {
    void refreshProgress(utils)
    await query.refetch()
    start.reset()
  }
  if (start.data)
    return play({
      open: start.data,
      send: (answer) => api.duel.answer.mutate(answer),
      onEnd: () => void leave(),
      onRefused(error) {
        toastError(error)
        void leave()
      },
    })
  return (
    <CodeScreen query={query}>
      {(board) => {
        const { state, author, category, endsAt } = board
        const score = board.players.find(({ isMe }) => isMe)?.score
        return (
          <>
            <h1>Duel : {category ?? 'toutes les matières'}</h1>
            {state === 'played' && <DuelResult code={code} board={board} />}
            {state === 'over' && (
              <Notice tone="warn">Ce duel est terminé : il ne durait qu’une semaine.</Notice>
            )}
            {(state === 'open' || state === 'running') && (
              <Card hero centered>
                <h2>
                  {state === 'open'
                    ? `${board.isRematch ? 'Une revanche demandée' : 'Un duel lancé'} par ${author}`
                    : 'Votre partie a commencé'}
                </h2>
                <p>
                  {QUESTIONS_PER_PLAY} questions, {QUESTION_MS / SECOND} secondes chacune, une seule
                  tentative. À égalité, le plus rapide l’emporte.
                </p>
                <Button look="gold" disabled={start.isPending} onClick={() => start.mutate()}>
                  {state === 'open' ? 'Jouer' : 'Reprendre'}
                </Button>
              </Card>
            )}
            <WhoIsHere />
            <DuelStandings {...board} />
            {state !== 'over' && (
              <Card title="Inviter des amis">
                <Invite
                  code={code}
                  text={
                    score === undefined
                      ? 'Je te défie sur Champion Quiz !'
                      : `J’ai fait ${score}/${QUESTIONS_PER_PLAY} sur Champion Quiz. Tu fais mieux ?`
                  }
                />
                <small>Ouvert jusqu’au {formatDateTime(endsAt)}, heure de Kinshasa.</small>
              </Card>
            )}
            <DuelAnswers {...board} />
            <ButtonLink to="/ensemble" look="soft">
              Lancer un autre duel
            </ButtonLink>
          </>
        )
      }}
    </CodeScreen>
  )
}

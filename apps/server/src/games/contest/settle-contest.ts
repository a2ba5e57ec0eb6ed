import { formatFc } from '@champion/shared/money'
import { GRACE_MS, QUESTION_MS, QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import { addMs } from '@champion/shared/time'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { NAME_FIELDS, publicName } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import {
  type Contest,
  type ContestEntry,
  type Play,
  Prisma,
} from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { announce } from '../../site/alerts/announce.ts'
import { playEntry } from '../engine/play-entries.ts'
import { endPlays } from '../engine/play.engine.ts'
import { sheetOf } from '../engine/play.row.ts'
import { releaseKeys } from '../engine/review.ts'
import { addPointsSql } from '../ranking/ranking.service.ts'
import { contestMode } from './contest.mode.ts'
import {
  CLOSING_MARGIN_MS,
  nameOf,
  outcomeOf,
  TIME_TO_FINISH_MS,
  winningScore,
} from './contest.rules.ts'
import { CONTEST_LINK } from './enter-contest.ts'
import { withPotShared } from './share-pot.ts'

const NAMED_WINNERS = 30

export interface Winners {
  count: number
  names: string[]
  /** What each of those named was paid: the prize shown when they entered, or a share. */
  prizes: number[]
}

export async function readWinners({ db }: Scope, contestId: string): Promise<Winners> {
  const where = { contestId, outcome: 'won' } as const
  const first = await db.contestEntry.findMany({
    where,
    select: { prize: true, user: { select: NAME_FIELDS } },
    orderBy: { createdAt: 'asc' },
    take: NAMED_WINNERS,
  })
  return {
    count: await db.contestEntry.count({ where }),
    names: first.map(({ user }) => publicName(user)),
    prizes: first.map(({ prize }) => prize),
  }
}

async function refundEntry(
  scope: Tx,
  contest: Contest,
  { id, userId, fee, playId }: ContestEntry,
): Promise<void> {
  const cause =
    contest.status === 'cancelled'
      ? 'Le concours a été annulé'
      : playId
        ? 'Une panne a interrompu votre partie'
        : 'Vous n’avez pas joué'
  await post(scope, {
    ...playEntry('refund', { id: playId ?? id, userId }),
    ...(!playId && { subject: { kind: 'contest_entry', id } }),
    type: 'refund',
    amount: fee,
    description: `Remboursement du ${nameOf(contest)}`,
  })
  await notify(scope, userId, {
    title: 'Inscription remboursée',
    text: `${cause} : les ${formatFc(fee)} du ${nameOf(contest)} sont de retour dans votre portefeuille.`,
    link: CONTEST_LINK,
  })
}

async function rewardPlay(
  scope: Tx,
  contest: Contest,
  { userId, prize }: ContestEntry,
  play: Play,
): Promise<void> {
  const now = scope.clock.now()
  await scope.db.$executeRaw(
    addPointsSql(
      Prisma.sql`SELECT "userId", score FROM plays WHERE id = ${play.id}::uuid`,
      play.startedAt,
      now,
    ),
  )
  if (play.score < winningScore(contest)) {
    return notify(
      scope,
      userId,
      {
        title: 'Les résultats du concours sont là',
        text: `Votre score : ${play.score}/${QUESTIONS_PER_PLAY}. La correction vous attend.`,
        link: CONTEST_LINK,
      },
      'news',
    )
  }
  await scope.db.play.update({ where: { id: play.id }, data: { reward: prize, rewardedAt: now } })
  await post(scope, {
    ...playEntry('reward', { id: play.id, userId }),
    type: 'contest_prize',
    amount: prize,
    description: `Gain du ${nameOf(contest)}`,
  })
  await notify(scope, userId, {
    title: 'Vous avez gagné le concours ! 🏆',
    text: `${contest.potScore ? 'Meilleur score' : 'Sans-faute'} au ${nameOf(contest)} : ${formatFc(prize)} sont dans votre portefeuille.`,
    link: CONTEST_LINK,
  })
}

/** Left out of the start, which comes in a rush: the questions cannot change pool until `finish`. */
async function markSeen({ db }: Scope, play: Play): Promise<void> {
  const { userId, startedAt: seenAt } = play
  await db.questionView.createMany({
    data: sheetOf(play).questions.map(({ id }) => ({ userId, questionId: id, seenAt })),
    skipDuplicates: true,
  })
}

/** One entry per transaction: after a crash, or beside another server, the rest is taken up. */
function settleEntry(deps: Deps, contest: Contest, id: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const entry = await lockOwnerOf(scope, () =>
      scope.db.contestEntry.findUnique({ where: { id }, include: { play: true } }),
    )
    const { play, playId } = entry
    // It moved while it was being ended, and has no score yet: the next run takes it up.
    if (play?.status === 'running') return
    const outcome = outcomeOf(contest, play && sheetOf(play).answers)
    const prize = outcome === 'won' ? (contest.potShare ?? entry.prize) : entry.prize
    const { count } = await scope.db.contestEntry.updateMany({
      where: { id, playId, outcome: null },
      data: { outcome, prize },
    })
    if (count === 0) return
    if (play) {
      await markSeen(scope, play)
      await releaseKeys(scope, play.id)
    }
    if (play && outcome !== 'refunded') await rewardPlay(scope, contest, { ...entry, prize }, play)
    else await refundEntry(scope, contest, entry)
  })
}

async function announceResults(scope: Scope, contest: Contest, players: number): Promise<void> {
  if (contest.status === 'cancelled') {
    if (contest.seatsTaken === 0) return
    return announce(scope, {
      title: `Le ${nameOf(contest)} est annulé`,
      text: 'Tous les inscrits ont été remboursés.',
    })
  }
  if (players === 0) return
  const { count, names } = await readWinners(scope, contest.id)
  const winners =
    count === 0
      ? `Personne n’a ${contest.potScore ? 'trouvé de bonne réponse' : 'réussi le sans-faute'} cette fois-ci.`
      : `${countOf(count, 'gagnant')} : ${names.join(', ')}${count > names.length ? '…' : ''}\nBravo !`
  await announce(scope, {
    title: `Résultats du ${nameOf(contest)} 🏆`,
    text: `${countOf(players, 'participant')}.\n${winners}`,
    link: CONTEST_LINK,
  })
}

function finish(deps: Deps, contest: Contest): Promise<void> {
  const contestId = contest.id
  return inTransaction(deps, async (scope) => {
    const { count } = await scope.db.contest.updateMany({
      where: { id: contestId, settledAt: null, entries: { none: { outcome: null } } },
      data: { settledAt: scope.clock.now() },
    })
    if (count === 0) return
    const players = await scope.db.contestEntry.count({
      where: { contestId, playId: { not: null } },
    })
    // Questions that nobody saw can serve another contest.
    await scope.db.question.updateMany({
      where: { contestId },
      data: { contestId: null, pool: players > 0 ? 'practice' : 'contest' },
    })
    await announceResults(scope, contest, players)
  })
}

/** Past the usual time, a clock that still runs is one that a wait of ours pushed back. */
async function isStillBeingPlayed(
  { db, clock }: Deps,
  contestId: string,
  endsAt: Date,
): Promise<boolean> {
  const now = clock.now()
  const isPastUsualTime = now >= addMs(endsAt, TIME_TO_FINISH_MS)
  const gte = isPastUsualTime ? addMs(now, -QUESTION_MS - GRACE_MS) : undefined
  const where = { questionStartsAt: { gte }, contestEntry: { contestId } }
  return (await db.play.count({ where: { ...where, status: 'running' } })) > 0
}

/** Closes a contest whose time is up, then pays, refunds and announces. Safe to repeat. */
export async function settleContest(deps: Deps, { id, status, endsAt }: Contest): Promise<void> {
  const now = deps.clock.now()
  if (status === 'scheduled') {
    if (now < addMs(endsAt, CLOSING_MARGIN_MS)) return
    if (await isStillBeingPlayed(deps, id, endsAt)) return
    await deps.db.contest.updateMany({
      where: { id, status: 'scheduled' },
      data: { status: 'closed' },
    })
  }
  await endPlays(
    deps,
    contestMode,
    Prisma.sql`id IN (SELECT "playId" FROM contest_entries WHERE "contestId" = ${id}::uuid)`,
  )
  const contest = await withPotShared(deps, id)
  if (!contest) return
  const entries = await deps.db.contestEntry.findMany({
    where: { contestId: id, outcome: null },
    select: { id: true },
  })
  for (const entry of entries) {
    if (deps.signal?.aborted) return
    await settleEntry(deps, contest, entry.id)
  }
  await finish(deps, contest)
}

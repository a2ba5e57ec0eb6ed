import type { Displayed, QuestionContent } from '@champion/shared/question'
import { displayed } from '../../bank/questions/content.ts'
import {
  type Face,
  FACE_FIELDS,
  faceOf,
  NAME_FIELDS,
  publicName,
} from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Duel } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { sheetOf } from '../engine/play.row.ts'
import type { Asker } from '../together/codes.ts'
import { questionsIn } from '../together/stored-questions.ts'
import { endOf } from './create-duel.ts'
import { findDuel } from './play-duel.ts'

export interface DuelPlayer extends Face {
  rank: number
  score: number
  timeMs: number
  isMe: boolean
  /** Only for a reader who has played. */
  choices: (number | null)[] | null
}

export interface DuelBoard {
  category: string | null
  author: string
  isRematch: boolean
  endsAt: Date
  state: 'open' | 'running' | 'played' | 'over'
  playerCount: number
  /** The first fifty, and the reader. */
  players: DuelPlayer[]
  /** Only for a reader who has played. */
  questions: Displayed<QuestionContent>[] | null
  rematchCode: string | null
}

const SHOWN = 50

export async function readDuelBoard(scope: Scope, asker: Asker, code: string): Promise<DuelBoard> {
  const { db } = scope
  const duel = await findDuel(scope, asker, code)
  const include = { user: { select: FACE_FIELDS }, play: { select: { answers: true } } }
  const finished = { duelId: duel.id, score: { not: null } }
  const top = await db.duelEntry.findMany({
    where: finished,
    include,
    orderBy: [{ score: 'desc' }, { timeMs: 'asc' }, { userId: 'asc' }],
    take: SHOWN,
  })
  const userId = asker.actor?.userId
  const own = userId
    ? await db.duelEntry.findFirst({ where: { duelId: duel.id, userId }, include })
    : null
  const hasPlayed = own !== null && own.score !== null

  const toPlayer = (entry: (typeof top)[number], rank: number): DuelPlayer => ({
    ...faceOf(entry.user),
    rank,
    score: entry.score ?? 0,
    timeMs: entry.timeMs ?? 0,
    isMe: entry.userId === userId,
    choices: hasPlayed
      ? sheetOf({ ...entry.play, questions: [] }).answers.map(({ choice }) => choice)
      : null,
  })
  const players = top.map((entry) =>
    toPlayer(
      entry,
      1 + top.findIndex(({ score, timeMs }) => score === entry.score && timeMs === entry.timeMs),
    ),
  )
  if (hasPlayed && !players.some(({ isMe }) => isMe)) {
    const [score, timeMs] = [own.score ?? 0, own.timeMs ?? 0]
    const ahead = {
      duelId: duel.id,
      OR: [{ score: { gt: score } }, { score, timeMs: { lt: timeMs } }],
    }
    players.push(toPlayer(own, 1 + (await db.duelEntry.count({ where: ahead }))))
  }
  const rematch = hasPlayed ? await db.duel.findUnique({ where: { rematchOfId: duel.id } }) : null
  return {
    category: duel.category,
    author: publicName(
      await db.user.findUniqueOrThrow({ where: { id: duel.userId }, select: NAME_FIELDS }),
    ),
    isRematch: duel.rematchOfId !== null,
    endsAt: endOf(duel),
    state: hasPlayed
      ? 'played'
      : own
        ? 'running'
        : scope.clock.now() < endOf(duel)
          ? 'open'
          : 'over',
    playerCount: await db.duelEntry.count({ where: finished }),
    players,
    questions: hasPlayed ? questionsIn(duel).map(displayed) : null,
    rematchCode: rematch?.code ?? null,
  }
}

export interface OwnDuels {
  duels: (Pick<Duel, 'code' | 'category' | 'createdAt'> & {
    score: number | null
    playerCount: number
  })[]
  /** The latest first. */
  rivals: Face[]
}

export async function listOwnDuels({ db }: Scope, { userId }: Actor): Promise<OwnDuels> {
  const entered = await db.duelEntry.findMany({
    where: { userId },
    orderBy: { duelId: 'desc' },
    take: 10,
  })
  const duels = await db.duel.findMany({
    where: { OR: [{ userId }, { id: { in: entered.map(({ duelId }) => duelId) } }] },
    select: {
      id: true,
      code: true,
      category: true,
      createdAt: true,
      _count: { select: { entries: true } },
    },
    orderBy: { id: 'desc' },
    take: 10,
  })
  const met = await db.duelEntry.findMany({
    where: {
      duelId: { in: entered.map(({ duelId }) => duelId) },
      userId: { not: userId },
      score: { not: null },
    },
    select: { user: { select: FACE_FIELDS } },
    orderBy: [{ duelId: 'desc' }, { score: 'desc' }],
    take: 50,
  })
  return {
    duels: duels.map(({ id, _count, ...duel }) => ({
      ...duel,
      score: entered.find(({ duelId }) => duelId === id)?.score ?? null,
      playerCount: _count.entries,
    })),
    rivals: [...new Map(met.map(({ user }) => [user.id, faceOf(user)])).values()].slice(0, 6),
  }
}

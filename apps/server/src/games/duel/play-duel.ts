import { AppError } from '@champion/shared/errors'
import type { Actor } from '../../platform/actor.ts'
import { type Duel, Prisma } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import {
  answerAndShowKey,
  type AnswerInput,
  type AnswerReply,
  type OpenQuestion,
  resumePlay,
  sendQuestion,
  type Timing,
} from '../engine/play.engine.ts'
import type { Play } from '../engine/play.rules.ts'
import { insertPlaySql, loadPlay, newPlay } from '../engine/play.store.ts'
import { type Asker, findByCode } from '../together/codes.ts'
import { questionsIn } from '../together/stored-questions.ts'
import { endOf } from './create-duel.ts'
import { duelMode } from './duel.mode.ts'
import { settleDuelEntry } from './settle-entries.ts'

/** Its own players find it without spending a try. */
export async function findDuel(scope: Scope, asker: Asker, code: string): Promise<Duel> {
  const { duel } = scope.db
  const userId = asker.actor?.userId
  const own =
    userId &&
    (await duel.findFirst({ where: { code, OR: [{ userId }, { entries: { some: { userId } } }] } }))
  return own || findByCode(scope, asker, code, () => duel.findUnique({ where: { code } }))
}

/** The lock on the player waits out a merge. */
async function commitEntry({ timed }: Deps, duelId: string, play: Play): Promise<boolean> {
  const started = await timed(Prisma.sql`
    WITH entry AS (
      INSERT INTO duel_entries ("duelId", "userId", "playId")
      SELECT ${duelId}::uuid, id, ${play.id}::uuid
      FROM (SELECT id FROM users WHERE id = ${play.userId}::uuid AND "closedAt" IS NULL FOR SHARE) player
      ON CONFLICT DO NOTHING RETURNING "playId"
    )
    ${insertPlaySql(play, Prisma.sql`entry`)}`)
  return started.length > 0
}

/** Starts the one attempt. Asked again while it runs, as after a reload, it resumes it. */
export async function startDuel(
  deps: Deps,
  asker: Asker & { actor: Actor },
  code: string,
  timing: Timing,
): Promise<OpenQuestion> {
  const { userId } = asker.actor
  const duel = await findDuel(deps, asker, code)
  const isOpen = timing.receivedAt < endOf(duel)
  const play = newPlay(duelMode, { userId, questions: questionsIn(duel) }, deps.clock.now())
  if (isOpen && (await commitEntry(deps, duel.id, play))) return sendQuestion(deps, play, timing)

  const entry = await deps.db.duelEntry.findUnique({
    where: { duelId_userId: { duelId: duel.id, userId } },
  })
  if (!entry) throw new AppError(isOpen ? 'ACCOUNT_CLOSED' : 'DUEL_OVER')
  const open = await resumePlay(deps, duelMode, await loadPlay(deps, entry.playId), timing)
  if (!open) throw new AppError('DUEL_ALREADY_PLAYED')
  return open
}

export async function answerDuelQuestion(
  deps: Deps,
  actor: Actor,
  input: AnswerInput,
  timing: Timing,
): Promise<AnswerReply> {
  const reply = await answerAndShowKey(deps, actor, duelMode, input, timing, () => 0)
  if (reply.result) {
    await settleDuelEntry(deps, input.playId).catch((err: unknown) =>
      deps.log.warn({ err }, 'duel entry left to its job'),
    )
  }
  return reply
}

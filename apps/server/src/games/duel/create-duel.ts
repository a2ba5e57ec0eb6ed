import { AppError } from '@champion/shared/errors'
import { addMs, DAY, HOUR } from '@champion/shared/time'
import { DUEL_DAYS } from '@champion/shared/together'
import type { DealtQuestion } from '../../bank/questions/draw.ts'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { publicName } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor } from '../../platform/actor.ts'
import { olderThan } from '../../platform/clean-up.ts'
import { type Duel, Prisma } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { countUse, enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { type Asker, withNewCode } from '../together/codes.ts'
import { drawFromSubject, questionsIn } from '../together/stored-questions.ts'
import { duelMode } from './duel.mode.ts'

export interface NewDuel {
  category?: string
  /** The code of a duel that they have played. Its subject is kept, and its players are told. */
  rematchOf?: string
  /** Someone whom they have met in a duel, and who is told. */
  rivalId?: string
}

const DUELS: Limit = { name: 'duel', max: 40, windowMs: HOUR }
/** So that nobody's phone can be made to ring all day. */
const CHALLENGES: Limit = { name: 'duel-rival', max: 5, windowMs: DAY }
const MOST_TOLD = 100

export const duelLink = (label: string, code: string): Notice['link'] => ({
  label,
  path: `/duel/${code}`,
})

export const endOf = ({ createdAt }: Pick<Duel, 'createdAt'>): Date =>
  addMs(createdAt, DUEL_DAYS * DAY)

async function findPlayed({ db }: Scope, { userId }: Actor, code: string): Promise<Duel> {
  const duel = await db.duel.findFirst({
    where: { code, entries: { some: { userId, score: { not: null } } } },
  })
  if (!duel) throw new AppError('NOT_A_RIVAL')
  return duel
}

async function whomToTell(
  scope: Tx,
  { userId }: Actor,
  earlier: Duel | null,
  rivalId?: string,
): Promise<string[]> {
  if (!earlier && !rivalId) return []
  const rivals = await scope.db.duelEntry.findMany({
    where: earlier
      ? { duelId: earlier.id, userId: { not: userId } }
      : { userId: { equals: rivalId, not: userId }, duel: { entries: { some: { userId } } } },
    take: earlier ? MOST_TOLD : 1,
  })
  if (!earlier && rivals.length === 0) throw new AppError('NOT_A_RIVAL')
  const told = []
  for (const rival of rivals)
    if (!(await countUse(scope, CHALLENGES, `${userId} ${rival.userId}`))) told.push(rival.userId)
  return told
}

/** A duel has one rematch, which all who ask for it share. */
export async function createDuel(
  deps: Deps,
  { actor, address }: Asker & { actor: Actor },
  { rematchOf, rivalId, ...asked }: NewDuel,
): Promise<{ code: string }> {
  await enforceLimit(deps, DUELS, actor.userId)
  const earlier = rematchOf ? await findPlayed(deps, actor, rematchOf) : null
  const subject = earlier ? earlier.category : (asked.category ?? null)
  const { length } = duelMode.terms
  const draw = (where?: Prisma.Sql): Promise<DealtQuestion[]> =>
    drawFromSubject(deps, subject, length, { fewest: length, where })
  const seen = earlier ? questionsIn(earlier).map(({ id }) => id) : []
  const questions = await draw(Prisma.sql`id <> ALL (${seen}::uuid[])`).catch(() => draw())
  const category = subject && (questions[0]?.category ?? subject)

  return withNewCode(deps, 'duel', address, (code) =>
    inTransaction(deps, async (scope) => {
      const player = await lockPlayer(scope, actor.userId)
      const twin =
        earlier && (await scope.db.duel.findUnique({ where: { rematchOfId: earlier.id } }))
      if (twin) return { code: twin.code }
      const duel = await scope.db.duel.create({
        data: {
          code,
          userId: player.id,
          category,
          questions,
          rematchOfId: earlier?.id,
          createdAt: scope.clock.now(),
        },
      })
      const notice = {
        title: `${publicName(player)} ${earlier ? 'demande une revanche' : 'vous défie'} ⚔️`,
        text: `Cinq questions${category ? ` : ${category}` : ', toutes matières'}.`,
        link: duelLink('Relever le défi', code),
        staleAt: endOf(duel),
      }
      await notify(scope, await whomToTell(scope, actor, earlier, rivalId), notice, 'news')
      return { code }
    }),
  )
}

const KEPT_DAYS = 90

export async function forgetOldDuels(scope: Scope): Promise<void> {
  await scope.db.duel.deleteMany({ where: { createdAt: olderThan(scope, KEPT_DAYS) } })
}

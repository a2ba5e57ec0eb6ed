import { XP } from '@champion/shared/progress'
import { dayOf, formatSeconds } from '@champion/shared/time'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { lockEvent } from '../../ledger/post.ts'
import { publicName } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import { earnXp } from '../../people/progress/earn-xp.ts'
import {
  type Duel,
  type DuelEntry,
  Prisma,
  type User,
} from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { sheetOf } from '../engine/play.row.ts'
import { duelLink } from './create-duel.ts'
import { duelMode } from './duel.mode.ts'

type Finished = DuelEntry & { score: number; timeMs: number }

const behind = ({ score, timeMs }: Finished): Prisma.DuelEntryWhereInput => ({
  OR: [{ score: { lt: score } }, { score, timeMs: { gt: timeMs } }],
})

/** A player hears once a duel that they were beaten, however large the group. */
async function tellRivals(scope: Tx, player: User, entry: Finished, duel: Duel): Promise<void> {
  const { duelEntry } = scope.db
  const others = { duelId: duel.id, userId: { not: player.id }, isSettled: true }
  const beaten = await duelEntry.updateManyAndReturn({
    where: { ...others, ...behind(entry), wasBeaten: false },
    data: { wasBeaten: true },
  })
  const text = `${publicName(player)} a fait ${entry.score}/${duelMode.terms.length} en ${formatSeconds(entry.timeMs)}.`
  const tell = (told: DuelEntry[], title: string): Promise<void> =>
    notify(
      scope,
      told.map(({ userId }) => userId),
      { title, text, link: duelLink('Voir le duel', duel.code) },
      'news',
    )
  await tell(beaten, `${publicName(player)} vous passe devant ⚔️`)
  const firstOthers = await duelEntry.findMany({ where: others, take: 2 })
  if (beaten.length === 0 && firstOthers.length === 1)
    await tell(firstOthers, 'Votre duel a été relevé')
}

/** Gives a finished attempt its XP, as practice would, and tells those whom it has passed. */
export function settleDuelEntry(deps: Deps, playId: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { db } = scope
    const entry = await lockOwnerOf(scope, () => db.duelEntry.findUnique({ where: { playId } }))
    const { score, timeMs } = entry
    if (entry.isSettled || score === null || timeMs === null) return
    const user = await db.user.findUniqueOrThrow({ where: { id: entry.userId } })
    const play = await db.play.findUniqueOrThrow({ where: { id: playId } })
    const duel = await db.duel.findUniqueOrThrow({ where: { id: entry.duelId } })
    // Of two who finish together, the second must see the first.
    await lockEvent(scope, `duel:${duel.id}`)
    await db.duelEntry.update({ where: { playId }, data: { isSettled: true } })
    const { questions, answers } = sheetOf(play)
    const earnings = questions.map(({ id }, index) => ({
      key: `question:${id}`,
      amount: answers[index]?.verdict === 'correct' ? XP.rightAnswer : 0,
      day: dayOf(play.startedAt),
    }))
    await earnXp(scope, user, earnings)
    await tellRivals(scope, user, { ...entry, score, timeMs }, duel)
  })
}

/** For attempts that were abandoned, or whose server stopped at the last answer. */
export async function settleDuelEntries(deps: Deps): Promise<void> {
  const entries = await deps.db.duelEntry.findMany({
    where: { isSettled: false, score: { not: null } },
    take: 200,
  })
  for (const { playId } of entries) if (!deps.signal?.aborted) await settleDuelEntry(deps, playId)
}

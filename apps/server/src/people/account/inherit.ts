import type { IdentityTrace, User } from '../../platform/database/generated/client.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { notify } from '../inbox/notify.ts'
import { carryUsage } from './carried-usage.ts'
import { type Identities, takeTraces, usageIn } from './identity-trace.ts'
import { lockOtherSpellings, tightenMailbox } from './mailbox.ts'
import { stricterStanding } from './standing.ts'
import { afterTrialsElsewhere, WHY_NO_TRIALS } from './trials.ts'

async function markAsSeen({ db }: Scope, userId: string, { seen }: IdentityTrace): Promise<void> {
  await db.$executeRaw`
    INSERT INTO question_views AS known ("userId", "questionId", "seenAt")
    SELECT ${userId}::uuid, q.id, seen."seenAt"
    FROM jsonb_to_recordset(${JSON.stringify(seen)}::jsonb) AS seen ("questionId" uuid, "seenAt" timestamptz)
    JOIN questions q ON q.id = seen."questionId"
    ON CONFLICT ("userId", "questionId") DO UPDATE SET "seenAt" = greatest(known."seenAt", excluded."seenAt")`
}

/** A limit, and a raise that is waiting, are both held down to the traces' lowest. */
function cappedLimit(player: User, traces: IdentityTrace[]): Partial<User> {
  const cap = Math.min(...traces.map(({ spendingLimit }) => spendingLimit ?? Infinity))
  if (cap === Infinity) return {}
  return {
    spendingLimit: Math.min(player.spendingLimit ?? cap, cap),
    nextSpendingLimit: player.nextSpendingLimitAt && Math.min(player.nextSpendingLimit ?? cap, cap),
  }
}

async function joinMailbox(scope: Tx, id: string, email: string): Promise<User[]> {
  // Spellings that are confirmed at once have no row in common, so they wait on the mailbox itself.
  await scope.db
    .$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(mailbox_of(${email}), 1))`
  return lockOtherSpellings(scope, { id, email })
}

/**
 * Makes a new or locked player the same person as the other accounts, open or gone, of the
 * identities that they have just proved.
 */
export async function inherit(scope: Tx, player: User, proved: Identities): Promise<User> {
  const { id } = player
  const others = proved.email ? await joinMailbox(scope, id, proved.email) : []
  // After the locks: an account that was being deleted is by now a trace.
  const traces = await takeTraces(scope, proved, others)
  if (others.length + traces.length === 0) return player

  for (const trace of traces) await markAsSeen(scope, id, trace)
  const usages = traces.flatMap((trace) => usageIn(scope, trace))
  const trialsWithheld =
    others.length > 0 ? 'sameMailbox' : traces.find((trace) => trace.trialsWithheld)?.trialsWithheld
  const heir = await scope.db.user.update({
    where: { id },
    data: {
      ...stricterStanding(player, ...others, ...traces),
      ...cappedLimit(player, traces),
      ...afterTrialsElsewhere(player, await carryUsage(scope, id, usages)),
      ...(trialsWithheld && { trialsWithheld, freeQuizzesLeft: 0 }),
    },
  })
  if (others.length > 0) {
    await tightenMailbox(scope, heir, stricterStanding(player))
    await notify(scope, id, {
      title: 'Pas de nouveaux essais gratuits',
      text: WHY_NO_TRIALS.sameMailbox,
    })
  }
  return heir
}

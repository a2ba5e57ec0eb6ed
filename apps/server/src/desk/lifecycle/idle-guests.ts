import { type Deps, inTransaction } from '../../platform/deps.ts'
import { erasePlayer } from './delete-account.ts'
import { leaveNameInClasses } from './together-data.ts'

const PER_RUN = 200

/** A guest's sign-in ends after 90 idle days, and nothing else opens that account. */
export async function deleteIdleGuests(deps: Deps): Promise<boolean> {
  const where = {
    isFreeSide: true,
    handleKey: null,
    closedAt: null,
    sessions: { none: { expiresAt: { gt: deps.clock.now() } } },
    signups: { none: {} },
  }
  const idle = await deps.db.user.findMany({ where, select: { id: true }, take: PER_RUN })
  for (const { id } of idle) {
    if (deps.signal?.aborted) return false
    await inTransaction(deps, async (scope) => {
      const data = { version: { increment: 1 } }
      const [guest] = await scope.db.user.updateManyAndReturn({ where: { ...where, id }, data })
      if (!guest) return
      await leaveNameInClasses(scope, id)
      await erasePlayer(scope, guest)
    })
  }
  return idle.length === PER_RUN
}

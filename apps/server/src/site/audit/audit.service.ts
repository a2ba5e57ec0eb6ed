import type { Decider } from '../../platform/actor.ts'
import { containing } from '../../platform/database/search.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { type Page, PAGE_SIZE, toPage } from '../../platform/paging.ts'

export interface AuditedAction {
  action: string
  /** French. It names players by `targetId` only, as the log outlives their accounts. */
  summary: string
  targetId?: string | null
}

export interface AuditItem extends AuditedAction {
  id: string
  adminName: string
  createdAt: Date
}

/** In the transaction of the action, so that neither exists without the other. */
export async function audit(
  { db, clock }: Tx,
  decider: Pick<Decider, 'key' | 'name'>,
  entry: AuditedAction,
): Promise<void> {
  await db.auditEntry.create({
    data: { ...entry, adminKey: decider.key, adminName: decider.name, createdAt: clock.now() },
  })
}

/** For an action that writes nothing else, such as an export. */
export function auditAlone(
  deps: Deps,
  decider: Pick<Decider, 'key' | 'name'>,
  entry: AuditedAction,
): Promise<void> {
  return inTransaction(deps, (scope) => audit(scope, decider, entry))
}

export async function searchAudit(
  { db }: Scope,
  { search = '', cursor }: { search?: string; cursor?: string | null },
): Promise<Page<AuditItem>> {
  const match = containing(search)
  const entries = await db.auditEntry.findMany({
    where: {
      id: { lt: cursor ? BigInt(cursor) : undefined },
      OR: [{ summary: match }, { adminName: match }, { action: match }, { targetId: match }],
    },
    omit: { adminKey: true },
    orderBy: { id: 'desc' },
    take: PAGE_SIZE + 1,
  })
  return toPage(
    entries,
    ({ id }) => id,
    (entry) => ({ ...entry, id: String(entry.id) }),
  )
}

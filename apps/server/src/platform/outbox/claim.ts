import { randomUUID } from 'node:crypto'
import { addMs, SECOND } from '@champion/shared/time'
import { z } from 'zod'
import { Prisma } from '../database/generated/client.ts'
import { queryRows } from '../database/rows.ts'
import type { Deps } from '../deps.ts'
import { type Channel, outboxPayload } from './message.ts'
import { BROADCAST_HOLD } from './rates.ts'

const claimedRow = z.object({
  id: z.bigint(),
  leaseId: z.string(),
  payload: outboxPayload,
  isBroadcast: z.boolean(),
  attempts: z.number(),
  createdAt: z.date(),
})
export type Claimed = z.infer<typeof claimedRow>

const claimedOrParkedRow = claimedRow.or(z.object({ id: z.null() }))

export interface Wanted {
  channel: Channel
  count: number
  withRetries: boolean
}

/** A message whose server died is taken up again after this, so it may be sent twice. */
export const LEASE_MS = 45 * SECOND
/** How many rows a claim reads once it has met nothing but one lane's backlog. */
const BACKLOG_WINDOW = 1000

/**
 * Reads the first `window` due rows of each rank, whatever the queue's length. It leases those that
 * are first in their lane, and parks the others so that no later claim reads them. Parking locks
 * the row ahead, which therefore cannot end without its trigger seeing what was parked.
 */
export function claimStatement(now: Date, wanted: Wanted, window: number): Prisma.Sql {
  return Prisma.sql`
    WITH due AS MATERIALIZED (
      SELECT next.id, next.lane, rank, next."availableAt"
      FROM (VALUES
        (1, false, true, false), (2, false, true, true),
        (3, false, false, false), (4, false, false, true),
        (5, true, false, false), (6, true, false, true)
      ) ranks (rank, broadcast, urgent, retry), LATERAL (
        SELECT id, lane, "availableAt" FROM outbox
        WHERE "doneAt" IS NULL AND NOT "isParked" AND left(lane, 4) = ${wanted.channel}
          AND "isBroadcast" = broadcast AND "isUrgent" = urgent AND (attempts > 0) = retry
          AND "availableAt" <= ${now}
        ORDER BY "availableAt", id LIMIT ${window} FOR UPDATE SKIP LOCKED
      ) next
      WHERE (${wanted.withRetries} OR NOT retry) AND NOT (broadcast AND EXISTS (
        SELECT FROM rate_limits WHERE key = ${BROADCAST_HOLD} AND "resetsAt" > ${now}
      ))
      ORDER BY rank, next."availableAt", next.id LIMIT ${window}
    ), placed AS MATERIALIZED (
      SELECT due.*, (
        SELECT id FROM outbox WHERE lane = due.lane AND "doneAt" IS NULL
        ORDER BY "isBroadcast", "isUrgent" DESC, id LIMIT 1
      ) AS "firstId" FROM due
    ), parked AS (
      UPDATE outbox SET "isParked" = true WHERE id = ANY (ARRAY(
        SELECT id FROM placed WHERE id <> "firstId" AND (
          SELECT "doneAt" IS NULL FROM outbox WHERE id = "firstId" FOR SHARE SKIP LOCKED
        )
      )) RETURNING id
    ), leased AS (
      UPDATE outbox SET "availableAt" = ${addMs(now, LEASE_MS)}, "leaseId" = ${randomUUID()}::uuid
      WHERE id = ANY (ARRAY(
        SELECT id FROM placed WHERE id = "firstId" ORDER BY rank, "availableAt", id LIMIT ${wanted.count}
      )) RETURNING id, "leaseId", payload, "isBroadcast", attempts, "createdAt"
    )
    SELECT leased.* FROM (SELECT count(*) FROM parked) total (count)
    LEFT JOIN leased ON true WHERE leased.id IS NOT NULL OR count > 0`
}

/** Takes the first message of some lanes: replies, then alerts, then broadcasts; retries last in each. */
export async function claim(deps: Deps, wanted: Wanted): Promise<Claimed[]> {
  for (let window = wanted.count; !deps.signal?.aborted; window = BACKLOG_WINDOW) {
    // One empty row means that it only parked, and that more may be due further on.
    const rows = await queryRows(
      deps,
      claimedOrParkedRow,
      claimStatement(deps.clock.now(), wanted, window),
    )
    if (rows.every((row) => row.id !== null)) return rows
  }
  return []
}

/** Keeps other servers from sending again what is merely slow. */
export async function renewLeases({ db, clock }: Deps, messages: Claimed[]): Promise<void> {
  await db.outboxMessage.updateMany({
    where: {
      id: { in: messages.map(({ id }) => id) },
      leaseId: { in: [...new Set(messages.map(({ leaseId }) => leaseId))] },
    },
    data: { availableAt: addMs(clock.now(), LEASE_MS) },
  })
}

/** Does nothing once another server has taken the message over. */
export async function release(
  { db }: Deps,
  { id, leaseId }: Claimed,
  data: Prisma.OutboxMessageUpdateManyMutationInput,
): Promise<void> {
  await db.outboxMessage.updateMany({
    where: { id, leaseId, doneAt: null },
    data: { ...data, leaseId: null },
  })
}

/** The text is not kept, as a mail's link is a secret. */
export async function finish({ db, clock }: Deps, { id, payload }: Claimed): Promise<void> {
  await db.outboxMessage.updateMany({
    where: { id },
    data: {
      doneAt: clock.now(),
      hasFailed: false,
      leaseId: null,
      payload: { kind: payload.kind },
      userId: null,
    },
  })
}

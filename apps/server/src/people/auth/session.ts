import { HELPER_ROLES } from '@champion/shared/roles'
import { addMs, DAY, HOUR } from '@champion/shared/time'
import { z } from 'zod'
import { createGatheredRead } from '../../platform/database/gather.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { SessionKind } from '../../platform/database/generated/enums.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'
import { newToken, sha256 } from '../../platform/secrets.ts'
import type { Authenticate } from '../../transport/caller.ts'

const LIFETIMES: Record<SessionKind, number> = {
  web: 30 * DAY,
  telegram: 2 * DAY,
  admin: 4 * HOUR,
  // A guest has no other way in, and is deleted when this ends.
  free: 90 * DAY,
}

export interface SignedIn {
  token: string
  userId: string
  /** A guest's or a free account's. */
  isFree?: boolean
}

export async function openSession(
  { db, clock }: Scope,
  userId: string,
  kind: SessionKind,
): Promise<string> {
  const token = newToken()
  const now = clock.now()
  await db.session.create({
    data: {
      tokenHash: sha256(token),
      userId,
      kind,
      createdAt: now,
      expiresAt: addMs(now, LIFETIMES[kind]),
    },
  })
  return token
}

const sessionRow = z.object({
  userId: z.string(),
  via: z.enum(SessionKind),
  expiresAt: z.date(),
  admin: z
    .object({
      name: z.string(),
      role: z.enum(['owner', ...HELPER_ROLES]),
      dailyCap: z.number().nullable(),
      playerId: z.string().nullable(),
    })
    .nullable(),
})

const readSession = createGatheredRead()

/** One statement, as every request runs it. Use renews a player's sign-in, never an admin's. */
export const authenticate: Authenticate = async ({ hot, clock }, token) => {
  const now = clock.now()
  const tokenHash = sha256(token)
  const row = await readSession(hot, {
    key: tokenHash,
    select: () => Prisma.sql`
    SELECT s."userId", s.kind AS via, s."expiresAt",
      CASE WHEN s.kind = 'admin' AND u."isAdmin" AND u.email IS NOT NULL THEN (
        SELECT json_build_object('name', u.email, 'role', coalesce(h.role::text, 'owner'), 'dailyCap', h."dailyCap",
          'playerId', (SELECT id FROM users WHERE "telegramId" = h."telegramId"))
        FROM (SELECT) one LEFT JOIN helpers h ON h."userId" = u.id
      ) END AS admin
    FROM sessions s JOIN users u ON u.id = s."userId"
    WHERE s."tokenHash" = wanted.key AND s."expiresAt" > ${now} AND u."closedAt" IS NULL`,
  })
  if (!row) return null
  const session = parseStored(sessionRow, row)

  const expiresAt = addMs(now, LIFETIMES[session.via])
  if (session.via !== 'admin' && addMs(session.expiresAt, DAY) < expiresAt) {
    await hot(
      Prisma.sql`UPDATE sessions SET "expiresAt" = ${expiresAt} WHERE "tokenHash" = ${tokenHash}`,
    )
  }
  return session
}

export async function closeSession({ db }: Scope, token: string | null): Promise<void> {
  if (token) await db.session.deleteMany({ where: { tokenHash: sha256(token) } })
}

export async function closeAllSessions(
  { db }: Scope,
  userId: string,
  exceptToken?: string | null,
): Promise<void> {
  await db.session.deleteMany({
    where: { userId, tokenHash: { not: exceptToken ? sha256(exceptToken) : undefined } },
  })
}

import { z } from 'zod'
import { Prisma, type User } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Tx } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { withTraces } from './identity-trace.ts'
import { inherit } from './inherit.ts'

type NewPlayer = Pick<
  Prisma.UserCreateManyInput,
  | 'firstName'
  | 'lastName'
  | 'email'
  | 'telegramId'
  | 'phone'
  | 'provenPhone'
  | 'passwordHash'
  | 'securityCodeHash'
>

/** Returns null when the e-mail, Telegram id or proven number already has an account. */
export async function createPlayer(scope: Tx, details: NewPlayer): Promise<User | null> {
  const { freeQuizzes } = await readSettings(scope)
  const [player] = await scope.db.user.createManyAndReturn({
    data: { ...details, freeQuizzesLeft: freeQuizzes, createdAt: scope.clock.now() },
    skipDuplicates: true,
  })
  return player ? inherit(scope, player, player) : null
}

const newcomerRow = z.object({
  id: z.string(),
  email: z.string(),
  mailbox: z.string(),
  hasElder: z.boolean(),
})

/** Many at once, with their own trials and dates. It fails if an address has an account. */
export async function createPlayers(
  scope: Tx,
  data: (Prisma.UserCreateManyInput & { email: string })[],
): Promise<{ id: string; email: string | null }[]> {
  const created = await scope.db.user.createManyAndReturn({
    data,
    select: { id: true, email: true },
  })
  const ids = created.map(({ id }) => id)
  const newcomers = await queryRows(
    scope,
    newcomerRow,
    Prisma.sql`
    SELECT id, email, mailbox_of(email) AS mailbox, (
      SELECT count(*) > 0 FROM users other
      WHERE mailbox_of(other.email) = mailbox_of(u.email) AND other.id <> u.id
        AND (other.id < u.id OR other.id <> ALL (${ids}::uuid[]))) AS "hasElder"
    FROM users u WHERE id = ANY (${ids}::uuid[])`,
  )
  const known = [
    ...newcomers.filter(({ hasElder }) => hasElder),
    ...(await withTraces(scope, newcomers)),
  ]
  for (const { id, email } of new Set(known))
    await inherit(scope, await scope.db.user.findUniqueOrThrow({ where: { id } }), { email })
  return created
}

import { z } from 'zod'
import { Prisma, type User } from '../../platform/database/generated/client.ts'
import { queryIds, queryRow } from '../../platform/database/rows.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { type Standing, stricterStanding } from './standing.ts'

type Holder = Pick<User, 'id' | 'email'>

/** The address without what its provider ignores: a `+tag`, and Gmail's dots and other domain. */
export async function mailboxOf(scope: Scope, email: string): Promise<string> {
  const { mailbox } = await queryRow(
    scope,
    z.object({ mailbox: z.string() }),
    Prisma.sql`SELECT mailbox_of(${email}) AS mailbox`,
  )
  return mailbox
}

/** The accounts under other spellings of this player's mailbox, locked as `lockPlayer` would. */
export async function lockOtherSpellings(scope: Tx, { id, email }: Holder): Promise<User[]> {
  if (!email) return []
  const ids = await queryIds(
    scope,
    Prisma.sql`
    UPDATE users SET version = version + 1
    WHERE mailbox_of(email) = mailbox_of(${email}) AND id <> ${id}::uuid RETURNING id`,
  )
  return ids.length > 0 ? scope.db.user.findMany({ where: { id: { in: ids } } }) : []
}

/** Extends a restriction to the mailbox's other accounts. It loosens none of theirs. */
export async function tightenMailbox(
  scope: Tx,
  player: Holder,
  standing: Partial<Standing>,
): Promise<void> {
  for (const other of await lockOtherSpellings(scope, player)) {
    await scope.db.user.update({ where: { id: other.id }, data: stricterStanding(other, standing) })
  }
}

/** Gives an admin's decision, stricter or not, to the mailbox's other accounts. */
export async function correctMailbox(
  scope: Tx,
  player: Holder,
  standing: Partial<Standing>,
): Promise<void> {
  for (const { id } of await lockOtherSpellings(scope, player)) {
    await scope.db.user.update({ where: { id }, data: standing })
  }
}

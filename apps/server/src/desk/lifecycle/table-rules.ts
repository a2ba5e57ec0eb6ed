import { Prisma, type User } from '../../platform/database/generated/client.ts'
import type { Scope, Tx } from '../../platform/deps.ts'

/** A step, or the reason why the table needs none. */
type Rule<Args extends unknown[], Result = Promise<unknown>, On = Tx> =
  | ((scope: On, ...args: Args) => Result)
  | { none: string }

export interface TableRules {
  /** In pages, wherever a player can make rows without end. */
  export: Rule<[player: User], Promise<unknown> | AsyncIterable<unknown[]>, Scope>
  erase: Rule<[player: User]>
  merge: Rule<[fromId: string, intoId: string]>
}

type Move = (scope: Scope, fromId: string, intoId: string) => Promise<unknown>

const tableSql = (table: string): Prisma.Sql => Prisma.raw(table)

export function remove(table: string): TableRules['erase'] {
  return ({ db }, { id }) =>
    db.$executeRaw`DELETE FROM ${tableSql(table)} WHERE "userId" = ${id}::uuid`
}

export function drop(table: string): TableRules['merge'] {
  return ({ db }, fromId) =>
    db.$executeRaw`DELETE FROM ${tableSql(table)} WHERE "userId" = ${fromId}::uuid`
}

export function move(table: string): Move {
  return ({ db }, fromId, intoId) =>
    db.$executeRaw`UPDATE ${tableSql(table)} SET "userId" = ${intoId}::uuid WHERE "userId" = ${fromId}::uuid`
}

/** Moves rows that are unique by `key`. Where both have one, `combine` updates `kept` from `gone`. */
export function moveUnique(table: string, key: string, combine?: string): Move {
  return async (scope, fromId, intoId) => {
    const twins = Prisma.sql`kept."userId" = ${intoId}::uuid AND gone."userId" = ${fromId}::uuid
      AND ${Prisma.raw(`kept."${key}" = gone."${key}"`)}`
    if (combine) {
      await scope.db
        .$executeRaw`UPDATE ${tableSql(table)} kept SET ${Prisma.raw(combine)} FROM ${tableSql(table)} gone WHERE ${twins}`
    }
    await scope.db
      .$executeRaw`DELETE FROM ${tableSql(table)} gone USING ${tableSql(table)} kept WHERE ${twins}`
    await move(table)(scope, fromId, intoId)
  }
}

export const own = ({ id }: User): { userId: string } => ({ userId: id })
export const ownOrByEmail = ({
  id,
  email,
}: User): { OR: ({ userId: string } | { email: string })[] } => ({
  OR: [{ userId: id }, ...(email ? [{ email }] : [])],
})

export const TECHNICAL = { none: 'It holds secrets or bookkeeping, and nothing about the person.' }
export const ANONYMOUS = {
  none: 'It backs the accounts, and names nobody once the player is anonymised.',
}

import { z } from 'zod'
import type { Scope } from '../deps.ts'
import type { Prisma } from './generated/client.ts'

type Reader = Pick<Scope, 'db'>

/** Gives a type to what the database returned. A mismatch is our fault, never the caller's input. */
export function parseStored<Value>(schema: z.ZodType<Value>, stored: unknown): Value {
  const parsed = schema.safeParse(stored)
  if (parsed.success) return parsed.data
  throw new Error(`The database returned an unexpected value:\n${z.prettifyError(parsed.error)}`)
}

export function parseRows<Row>(row: z.ZodType<Row>, rows: unknown[]): Row[] {
  return rows.map((stored) => parseStored(row, stored))
}

/** For what Prisma cannot say. Every row is checked, so a test that runs the statement checks its type. */
export async function queryRows<Row>(
  { db }: Reader,
  row: z.ZodType<Row>,
  statement: Prisma.Sql,
): Promise<Row[]> {
  // oxlint-disable-next-line no-restricted-properties
  return parseRows(row, await db.$queryRaw<unknown[]>(statement))
}

/** For a statement that always gives one row. */
export async function queryRow<Row>(
  reader: Reader,
  row: z.ZodType<Row>,
  statement: Prisma.Sql,
): Promise<Row> {
  const [first] = await queryRows(reader, z.unknown(), statement)
  return parseStored(row, first)
}

const ID_ROW = z.object({ id: z.string() })

export async function queryIds(reader: Reader, statement: Prisma.Sql): Promise<string[]> {
  return (await queryRows(reader, ID_ROW, statement)).map(({ id }) => id)
}

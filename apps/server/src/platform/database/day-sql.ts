import { Prisma } from './generated/client.ts'

/** The Kinshasa day of a timestamp column, as a date. */
export function daySql(column: string): Prisma.Sql {
  return Prisma.raw(`(${column} AT TIME ZONE 'UTC' + interval '1 hour')::date`)
}

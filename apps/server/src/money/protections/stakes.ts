import { Prisma } from '../../platform/database/generated/client.ts'

/** The ledger says whether a stake came back, whatever the cause. A win after a report retakes it. */
function isKeptSql(subjectId: string): Prisma.Sql {
  const has = (event: string): string =>
    `EXISTS (SELECT FROM ledger_entries WHERE key = '${event}:' || ${subjectId})`
  return Prisma.raw(`(NOT ${has('refund')} OR ${has('restake')})`)
}

/** What a player has staked on plays and contests, less what came back: the one source of it. */
export function stakesSql(userId: Prisma.Sql, since = new Date(0)): Prisma.Sql {
  return Prisma.sql`(
    (SELECT coalesce(sum(staked.fee), 0) FROM plays staked
     WHERE staked."userId" = ${userId} AND staked."startedAt" >= ${since} AND staked.kind = 'prize'
       AND staked.fee > 0 AND ${isKeptSql('staked.id')})
    + (SELECT coalesce(sum(staked.fee), 0) FROM contest_entries staked
       WHERE staked."userId" = ${userId} AND staked."createdAt" >= ${since}
         AND ${isKeptSql('coalesce(staked."playId", staked.id)')})
  )::float8`
}

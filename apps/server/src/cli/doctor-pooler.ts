import { z } from 'zod'
import type { Config } from '../platform/config.ts'
import { reachDatabase } from '../platform/database/database.ts'
import { Prisma } from '../platform/database/generated/client.ts'
import { type Deadlines, SERVER_DEADLINES, timeoutsSql } from '../platform/database/postgres.ts'
import { queryRow } from '../platform/database/rows.ts'
import { createLog } from '../platform/log.ts'
import { examine, type Finding, type Verdict } from './doctor-finding.ts'

const sessionRow = z.object({ secret: z.string().nullable(), hasTimeouts: z.boolean() })

async function readSession(
  config: Config,
  deadlines?: Deadlines,
): Promise<z.infer<typeof sessionRow>> {
  const connection = await reachDatabase(config, createLog(config.logLevel), deadlines)
  return queryRow(
    connection,
    sessionRow,
    Prisma.sql`SELECT (SELECT secret FROM installation), current_setting('statement_timeout') <> '0'
      AND current_setting('idle_in_transaction_session_timeout') <> '0' AS "hasTimeouts"`,
  ).finally(() => connection.close())
}

async function checkPooler(config: Config): Promise<Verdict> {
  const pooled = await readSession(config, SERVER_DEADLINES)
  if (pooled.secret !== (await readSession(config)).secret) {
    return {
      state: 'the servers and the commands, backups included, reach different databases',
      fix: 'Make DATABASE_URL and DIRECT_DATABASE_URL lead to the same one.',
    }
  }
  if (pooled.hasTimeouts) return { state: 'it leads to the same database, with timeouts' }
  return {
    state: 'its connections have no timeouts, so a dead server could keep its locks',
    fix: `In pgbouncer.ini, add to the database's line: connect_query='${timeoutsSql(SERVER_DEADLINES.statementMs)}'`,
  }
}

export async function examinePooler(config: Config): Promise<Finding[]> {
  if (!config.directDatabaseUrl) return []
  const fix = 'Check that the pooler is running, and leads to the database of DIRECT_DATABASE_URL.'
  return [await examine('Pooler', () => checkPooler(config), fix)]
}

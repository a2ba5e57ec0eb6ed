import type { Config } from './config.ts'
import type { Database, Transaction } from './database/database.ts'
import type { HotSql } from './database/hot-sql.ts'
import type { Log } from './log.ts'
import type { Mailer } from './mailer.ts'
import type { Random } from './random.ts'
import type { Telegram } from './telegram/client.ts'

export interface Clock {
  now(): Date
}

/** All that a use case may touch outside itself. */
export interface Deps {
  db: Database
  hot: HotSql
  clock: Clock
  random: Random
  mailer: Mailer
  telegram: Telegram | null
  config: Config
  log: Log
  /** The installation's key for hashes and signed links. */
  secret: string
  /** Aborted when a job must stop, at shutdown or past its deadline. Checked between steps. */
  signal?: AbortSignal
}

/**
 * The dependencies of a step that may run inside a transaction. It has no second way to the
 * database, because the embedded one has a single connection and would hang.
 */
export interface Scope extends Omit<Deps, 'db' | 'hot' | 'mailer'> {
  db: Transaction
}

export function inTransaction<Result>(
  deps: Deps,
  work: (scope: Scope) => Promise<Result>,
  timeoutMs = 30_000,
): Promise<Result> {
  return deps.db.$transaction((db) => work({ ...deps, db }), {
    maxWait: 30_000,
    timeout: timeoutMs,
  })
}

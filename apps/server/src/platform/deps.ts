import type { Config } from './config.ts'
import type { Lanes, Transaction } from './database/database.ts'
import { extendDeadlineSql } from './database/deadline-client.ts'
import { QUEUE_MS } from './database/postgres.ts'
import { retryingDeadlocks } from './database/retry.ts'
import type { Log } from './log.ts'
import type { Mailer } from './mailer.ts'
import type { Random } from './random.ts'
import type { Telegram } from './telegram/client.ts'

export interface Clock {
  now(): Date
}

/** All that a use case may touch outside itself. */
export interface Deps extends Lanes {
  clock: Clock
  random: Random
  mailer: Mailer
  postPush: (endpoint: string, request: RequestInit) => Promise<Response>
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
export interface Scope extends Omit<Deps, keyof Lanes | 'mailer' | 'postPush'> {
  db: Transaction
}

const IN_TRANSACTION = Symbol('in a transaction')

/** A scope that only `inTransaction` gives. Whatever locks, or must commit with something, asks for it. */
export interface Tx extends Scope {
  readonly [IN_TRANSACTION]: true
}

const TRANSACTION_MS = 30_000

/** `work` runs again after a deadlock, so it must act on nothing but `scope.db`. */
export function inTransaction<Result>(
  deps: Deps,
  work: (scope: Tx) => Promise<Result>,
  timeoutMs = TRANSACTION_MS,
): Promise<Result> {
  const run = async (db: Transaction): Promise<Result> => {
    if (timeoutMs > TRANSACTION_MS) await db.$executeRawUnsafe(extendDeadlineSql(timeoutMs))
    return work({ ...deps, db, [IN_TRANSACTION]: true })
  }
  return retryingDeadlocks(() =>
    deps.db.$transaction(run, { maxWait: QUEUE_MS, timeout: timeoutMs }),
  )
}

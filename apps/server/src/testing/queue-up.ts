import { expect } from 'vitest'
import { isPostgres } from './database.ts'
import type { TestApp } from './test-app.ts'

const WAITING = `SELECT count(*)::int AS count FROM pg_stat_activity
  WHERE datname = current_database() AND wait_event_type = 'Lock'`

/**
 * Forces a race: holds the locks that `holdSql` takes, starts each call once the one before is
 * waiting for a lock, then lets go. The embedded database runs the calls one after the other.
 * Returns how each ended: `ok`, or its code of refusal.
 */
export async function queueUp(app: TestApp, holdSql: string, calls: (() => Promise<unknown>)[]) {
  const outcomeOf = (call: () => Promise<unknown>): Promise<string> =>
    call().then(
      () => 'ok',
      (error) => error.data?.appCode ?? String(error),
    )
  const outcomes: Promise<string>[] = []
  if (!isPostgres) {
    for (const call of calls) outcomes.push(Promise.resolve(await outcomeOf(call)))
    return Promise.all(outcomes)
  }

  const holder = await app.pool.connect()
  try {
    await holder.query(`BEGIN; ${holdSql}`)
    for (const call of calls) {
      outcomes.push(outcomeOf(call))
      await expect
        .poll(async () => (await app.pool.query(WAITING)).rows[0].count, { timeout: 20_000 })
        .toBe(outcomes.length)
    }
  } finally {
    await holder.query('ROLLBACK')
    holder.release()
  }
  return Promise.all(outcomes)
}

export const holdPlayer = ({ id }: { id: string }) =>
  `SELECT FROM users WHERE id = '${id}' FOR UPDATE`

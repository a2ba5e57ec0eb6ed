import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startDatabaseProxy } from '../../../../../scripts/database-proxy.ts'
import { isPostgres } from '../../testing/database.ts'
import { withdraw } from '../../testing/desk.ts'
import { finishPlay, rightChoice, startPlay } from '../../testing/factories.ts'
import { movesOf, openQuiz, PAYING } from '../../testing/plays.ts'
import type { TestApp } from '../../testing/test-app.ts'
import { inTransaction } from '../deps.ts'
import { beat } from '../heartbeat.ts'
import { createLog } from '../log.ts'
import { connect, lanesOf } from './database.ts'
import { postgresEngine } from './postgres.ts'

const SHORT = { statementMs: 1000, heartbeatMs: 1500 }
const EVENTUALLY = { timeout: 60_000 }

/** A second server on the test's database, behind a proxy and with short deadlines. */
async function openBehindProxy() {
  const { app, player } = await openQuiz(PAYING)
  const proxy = await startDatabaseProxy(app.deps.config.databaseUrl!)
  const connection = connect(postgresEngine(proxy.url, 6, SHORT), createLog('silent'))
  await connection.warmUp()
  onTestFinished(async () => {
    await connection.close()
    proxy.close()
  })
  const deps = { ...app.deps, ...lanesOf(connection) }
  const server = app.serve(deps)
  const health = async () => (await server.request('/healthz')).status
  return { app, player, proxy, connection, deps, health, api: app.client(player.token, {}, server) }
}

async function openSession({ deps }: TestApp) {
  const session = new pg.Client(deps.config.databaseUrl!)
  await session.connect()
  onTestFinished(() => session.end())
  return session
}

async function lockWaits({ pool }: TestApp) {
  const { rows } = await pool.query(`SELECT query_start::text FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'`)
  return rows.map((row) => row.query_start as string)
}

describe.runIf(isPostgres)('on PostgreSQL', () => {
  test('a heartbeat whose connection falls silent fails, then beats on a new one', async () => {
    const { app, proxy, deps } = await openBehindProxy()
    await beat(deps)
    expect(proxy.blackHole('INSERT INTO heartbeat')).toBe(1)
    app.clock.advance(3000)

    await expect(beat(deps)).rejects.toThrow('did not reply in time')
    await beat(deps)

    expect((await app.db.heartbeat.findFirstOrThrow()).beatAt).toEqual(app.clock.now())
    expect(await app.db.outage.count()).toBe(0)
  })

  test('an answer outlasts the silence of every open connection, and the rest recover', async () => {
    const { api, proxy } = await openBehindProxy()
    const open = await startPlay(api)
    proxy.blackHole()

    await finishPlay(api, open)

    expect(await movesOf(api)).toEqual(['fee -200', 'reward 5000'])
  })

  test('a transaction that is cut off gives up its connection and its locks', async () => {
    const { app, player, proxy, deps } = await openBehindProxy()
    const rename = (firstName: string) => ({ where: { id: player.id }, data: { firstName } })

    const cutOff = inTransaction(deps, async ({ db }) => {
      await db.user.update(rename('Perdu'))
      proxy.blackHole()
      await db.user.count()
    })

    await expect(cutOff).rejects.toThrow(/Connection terminated|not queryable/)
    await app.db.user.update(rename('Libre'))
    expect(await deps.db.user.count({ where: { firstName: 'Libre' } })).toBe(1)
  })

  test('an answer held by a lock past the statement’s deadline still counts', async () => {
    const { app, api } = await openBehindProxy()
    const { playId, question } = await startPlay(api)
    const holder = await openSession(app)
    await holder.query('BEGIN; SELECT FROM plays FOR UPDATE')

    const reply = api.quiz.answer.mutate({ playId, position: 1, choice: rightChoice(question) })
    const tries = new Set<string>()
    await expect
      .poll(async () => {
        for (const start of await lockWaits(app)) tries.add(start)
        return tries.size
      }, EVENTUALLY)
      .toBeGreaterThan(1)
    app.clock.advance(19_000)
    await holder.query('ROLLBACK')

    expect(await reply).toMatchObject({ verdict: 'correct', next: { remainingMs: 15_000 } })
  })

  test('a statement is cancelled at its deadline, unless its transaction asked for longer', async () => {
    const { deps } = await openBehindProxy()

    await expect(deps.db.$executeRaw`SELECT pg_sleep(60)`).rejects.toThrow('statement timeout')
    await inTransaction(deps, ({ db }) => db.$executeRaw`SELECT pg_sleep(3.5)`, 60_000)
  })

  test('/healthz says 503 while the database is frozen, and closing does not wait for it', async () => {
    const { proxy, health, connection } = await openBehindProxy()
    await expect.poll(health, EVENTUALLY).toBe(200)

    proxy.setFrozen(true)
    expect(await health()).toBe(503)
    proxy.setFrozen(false)
    await expect.poll(health, EVENTUALLY).toBe(200)

    proxy.setFrozen(true)
    const stuck = connection.db.user.count().catch(() => 'failed')
    await connection.close()
    expect(await stuck).toBe('failed')
  })

  test('/healthz says 503 while the database is read-only', async () => {
    const { app, proxy, health } = await openBehindProxy()
    const session = await openSession(app)
    const alter = (change: string) => session.query(`ALTER DATABASE ${session.database} ${change}`)
    await alter('SET default_transaction_read_only = on')
    try {
      // Only new connections take the setting.
      proxy.blackHole()
      await health()
      expect([await health(), await health()]).toEqual([503, 503])
    } finally {
      await alter('RESET default_transaction_read_only')
    }
    await expect.poll(health, EVENTUALLY).toBe(200)
  })

  test('a deadlock is retried', async () => {
    const { app, api, player } = await openQuiz(PAYING)
    const id = await withdraw(player, 1000)
    const rival = await openSession(app)
    // The rival is the more patient, so PostgreSQL undoes the product's side.
    await rival.query(`BEGIN; SET LOCAL deadlock_timeout = '1min'`)
    await rival.query('SELECT FROM withdrawals FOR UPDATE')
    const queued = await openSession(app)
    await queued.query('BEGIN; SELECT FROM users FOR UPDATE')

    // Both queue for the player, the product first: it then closes the circle itself.
    const cancel = api.withdrawal.cancel.mutate({ id })
    await expect.poll(() => lockWaits(app), EVENTUALLY).toHaveLength(1)
    const rivalsTurn = rival.query('SELECT FROM users FOR UPDATE')
    await expect.poll(() => lockWaits(app), EVENTUALLY).toHaveLength(2)
    await queued.query('ROLLBACK')
    await rivalsTurn
    await rival.query('ROLLBACK')

    await cancel
    expect(await player.balance()).toBe(1000)
  })
})

// The built server, on the real clock, against a database that is slow or silent rather than dead.
import { randomUUID } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LiveQuestion } from '@champion/shared/play'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { startDatabaseProxy } from '../scripts/database-proxy.ts'
import { clientOf, expectHomePage } from './testing/client.ts'
import { query, startPostgres } from './testing/postgres.ts'
import {
  CHAMPION_QUIZ,
  eventually,
  freshClone,
  run,
  startServer,
  temporaryDirectory,
} from './testing/processes.ts'

/** Compose's `stop_grace_period`. */
const GRACE_MS = 40_000

async function openSite() {
  const databaseUrl = await (await startPostgres({ isDurable: true })).createDatabase('champion')
  const proxy = await startDatabaseProxy(databaseUrl)
  onTestFinished(() => proxy.close())
  const place = { cwd: temporaryDirectory(), env: { DATABASE_URL: proxy.url } }
  const server = await startServer([...CHAMPION_QUIZ, 'start'], place)
  const { token } = await clientOf(server.url).auth.login.mutate({
    email: 'joueur@example.test',
    password: 'demo-champion',
  })
  const api = clientOf(server.url, token)
  const sql = (text: string) => query(databaseUrl, text)

  async function startPlay() {
    const { playId, question } = await api.quiz.start.mutate({ requestId: randomUUID() })
    const [{ questions }] = await sql(`SELECT questions FROM plays WHERE id = '${playId}'`)
    const answer = ({ position }: LiveQuestion, choice = questions[position - 1].answerIndex) =>
      api.quiz.answer.mutate({ playId, position, choice })
    async function winFrom(open: LiveQuestion) {
      let reply = await answer(open)
      while (reply.next) reply = await answer(reply.next)
      expect(reply.result).toMatchObject({ score: 5, reward: 5000 })
    }
    return { question, answer, winFrom }
  }

  async function hold(lock: string, ms: number) {
    const holder = new pg.Client(databaseUrl)
    await holder.connect()
    await holder.query(`BEGIN; ${lock}`)
    return { released: sleep(ms).then(() => holder.end()) }
  }

  /** Null when it takes over 3 s to say. */
  const health = () =>
    fetch(`${server.url}/healthz`, { signal: AbortSignal.timeout(3000) }).then(
      ({ status }) => status,
      () => null,
    )
  const stop = () =>
    Promise.race([server.stop('SIGTERM'), sleep(GRACE_MS, 'still running', { ref: false })])
  return { proxy, server, api, sql, startPlay, hold, health, stop }
}

test.each([
  ['its row', 'SELECT FROM plays FOR UPDATE'],
  ['the whole table', 'LOCK plays'],
])('an answer held 19 s by a lock on %s leaves the next question whole', async (_, lock) => {
  const { startPlay, hold } = await openSite()
  const { question, answer, winFrom } = await startPlay()
  const { released } = await hold(lock, 19_000)

  // As the page does, which sends it again every 2 s.
  const copies = Array.from({ length: 10 }, (_, index) =>
    sleep(index * 2000).then(() => answer(question)),
  )
  const replies = await Promise.all(copies)
  await released

  expect(replies).toMatchObject(
    Array(10).fill({ verdict: 'correct', next: { remainingMs: 15_000 } }),
  )
  await sleep(15_000)
  await winFrom(replies[0]!.next!)
})

test('the heartbeat outlives its connection, and giving up meanwhile is no outage', async () => {
  const { proxy, startPlay, sql, health } = await openSite()
  const { question, answer } = await startPlay()
  expect(proxy.blackHole('INSERT INTO heartbeat')).toBeGreaterThan(0)
  await sleep(8000)

  expect(await answer(question, null)).toMatchObject({ next: { position: 2 }, result: null })
  expect(await sql(`SELECT FROM heartbeat WHERE "beatAt" > now() - interval '3 s'`)).toHaveLength(1)
  expect(await health()).toBe(200)
})

test('with every open connection silent, a play is still won and all recovers within 30 s', async () => {
  const { proxy, api, startPlay, health, stop } = await openSite()
  const { question, winFrom } = await startPlay()
  proxy.blackHole()
  const recovered = sleep(30_000)

  await winFrom(question)
  await recovered

  expect(await health()).toBe(200)
  await Promise.all(Array.from({ length: 30 }, () => api.wallet.summary.query()))
  proxy.blackHole()
  expect(await stop()).toBe(0)
})

test('a database 2 s away takes no time from any question', async () => {
  const { proxy, startPlay } = await openSite()
  const { question, answer, winFrom } = await startPlay()
  proxy.setRoundTrip(1900)

  const { next } = await answer(question)
  expect(next).toMatchObject({ remainingMs: 15_000 })
  await sleep(15_000)
  await winFrom(next!)
})

test('/healthz says 503 within 3 s of a frozen or read-only database, then 200 again', async () => {
  const { proxy, sql, health, stop } = await openSite()
  const recover = () => eventually(async () => expect(await health()).toBe(200), 0.5)

  proxy.setFrozen(true)
  for (let probes = 0; probes < 4; probes++) expect(await health()).toBe(503)
  proxy.setFrozen(false)
  await recover()

  await sql('ALTER DATABASE champion SET default_transaction_read_only = on')
  await sql(
    `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'champion' AND pid <> pg_backend_pid()`,
  )
  await sleep(2000)
  expect([await health(), await health()]).toEqual([503, 503])
  await sql('BEGIN READ WRITE; ALTER DATABASE champion RESET default_transaction_read_only; COMMIT')
  await recover()

  proxy.setFrozen(true)
  expect(await stop()).toBe(0)
})

test('SIGTERM stops a large settlement between entries, and the next start finishes it', async () => {
  const { proxy, server, sql, stop } = await openSite()
  const entrants = 1500
  proxy.setRoundTrip(20)
  await sql(`
    INSERT INTO users (id, "firstName", "lastName", "freeQuizzesLeft", "createdAt")
    SELECT gen_random_uuid(), 'Inscrit', '', 0, now() FROM generate_series(1, ${entrants});
    WITH contest AS (
      INSERT INTO contests (id, "entryOpensAt", "entryClosesAt", "startsAt", "endsAt", fee, prize, seats, "seatsTaken")
      SELECT gen_random_uuid(), past, past, past, past, 1000, 10000, ${entrants}, ${entrants}
      FROM (SELECT now() - interval '1 hour' AS past) instant RETURNING id)
    INSERT INTO contest_entries (id, "contestId", "userId", fee, prize, "createdAt")
    SELECT gen_random_uuid(), contest.id, users.id, 1000, 10000, now() FROM contest, users WHERE "firstName" = 'Inscrit'`)
  const refunded = async () =>
    (await sql(`SELECT FROM users WHERE "firstName" = 'Inscrit' AND balance = 1000`)).length
  await eventually(async () => expect(await refunded()).toBeGreaterThan(0))

  expect(await stop()).toBe(0)
  expect(await refunded()).toBeLessThan(entrants / 10)

  proxy.setRoundTrip(0)
  await server.start()
  await eventually(async () => expect(await refunded()).toBe(entrants))
})

test('a running site goes on working when a command rebuilds its clone', async () => {
  const cwd = await freshClone()
  const { url } = await startServer(['npm', 'start'], { cwd, env: { STARTER_QUESTIONS: 'false' } })
  await expectHomePage(url)

  appendFileSync(join(cwd, 'apps/web/src/ui/base.css'), 'hr { color: red; }\n')
  expect(await run(['npm', 'run', '--silent', 'cli', '--', 'help'], { cwd })).toContain('Building')

  await expectHomePage(url)
})

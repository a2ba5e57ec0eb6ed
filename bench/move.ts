import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import type pg from 'pg'
import type { MoveReport } from '../apps/server/src/router.ts'
import { atMost, type Benchmark, type Figure, format, under } from './benchmark.ts'
import { stopAll, stopLater } from './running.ts'
import { isolation, openConnection, openSite, peakMemoryOf, PROGRAM, type Site } from './site.ts'

const SOURCES = ['PostgreSQL', 'CSV', 'JSON'] as const
const TABLES = ['auth.users', 'profiles', 'transactions', 'withdrawal_requests']

/** Ten transactions each. A tenth of the players have a deposit, and one in fifty a pending request. */
const oldSiteSql = (players: number): string => `
  CREATE SCHEMA auth;
  CREATE TABLE auth.users AS SELECT md5('old' || n)::uuid AS id, 'ancien.joueur' || n || '@gmail.com' AS email,
    '$2a$10$' || left(repeat(md5(n::text), 2), 53) AS encrypted_password, now() AS email_confirmed_at,
    jsonb_build_object('full_name', 'Grâce Mbuyi ' || n, 'phone', '0812345678', 'free_quizzes_left', 10) AS raw_user_meta_data,
    now() AS created_at FROM generate_series(1, ${players}) n;
  CREATE TABLE profiles AS SELECT md5('old' || n)::uuid AS id, 'Grâce Mbuyi ' || n AS full_name,
    3200 + CASE WHEN n % 10 = 0 THEN 2000 ELSE 0 END AS wallet_balance, 0 AS free_quizzes_left
    FROM generate_series(1, ${players}) n;
  CREATE TABLE transactions AS SELECT gen_random_uuid() AS id, md5('old' || n)::uuid AS user_id,
    CASE WHEN step = 1 THEN 'reward' ELSE 'fee' END AS type, CASE WHEN step = 1 THEN 5000 ELSE -200 END AS amount,
    CASE WHEN step = 1 THEN 'Récompense pour un score parfait' ELSE 'Frais d’une partie de quiz' END AS description,
    now() - step * interval '1 day' AS created_at FROM generate_series(1, 10) step, generate_series(1, ${players}) n;
  CREATE TABLE withdrawal_requests AS SELECT md5('old' || n)::uuid AS user_id, 2000 AS amount,
    '0812345678' AS phone_number, 'pending' AS status FROM generate_series(50, ${players}, 50) n`

async function* exportOf(
  db: pg.Client,
  table: string,
  kind: 'CSV' | 'JSON',
): AsyncGenerator<string> {
  const { rows } = await db.query<{ row: Record<string, unknown> }>(
    `SELECT row_to_json(t) AS row FROM ${table} t`,
  )
  const cell = (value: unknown): string =>
    typeof value === 'object'
      ? `"${JSON.stringify(value).replaceAll('"', '""')}"`
      : String(value as string)
  yield kind === 'CSV' ? Object.keys(rows[0]?.row ?? {}).join() : '['
  for (let start = 0; start < rows.length; start += 1000) {
    const lines = rows
      .slice(start, start + 1000)
      .map(({ row }) =>
        kind === 'CSV' ? Object.values(row).map(cell).join() : JSON.stringify(row, null, 2),
      )
    yield kind === 'CSV' ? `\n${lines.join('\n')}` : (start > 0 ? ',' : '') + lines.join()
  }
  if (kind === 'JSON') yield ']'
}

async function sourceOf(
  { db, databaseUrl }: Site,
  players: number,
  kind: (typeof SOURCES)[number],
): Promise<string> {
  await db.query('CREATE DATABASE old')
  const url = databaseUrl.replace(/postgres$/, 'old')
  const old = await openConnection(url)
  await old.query(oldSiteSql(players))
  if (kind === 'PostgreSQL') return url
  const folder = mkdtempSync(join(tmpdir(), 'champion-exports-'))
  stopLater(() => rmSync(folder, { recursive: true }))
  for (const table of TABLES)
    await pipeline(exportOf(old, table, kind), createWriteStream(join(folder, table)))
  return folder
}

async function measure(
  players: number,
  kind: (typeof SOURCES)[number],
): Promise<{ seconds: number; peakMemory: number }> {
  const site = await openSite()
  const source = await sourceOf(site, players, kind)
  const startedAt = performance.now()
  const command = spawn(process.execPath, [PROGRAM, 'supabase', 'import', source, '--json'], {
    ...isolation(site.databaseUrl),
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  stopLater(() => void command.kill('SIGKILL'))
  let peakMemory = 0
  const watch = setInterval(() => (peakMemory = peakMemoryOf(command.pid) || peakMemory), 100)
  const [output] = await Promise.all([
    text(command.stdout),
    once(command, 'exit').finally(() => clearInterval(watch)),
  ])
  const seconds = (performance.now() - startedAt) / 1000
  const report = JSON.parse(output) as MoveReport
  if (report.totalBalance !== players * 3400) throw new Error(`It owes ${report.totalBalance}`)
  await site.verifyLedger()
  await stopAll()
  return { seconds, peakMemory }
}

export const run: Benchmark = async ({ isSmall }) => {
  const players = isSmall ? 2000 : 50_000
  const tenth = await measure(players / 10, 'PostgreSQL')
  const figures: Figure[] = [
    { name: `${format(players / 10)} players, PostgreSQL`, value: format(tenth.seconds, 's') },
  ]
  for (const kind of SOURCES) {
    const { seconds, peakMemory } = await measure(players, kind)
    figures.push(
      under(`${format(players)} players, ${kind}`, seconds, 300, 's'),
      under(`Peak memory, ${kind}`, peakMemory, 500, 'MB'),
    )
    if (kind === 'PostgreSQL')
      figures.push(atMost('Times as long for ten times the rows', seconds / tenth.seconds, 12))
  }
  return figures
}

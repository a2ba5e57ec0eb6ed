import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../platform/package-root.ts'
import { createPostgresDatabase, isPostgres } from '../testing/database.ts'
import { openDesk } from '../testing/desk.ts'
import { exportsOf, oldPlayer, tablesOf } from '../testing/old-site-rows.ts'
import { signInAsOld } from '../testing/old-site.ts'

/** The specification's tables, with the types that a Supabase project would give them. */
const OLD_SCHEMA = `
  CREATE SCHEMA auth;
  CREATE TABLE auth.users (id uuid PRIMARY KEY, aud varchar(255), email varchar(255), encrypted_password varchar(255),
    email_confirmed_at timestamptz, raw_user_meta_data jsonb, phone text, banned_until timestamptz,
    deleted_at timestamptz, created_at timestamptz);
  CREATE TABLE profiles (id uuid PRIMARY KEY, full_name text, email text, wallet_balance numeric,
    free_quizzes_left integer, phone text);
  CREATE TABLE transactions (id uuid, user_id uuid, type text, amount numeric, description text, created_at timestamptz);
  CREATE TABLE withdrawal_requests (user_id uuid, amount double precision, phone_number text, status text);
  CREATE TABLE quizzes (question text, options text[], answer text, category text);
  CREATE TABLE livres (id bigint, title text, description text, price text, category text)`

const PLAYERS = [
  oldPlayer('honest', { balance: 4800, rewards: 1, fees: 1, pending: [2000, 2000, 9000] }),
  oldPlayer('forger', { balance: 1e30, trials: 2_000_000_000, transactions: [['reward', 1e30]] }),
  oldPlayer('depositor', { balance: 2500.75 }),
  oldPlayer('negative', { balance: -200, trials: -1 }),
  oldPlayer('nan', { balance: 'NaN' }),
  oldPlayer('banned', { user: { banned_until: 'infinity' } }),
  oldPlayer('deleted', { user: { deleted_at: '2025-11-01 00:00:00+00' } }),
  {
    quizzes: [
      { question: 'Quel lac ?', options: ['Kivu', 'Albert'], answer: 'Kivu', category: 'Logique' },
    ],
    livres: [{ id: 1, title: 'Roman', description: null, price: '5000 FC', category: null }],
  },
]

const REPORT = {
  players: 6,
  totalBalance: 100_007_300,
  held: [
    { email: 'forger@example.test' },
    { email: 'depositor@example.test', reason: expect.any(String) },
  ],
  openWithdrawals: 1,
  questions: 1,
  drafts: 1,
}

function install(databaseUrl?: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'champion-supabase-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const main = ['--import', import.meta.resolve('tsx'), packagePath('apps/server/src/main.ts')]
  const env = { DATABASE_URL: databaseUrl, STARTER_QUESTIONS: 'false' }
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [...main, ...args], { cwd, env, encoding: 'utf8' })
  return { cwd, run }
}

describe('supabase import', { timeout: 300_000 }, () => {
  test.runIf(isPostgres)('reads the old database, which it never writes to', async () => {
    const source = await createPostgresDatabase()
    const old = new pg.Client(source)
    await old.connect()
    await old.query(OLD_SCHEMA)
    for (const [name, rows] of Object.entries(tablesOf(PLAYERS))) {
      const table = name === 'users' ? 'auth.users' : name
      await old.query(
        `INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1)`,
        [JSON.stringify(rows)],
      )
    }
    await old.query(
      `ALTER DATABASE ${new URL(source).pathname.slice(1)} SET default_transaction_read_only = on`,
    )
    await old.end()
    const { app } = await openDesk()
    const { run } = install(app.deps.config.databaseUrl ?? undefined)

    expect(run('supabase', 'import', source, '--dry-run').stdout).toContain(
      'Would import 6 players',
    )
    expect(JSON.parse(run('supabase', 'import', source, '--json').stdout)).toMatchObject(REPORT)

    const { wallet } = await signInAsOld(app, 'honest')
    expect(await wallet.summary.query()).toEqual({ balance: 2800, freeQuizzesLeft: 3 })
    expect((await (await signInAsOld(app, 'banned')).account.me.query()).isSuspended).toBe(true)
    const wrong = Object.assign(new URL(source), {
      pathname: 'absent',
      password: 'tres-secret',
    }).href
    const { status, stderr } = run('supabase', 'import', wrong)
    expect([status, stderr.includes('tres-secret'), stderr]).toEqual([
      1,
      false,
      expect.stringContaining('absent'),
    ])
  })

  test.skipIf(isPostgres)('reads a folder of exports into a new database', () => {
    const { cwd, run } = install()
    for (const [name, content] of Object.entries(exportsOf(PLAYERS)))
      writeFileSync(join(cwd, name), content)

    expect(JSON.parse(run('supabase', 'import', '.', '--json').stdout)).toMatchObject(REPORT)
    expect(run('supabase', 'import', 'absent')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('folder'),
    })
  })
})

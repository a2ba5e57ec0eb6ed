import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packagePath } from '../apps/server/src/platform/package-root.ts'
import { query, startPostgres } from './testing/postgres.ts'
import { CHAMPION_QUIZ, run, temporaryDirectory } from './testing/processes.ts'

const FIXTURE = packagePath('apps', 'server', 'src', 'testing', 'fixtures', '0.1.0.backup')
const DIGEST = `SELECT count(*)::int, md5(string_agg(md5(bytes), '' ORDER BY "fileId", index)) FROM file_chunks`

test('the commands move an embedded database to PostgreSQL, once', async () => {
  const cwd = temporaryDirectory()
  const env = { DATABASE_URL: await (await startPostgres()).createDatabase('champion') }

  const rowsOf = async (...command: string[]) =>
    Number(/(\d+) rows/.exec(await run([...CHAMPION_QUIZ, ...command], { cwd }))![1])
  const loaded = await rowsOf('restore', FIXTURE)
  const saved = await rowsOf('backup', 'moved')
  // Migrations derive rows from the old ones, such as each ledger entry's subject.
  expect(saved).toBeGreaterThanOrEqual(loaded)
  const restore = () => run([...CHAMPION_QUIZ, 'restore', 'moved'], { cwd, env })

  expect(await restore()).toContain(`Restored ${saved} rows`)
  await expect(restore()).rejects.toThrow('The database is not empty')
})

test('200 MB of books go through a heap of 100 MB', async () => {
  const cwd = temporaryDirectory()
  const postgres = await startPostgres()
  const [source, target] = [
    await postgres.createDatabase('source'),
    await postgres.createDatabase('target'),
  ]
  const cli = (DATABASE_URL: string, ...args: string[]) =>
    run([...CHAMPION_QUIZ, ...args], {
      cwd,
      env: { DATABASE_URL, NODE_OPTIONS: '--max-old-space-size=100' },
    })
  await cli(source, 'restore', FIXTURE)
  // 64 kB of noise, repeated too far apart for gzip to notice.
  await query(
    source,
    `WITH noise AS (SELECT string_agg(sha512(int4send(n)), '') AS bytes FROM generate_series(1, 1024) n),
       books AS (
         INSERT INTO files (id, format, size, "createdAt")
         SELECT gen_random_uuid(), 'pdf', 50000000, now() FROM generate_series(1, 4) RETURNING id)
     INSERT INTO file_chunks ("fileId", index, bytes)
     SELECT id, n, int4send(n) || bytes || bytes || bytes || bytes FROM books, noise, generate_series(0, 190) n`,
  )

  await cli(source, 'backup', 'books')
  await cli(target, 'restore', 'books')

  expect(statSync(join(cwd, 'books')).size).toBeGreaterThan(200_000_000)
  expect(await query(target, DIGEST)).toEqual(await query(source, DIGEST))
})

import { randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { PGlite } from '@electric-sql/pglite'
import pg from 'pg'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { readEveryTable, readGuards, restore, serveFrom } from '../../testing/backups.ts'
import { book } from '../../testing/book.ts'
import { createPostgresDatabase, isPostgres, openBlankDatabase } from '../../testing/database.ts'
import { createPlayer, PHONE } from '../../testing/factories.ts'
import { fillEveryTable } from '../../testing/fill-every-table.ts'
import { createTestApp, PRODUCTION } from '../../testing/test-app.ts'
import { parseConfig } from '../config.ts'
import { connect, type Connection } from '../database/database.ts'
import { embeddedEngine } from '../database/embedded.ts'
import { migrate, readMigrations } from '../database/migrate.ts'
import { postgresEngine } from '../database/postgres.ts'
import { openInstallation } from '../installation.ts'
import { createLog } from '../log.ts'
import {
  type Batch,
  checkBackupFile,
  type Header,
  readBackupFile,
  writeBackupFile,
} from './backup-file.ts'
import { createBackup } from './create-backup.ts'

const NOW = new Date('2027-03-01T12:00:00Z')
const LATER = {
  name: '99990101000000_later',
  sql: `CREATE TYPE "Medal" AS ENUM ('gold');
    CREATE TABLE medals AS SELECT id, 'gold'::"Medal" AS medal FROM users WHERE balance > 0;
    ALTER TABLE users RENAME COLUMN phone TO alias`,
}

const directory = fs.mkdtempSync(join(tmpdir(), 'champion-backup-'))
const newPath = () => join(directory, randomUUID())
const saved = newPath()
let source: { tables: Record<string, string[]>; guards: string[]; adminToken: string }

beforeAll(async () => {
  const { app, admin } = await fillEveryTable()
  await createBackup(app.pool, saved, NOW)
  const [tables, guards] = [await readEveryTable(app.pool), await readGuards(app.pool)]
  source = { tables, guards, adminToken: admin.token }
})
afterAll(() => fs.rmSync(directory, { recursive: true }))

function closedAfterTest<Opened extends Connection>(connection: Opened) {
  onTestFinished(() => connection.close())
  return connection
}
const blank = async () => closedAfterTest(await openBlankDatabase())

/** A copy of the backup with a right checksum, changed by `edit`. */
async function editedCopy(edit: (record: Header & Batch) => void) {
  const records: any[] = []
  for await (const record of readBackupFile(saved)) records.push(record)
  records.forEach(edit)
  const path = newPath()
  await writeBackupFile(
    path,
    records.shift(),
    (async function* () {
      yield* records
    })(),
  )
  return path
}

function fileOf(bytes: Uint8Array | string) {
  const path = newPath()
  fs.writeFileSync(path, bytes)
  return path
}

describe('restoring', () => {
  test('gives back every row of every table, and every guard', async () => {
    expect(Object.keys(source.tables).filter((name) => !source.tables[name]!.length)).toEqual([])
    const { pool } = await blank()

    const { rows } = await restore(pool, saved)

    expect(await readEveryTable(pool)).toEqual(source.tables)
    expect(rows).toBe(Object.values(source.tables).flat().length)
    expect(await readGuards(pool)).toEqual(source.guards)
    await expect(pool.query('DELETE FROM ledger_entries')).rejects.toThrow('append-only')
  })

  test('into a database that was only migrated and marked, new rows follow the old ones', async () => {
    const target = await blank()
    await migrate(target.pool)
    await openInstallation(target.db, parseConfig({}), NOW)

    await restore(target.pool, saved)

    expect(await readEveryTable(target.pool)).toEqual(source.tables)
    const { call } = await serveFrom(await createTestApp(PRODUCTION), target)
    const pending = await target.db.deposit.findFirstOrThrow({ where: { status: 'pending' } })
    const read = () => target.db.user.findUniqueOrThrow({ where: { id: pending.userId } })
    const before = await read()
    await call('admin.deposits.approve', { id: pending.id, amount: 700 }, source.adminToken)
    expect((await read()).balance).toBe(before.balance + 700)
    const { rows: serials } = await target.pool.query(`
      SELECT table_name, column_name, pg_get_serial_sequence(table_name, column_name) AS sequence
      FROM information_schema.columns WHERE column_default LIKE 'nextval%'`)
    expect(serials).not.toEqual([])
    for (const { table_name, column_name, sequence } of serials) {
      const { rows } = await target.pool.query(
        `SELECT nextval($1) > (SELECT max("${column_name}") FROM "${table_name}") AS "isAhead"`,
        [sequence],
      )
      expect({ sequence, ...rows[0] }).toEqual({ sequence, isAhead: true })
    }
  })

  test('into a later release migrates the rows, and spares what the operator added', async () => {
    const migrations = [...readMigrations(), LATER]
    const { pool } = await blank()
    await migrate(pool, migrations)
    await pool.query(`CREATE FUNCTION operators_own() RETURNS int LANGUAGE sql AS 'SELECT 1'`)

    await restore(pool, saved, { migrations })

    const { users, medals, ledger_postings } = await readEveryTable(pool)
    expect(users).toEqual(source.tables.users!.map((row) => row.replace('"phone"', '"alias"')))
    expect(medals).toHaveLength(2)
    expect(ledger_postings).toEqual(source.tables.ledger_postings)
    expect(await readGuards(pool)).toEqual(
      expect.arrayContaining([...source.guards, 'operators_own']),
    )
    await expect(migrate(pool)).rejects.toThrow('newer than this release')
  })

  test.runIf(isPostgres)(
    'goes through the embedded database to a plain owner’s PostgreSQL',
    async () => {
      const log = createLog('silent')
      const embedded = closedAfterTest(connect(await embeddedEngine(await PGlite.create()), log))
      await restore(embedded.pool, saved)
      const path = newPath()
      await createBackup(embedded.pool, path, NOW)

      const url = new URL(await createPostgresDatabase())
      const name = url.pathname.slice(1)
      const superuser = new pg.Client(url.href)
      await superuser.connect()
      await superuser.query(`CREATE ROLE ${name} LOGIN PASSWORD '${name}';
      ALTER DATABASE ${name} OWNER TO ${name};
      ALTER DATABASE ${name} SET DateStyle = 'SQL, DMY'`)
      await superuser.end()
      Object.assign(url, { username: name, password: name })
      const { pool } = closedAfterTest(connect(postgresEngine(url.href, 2), log))
      await migrate(pool, [...readMigrations(), { name: LATER.name, sql: 'SELECT 1' }])

      await restore(pool, path, {
        migrations: [...readMigrations(), { name: LATER.name, sql: 'SELECT 1' }],
      })

      expect(await readEveryTable(pool)).toEqual(source.tables)
      expect(await readGuards(pool)).toEqual(source.guards)
    },
  )
})

describe('restore refuses', () => {
  test('a file that is not a whole backup for this install, and creates nothing', async () => {
    const { pool } = await blank()
    const bytes = fs.readFileSync(saved)
    const text = gunzipSync(bytes).toString()
    const middle = bytes.length >> 1
    const cases: [path: string, message: string][] = [
      [newPath(), 'Cannot read'],
      [directory, 'Cannot read'],
      [fileOf(''), 'damaged'],
      [fileOf('question;réponse\n'), 'damaged'],
      [fileOf(gzipSync('{}\n')), 'damaged'],
      [fileOf(bytes.subarray(0, middle)), 'damaged'],
      [fileOf(bytes.subarray(0, -1)), 'damaged'],
      [fileOf(bytes.with(middle, bytes[middle]! ^ 1)), 'damaged'],
      [fileOf(Buffer.concat([bytes, bytes])), 'damaged'],
      [fileOf(gzipSync(text.replace('CI0002', 'CI0003'))), 'damaged'],
      [fileOf(gzipSync(text.slice(0, text.lastIndexOf('{"sha256"')))), 'damaged'],
      [fileOf(gzipSync(text.replace('"format":1', '"format":2'))), 'newer than this release'],
      [
        await editedCopy((it) => it.migrations?.push({ name: LATER.name, checksum: '' })),
        'newer than this release',
      ],
      [
        await editedCopy((it) => it.migrations?.forEach((one) => (one.checksum = ''))),
        'another version',
      ],
      [await editedCopy((it) => (it.mode &&= 'demo')), 'backup of a demo'],
    ]
    for (const [path, message] of cases) await expect(restore(pool, path)).rejects.toThrow(message)

    expect((await pool.query(`SELECT FROM pg_tables WHERE schemaname = 'public'`)).rows).toEqual([])
  })

  test('a database in use, which keeps its rows and is not migrated', async () => {
    const app = await createTestApp()
    await app.visitor.contact.send.mutate({ name: 'Zoé', email: 'z@example.test', message: PHONE })
    const before = await readEveryTable(app.pool)

    const migrations = [...readMigrations(), LATER]
    await expect(restore(app.pool, saved, { migrations })).rejects.toThrow('not empty')

    expect(await readEveryTable(app.pool)).toEqual(before)
  })

  test('rows that do not add up, and leaves the target empty and guarded', async () => {
    const { pool } = await blank()
    const without = (table: string) => editedCopy((it) => it.table === table && it.rows.pop())
    const reordered = await editedCopy((it) => it.tables?.[0]!.columns.reverse())

    await expect(restore(pool, await without('ledger_postings'))).rejects.toThrow(
      'ledger in this backup is wrong',
    )
    await expect(restore(pool, await without('files'))).rejects.toThrow('foreign key')
    await expect(restore(pool, reordered)).rejects.toThrow('not as its migrations make it')

    expect(Object.values(await readEveryTable(pool)).flat()).toEqual([])
    expect(await readGuards(pool)).toEqual(source.guards)
    await restore(pool, saved)
    expect(await readEveryTable(pool)).toEqual(source.tables)
  })
})

describe('a backup', () => {
  test('is readable by its owner alone, and says what made it', async () => {
    expect(fs.statSync(saved).mode & 0o777).toBe(0o600)
    expect(await checkBackupFile(saved)).toMatchObject({
      mode: 'production',
      createdAt: NOW.toISOString(),
    })
  })

  test('that fails leaves the earlier file as it was, and no draft', async () => {
    const folder = fs.mkdtempSync(join(directory, 'failing-'))
    const path = join(folder, 'nightly')
    fs.writeFileSync(path, 'earlier')
    const header = await checkBackupFile(saved)
    async function* failing() {
      yield { table: 'users', rows: [] }
      throw new Error('connection lost')
    }

    await expect(writeBackupFile(path, header, failing())).rejects.toThrow('connection lost')
    await expect(writeBackupFile(folder, header, failing())).rejects.toThrow('not a regular file')
    await expect(writeBackupFile(join(folder, 'no', 'such'), header, failing())).rejects.toThrow(
      'Cannot write',
    )

    expect(fs.readdirSync(folder)).toEqual(['nightly'])
    expect(fs.readFileSync(path, 'utf8')).toBe('earlier')
  })

  test.runIf(isPostgres)('holds one instant, while money keeps moving', async () => {
    const app = await createTestApp(PRODUCTION)
    const { id: userId, balance } = await createPlayer(app, { balance: 1000 })
    const before = await readEveryTable(app.pool)
    // Books an entry each time the backup has finished a table.
    const client = await app.pool.connect()
    const busy = {
      release: () => client.release(),
      async query(text: string, values?: unknown[]) {
        const entry = { key: randomUUID(), userId, amount: 1, description: 'Pendant la sauvegarde' }
        if (text.startsWith('CLOSE')) await book(app.deps, { ...entry, type: 'adjustment' })
        return client.query(text, values)
      },
    }
    const path = newPath()

    await createBackup({ connect: () => Promise.resolve(busy) } as unknown as pg.Pool, path, NOW)

    expect(await balance()).toBe(1000 + Object.keys(before).length)
    const { pool } = await blank()
    await restore(pool, path)
    expect(await readEveryTable(pool)).toEqual(before)
  })
})

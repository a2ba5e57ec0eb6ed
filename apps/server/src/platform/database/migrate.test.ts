import { describe, expect, onTestFinished, test } from 'vitest'
import { openBlankDatabase } from '../../testing/database.ts'
import { readSchema, schemaDrift } from '../../testing/schema-diff.ts'
import { migrate, readMigrations } from './migrate.ts'

const FIRST = { name: '1_first', sql: 'CREATE TABLE first (id int)' }
const SECOND = { name: '2_second', sql: 'CREATE TABLE second (id int)' }

async function blankDatabase() {
  const connection = await openBlankDatabase()
  onTestFinished(() => connection.close())
  const { pool } = connection
  const applied = async () =>
    (await pool.query('SELECT migration_name FROM _prisma_migrations ORDER BY 1')).rows.map(
      (row) => row.migration_name,
    )
  return { pool, applied }
}

describe('migrating', () => {
  test('by several servers at once, then again, applies each migration once', async () => {
    const { pool, applied } = await blankDatabase()
    await Promise.all([migrate(pool), migrate(pool), migrate(pool)])
    await migrate(pool)
    expect(await applied()).toEqual(readMigrations().map(({ name }) => name))
  })

  test('undoes a migration that fails, and refuses a history that it does not know', async () => {
    const { pool, applied } = await blankDatabase()
    const broken = { ...SECOND, sql: `${SECOND.sql}; SELECT 1 / 0` }

    await expect(migrate(pool, [FIRST, broken])).rejects.toThrow('division by zero')
    expect(await applied()).toEqual([FIRST.name])
    await migrate(pool, [FIRST, SECOND])
    await expect(migrate(pool, [FIRST])).rejects.toThrow('newer than this release')
    await expect(migrate(pool, [FIRST, broken])).rejects.toThrow('was edited')
    expect(await applied()).toEqual([FIRST.name, SECOND.name])
  })
})

test('the migrations build the schema exactly', async () => {
  // One run serves both ends: the column added here shows up as drift, and nothing else does.
  const schema = readSchema()
  const drift = await schemaDrift(schema.replace('model User {', 'model User {\n  canary Int?'))
  expect(drift?.replace(/--.*/g, '').replace(/\s+/g, ' ').trim()).toBe(
    'ALTER TABLE "users" ADD COLUMN "canary" INTEGER;',
  )
})

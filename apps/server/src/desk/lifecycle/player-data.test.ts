import { MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { tableNames } from '../../testing/accounts.ts'
import { stockUp, useEverything } from '../../testing/busy-player.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PASSWORD,
  type Player,
  RIGHT,
  startPlay,
} from '../../testing/factories.ts'
import { createTestApp, type TestApp } from '../../testing/test-app.ts'
import { PLAYER_DATA, TABLES_WITHOUT_PLAYER_DATA } from './player-data.ts'

async function download(app: TestApp, { api }: Player) {
  return (await app.http.request((await api.privacy.exportLink.mutate()).path)).text()
}

describe('the rules for export, deletion and merging', () => {
  test('name every table of the database, once', async () => {
    const tables = await tableNames(await createTestApp())
    expect([...Object.keys(PLAYER_DATA), ...TABLES_WITHOUT_PLAYER_DATA].sort()).toEqual(
      tables.sort(),
    )
  })

  test('cover every table that points at a player', async () => {
    const { pool } = await createTestApp()
    const { rows } = await pool.query(`
      SELECT conrelid::regclass::text AS name FROM pg_constraint WHERE confrelid = 'users'::regclass
      UNION SELECT table_name FROM information_schema.columns WHERE column_name = 'userId'`)
    const personal = rows.map(({ name }) => name)

    expect(personal).toContain('plays')
    expect(personal.filter((name) => !(name in PLAYER_DATA))).toEqual([])
  })
})

describe('downloading one’s data', () => {
  test('gives all of it, with no secret and nothing about anyone else', async () => {
    const app = await createTestApp()
    const admin = await createAdmin(app)
    const stock = await stockUp(app, admin)
    const player = await createPlayer(app)
    const other = await createPlayer(app)
    for (const each of [player, other]) await useEverything(app, admin, each, stock)

    const text = await download(app, player)
    const data = JSON.parse(text)
    expect(data.users).toMatchObject({ email: player.email, balance: 6500 })
    expect(Object.keys(data).filter((table) => data[table].length === 0)).toEqual([
      'contest_entries',
    ])
    for (const hidden of ['argon2', 'Hash', 'totp', other.id, other.email, admin.email, admin.id]) {
      expect(text).not.toContain(hidden)
    }
  })

  test('gives away no answer of a running play', async () => {
    const app = await createTestApp()
    await addQuestions(app, 5)
    const player = await createPlayer(app)
    await startPlay(player.api)

    const text = await download(app, player)
    expect(text).toContain(player.email)
    expect(text).not.toContain(RIGHT)
  })

  test('needs a genuine link, under five minutes old, to an open account', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app)
    const other = await createPlayer(app)
    const statusOf = async (path: string) => (await app.http.request(path)).status
    const { path } = await player.api.privacy.exportLink.mutate()

    expect(await statusOf(path)).toBe(200)
    expect(await statusOf(path.replace(player.id, other.id))).toBe(400)
    await player.api.privacy.deleteAccount.mutate({ password: PASSWORD })
    expect(await statusOf(path)).toBe(409)
    app.clock.advance(5 * MINUTE + 1)
    expect(await statusOf(path)).toBe(400)
  })
})

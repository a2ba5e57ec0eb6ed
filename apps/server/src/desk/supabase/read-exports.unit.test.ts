import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import iconv from 'iconv-lite'
import { expect, onTestFinished, test } from 'vitest'
import { csvLine } from '../../platform/files/write-csv.ts'
import {
  csvOf,
  type Exports,
  oldPlayer,
  type OldRows,
  tablesOf,
} from '../../testing/old-site-rows.ts'
import { assertUsable, findGaps } from './find-gaps.ts'
import { judgeBalance } from './judge-money.ts'
import { noActivity, type OldSite } from './old-site.ts'
import { readExports } from './read-exports.ts'

const TABLES = tablesOf([
  oldPlayer('a', {
    balance: 4800.5,
    rewards: 1,
    fees: 1,
    pending: [1000],
    withdrawals: [[500, 'paid']],
  }),
  oldPlayer('b', { user: { email_confirmed_at: null } }),
])

const read = (files: Exports) =>
  readExports(
    Object.entries(files).map(([name, content]) => ({
      name,
      bytes: Buffer.from(content as string),
    })),
  )

const saved = (write: (rows: OldRows[string]) => string | Buffer): Exports =>
  Object.fromEntries(
    Object.values(TABLES).map((rows, index) => [`Supabase Snippet (${index}).txt`, write(rows)]),
  )

function facts({ users, profiles, activity, descriptions, skipped, cutShort }: OldSite) {
  const placeless = (rows: Map<string, object>) =>
    [...rows.values()].map((row) => ({ ...row, where: '' }))
  return {
    users: placeless(users),
    profiles: placeless(profiles),
    activity,
    descriptions,
    skipped,
    cutShort,
  }
}

const forFrenchExcel = (rows: OldRows[string]) =>
  [
    Object.keys(rows[0]!),
    ...rows.map((row) =>
      Object.values(row).map((value: any) =>
        typeof value === 'object' && value ? JSON.stringify(value) : (value ?? ''),
      ),
    ),
  ]
    .map((cells) => csvLine(cells as string[]))
    .join('')

test.each<[string, (rows: OldRows[string]) => string | Buffer]>([
  ['as JSON', (rows) => JSON.stringify(rows, null, 2)],
  ['as JSON with a byte-order mark', (rows) => `\ufeff${JSON.stringify(rows)}\r\n`],
  ['with null', (rows) => csvOf(rows, undefined, 'null')],
  [
    'with NULL and CRLF',
    (rows) => `${csvOf(rows, undefined, 'NULL').replaceAll('\n', '\r\n')}\r\n\r\n`,
  ],
  [
    'with other columns, in another order',
    (rows) => csvOf(rows, ['aud', ...Object.keys(rows[0]!).reverse()]),
  ],
  ['by French Excel', (rows) => iconv.encode(forFrenchExcel(rows), 'cp1252')],
  ['in UTF-16', (rows) => iconv.encode(csvOf(rows), 'utf-16')],
  ['with its rows repeated', (rows) => csvOf('id' in rows[0]! ? [...rows, ...rows] : rows)],
])('an export %s reads the same, whatever its name', async (_, write) => {
  const clean = facts(await read(saved((rows) => csvOf(rows))))
  expect(clean).toMatchObject({
    profiles: [{ balance: 4800.5 }, {}],
    users: [{ isConfirmed: true }, { isConfirmed: false }],
    skipped: [],
  })

  expect(facts(await read(saved(write)))).toEqual(clean)
})

test.each(['utf-8', 'cp1252', 'utf-16'])(
  'a large export in %s whose accents come late reads whole, from a folder as from the desk',
  async (encoding) => {
    const folder = await mkdtemp(join(tmpdir(), 'champion-exports-'))
    onTestFinished(() => rm(folder, { recursive: true }))
    const names = Array.from({ length: 20_000 }, (_, n) => (n < 10_000 ? 'Paul' : 'Grâce Désirée'))
    const rows = names.map((name, id) => ({ id, full_name: name, wallet_balance: 300 }))
    const files = {
      empty: Buffer.alloc(0),
      csv: iconv.encode(csvOf(rows.slice(0, 15_000)), encoding),
      json: iconv.encode(JSON.stringify(rows.slice(15_000)), encoding),
    }
    for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes)

    const paths = Object.keys(files).map((name) => ({ name, path: join(folder, name) }))
    for (const { profiles, skipped } of [await readExports(paths), await read(files)]) {
      expect([...profiles.values()].map(({ name }) => name)).toEqual(names)
      expect(skipped).toEqual([{ where: 'empty', reason: 'Ce fichier est vide.' }])
    }
  },
)

test('an absent column counts as empty, and an absent table is named', async () => {
  const users = 'id,email\n1,a@example.test'
  const site = await read({
    users,
    profiles: 'id,wallet_balance\n1,300',
    other: 'nom,note\nZoé,12',
  })

  expect(site.users.get('1')).toMatchObject({ isConfirmed: false, passwordHash: '' })
  expect(site.skipped).toMatchObject([{ where: 'other' }])
  expect(findGaps(site).cutShort.map(({ where }) => where)).toEqual([
    'Transactions',
    'Retraits (withdrawal_requests)',
  ])
  await expect(read({ users }).then(assertUsable)).rejects.toThrow('Il manque : Profils')
})

test('an export that was cut short is noticed', async () => {
  const hundred = tablesOf(Array.from({ length: 100 }, (_, n) => oldPlayer(`p${n}`)))
  const profiles = csvOf(hundred.profiles!.slice(0, 3))

  expect(
    (await read({ users: csvOf(hundred.users!), profiles: profiles.slice(0, -8) })).cutShort,
  ).toMatchObject([
    { where: 'users', reason: expect.stringContaining('100 lignes') },
    { where: 'profiles', reason: expect.stringContaining('milieu d’une ligne') },
  ])
  await expect(read({ p: profiles.slice(0, -20) })).rejects.toThrow(
    '« p » : Ce fichier CSV s’arrête',
  )
  await expect(read({ p: JSON.stringify(hundred.profiles).slice(0, -1) })).rejects.toThrow(
    'incomplet',
  )
})

test('two exports that disagree on a balance hold it', async () => {
  const site = await read({
    monday: 'id,wallet_balance\n1,5000',
    friday: 'id,wallet_balance\n1,200',
  })

  const activity = { ...noActivity(), rewards: 1 }
  expect(judgeBalance(site.profiles.get('1'), activity, 50_000)).toMatchObject({
    credited: 0,
    held: 5000,
  })
})

test.each(['14.600', '14,600'])('a balance of %s is reported, not guessed', async (balance) => {
  const { profiles } = await read({ 'profiles.csv': `id;wallet_balance\na;${balance}` })
  expect(judgeBalance(profiles.get('a'), noActivity(), 50_000).remark).toMatch(/illisible/)
})

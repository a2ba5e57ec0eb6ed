import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { packagePath } from '../platform/package-root.ts'
import { createPostgresDatabase, isPostgres } from '../testing/database.ts'
import { sheetOf } from '../testing/question-bank.ts'
import { importCommand } from './questions.ts'

const directory = mkdtempSync(join(tmpdir(), 'champion-questions-'))
afterAll(() => rmSync(directory, { recursive: true }))

/** Runs the real command away from the checkout, whose `.env` it would read. */
function run(args: string[], databaseUrl?: string) {
  const tsx = packagePath('node_modules', 'tsx', 'dist', 'cli.mjs')
  const main = packagePath('apps', 'server', 'src', 'main.ts')
  return spawnSync(process.execPath, [tsx, main, 'questions', ...args], {
    cwd: directory,
    env: { PATH: process.env.PATH, DATABASE_URL: databaseUrl, STARTER_QUESTIONS: 'false' },
    encoding: 'utf8',
  })
}

describe('the questions command', { timeout: 300_000 }, () => {
  test('previews, imports and exports on a new database', async () => {
    const url = isPostgres ? await createPostgresDatabase() : undefined
    const json = (...args: string[]) => JSON.parse(run([...args, '--json'], url).stdout)
    writeFileSync(join(directory, 'one.csv'), sheetOf(1))
    writeFileSync(join(directory, 'two.csv'), `${sheetOf(2)}\nSans clé ?;Oui;Non;;;Biologie`)

    expect(run(['import', 'two.csv', '--dry-run'], url).stdout).toContain('Would import 2;')
    expect(json('import', 'one.csv')).toEqual({ imported: 1, duplicates: 0, skipped: [] })
    expect(json('import', 'two.csv', '--pool', 'practice', '--category', 'Logique')).toEqual({
      imported: 1,
      duplicates: 1,
      skipped: [{ where: 'ligne 4', reason: expect.any(String) }],
    })
    const shared = { options: ['Oui', 'Non', 'Parfois'], answer: 'Oui', explanation: null }
    expect(json('export')).toEqual([
      { ...shared, question: 'Ligne 0 ?', category: 'Biologie', pool: 'prize' },
      { ...shared, question: 'Ligne 1 ?', category: 'Logique', pool: 'practice' },
    ])
    expect(run(['export'], url).stdout).toMatch(/^\ufeffquestion.options.answer.*\r\nLigne 0/)
  })

  test('asks for --keys when a file may count from 0 or 1, then follows it', async () => {
    const url = isPostgres ? await createPostgresDatabase() : undefined
    const question = { question: 'Quel lac ?', options: ['Albert', 'Kivu', 'Moero'], answer: 1 }
    writeFileSync(join(directory, 'lakes.json'), JSON.stringify([question]))

    expect(run(['import', 'lakes.json'], url)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/--keys from-1 → Albert\n.*--keys from-0 → Kivu/),
    })
    expect(run(['import', 'lakes.json', '--keys', 'from-0', '--dry-run'], url).stdout).toContain(
      'Quel lac ? → Kivu',
    )
  })

  test('fails with its cause on standard error', () => {
    expect(run(['import', 'missing.csv'])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('Cannot read missing.csv'),
    })
  })

  test('refuses an oversized file or an unknown pool before reading anything', async () => {
    const path = join(directory, 'huge.csv')
    writeFileSync(path, '')
    truncateSync(path, 30_000_000)

    await expect(importCommand([path])).rejects.toMatchObject({ code: 'TOO_LARGE' })
    await expect(importCommand([path, '--pool', 'other'])).rejects.toThrow('--pool must be')
    await expect(importCommand([path, '--keys', 'index'])).rejects.toThrow('--keys must be')
  })
})

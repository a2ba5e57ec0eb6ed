// Earlier releases are built from git history, and today's build takes over what they wrote.
import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect as expectOnPage, type Page } from '@playwright/test'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { packagePath } from '../apps/server/src/platform/package-root.ts'
import { CHROMIUM_FLAGS, findChromium } from '../scripts/chromium.ts'
import { type Api, clientOf, expectDemoPlay } from './testing/client.ts'
import { query, startPostgres } from './testing/postgres.ts'
import {
  CHAMPION_QUIZ,
  type Command,
  eventually,
  run,
  startServer,
  temporaryDirectory,
} from './testing/processes.ts'

const COMMITS = { '0.1.0': '26ba5c7', '0.1.1': 'e73a5aa' }
type Release = keyof typeof COMMITS
const PLAYER = { email: 'joueur@example.test', password: 'demo-champion' }

const builds = mkdtempSync(join(tmpdir(), 'champion-releases-'))
const built = new Set<Release>()
afterAll(() => rmSync(builds, { recursive: true, force: true }))

async function commandOf(release: Release): Promise<Command> {
  const cwd = join(builds, release)
  if (!built.has(release)) {
    mkdirSync(cwd)
    await run(['git', 'archive', '-o', `${cwd}.tar`, COMMITS[release]], { cwd: packagePath() })
    await run(['tar', '-xf', `${cwd}.tar`], { cwd })
    await run([process.execPath, 'scripts/ensure.js', 'build'], { cwd })
    built.add(release)
  }
  return [process.execPath, join(cwd, 'bin', 'champion-quiz.js')]
}

async function readTables(url: string) {
  const tables: Record<string, object[]> = {}
  const names = await query(url, `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)
  for (const { tablename } of names) {
    const rows = await query(url, `SELECT to_jsonb(t) AS row FROM "${tablename}" t`)
    tables[tablename] = rows.map(({ row }) => row)
  }
  return tables
}

const declareDeposit = ({ wallet }: Api) =>
  wallet.declareDeposit.mutate({ phone: '+243812345678', transactionId: randomUUID() })

const readWallet = async ({ wallet }: Api) => ({
  summary: await wallet.summary.query(),
  history: (await wallet.history.query()).items.map(({ id, amount }) => ({ id, amount })),
  deposits: (await wallet.deposits.query()).map(({ id, status }) => ({ id, status })),
})

describe.each(Object.keys(COMMITS) as Release[])('release %s', (release) => {
  test('left a PostgreSQL database that keeps every value of every table', async () => {
    const DATABASE_URL = await (await startPostgres()).createDatabase('champion')
    const place = { cwd: temporaryDirectory(), env: { DATABASE_URL } }
    const fixture = packagePath('apps', 'server', 'src', 'testing', 'fixtures', `${release}.backup`)
    await run([...(await commandOf(release)), 'restore', fixture], place)
    const before = await readTables(DATABASE_URL)
    expect(Object.keys(before).filter((name) => before[name]!.length === 0)).toEqual([])

    await run([...CHAMPION_QUIZ, 'ledger', 'verify'], place)

    const after = await readTables(DATABASE_URL)
    expect(after._prisma_migrations!.length).toBeGreaterThan(before._prisma_migrations!.length)
    for (const [name, rows] of Object.entries(before)) {
      expect
        .soft(after[name], name)
        .toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))))
    }
  })

  test('left an embedded database and a backup that both serve, with their sign-ins', async () => {
    const old = await commandOf(release)
    const [used, blank] = [{ cwd: temporaryDirectory() }, { cwd: temporaryDirectory() }]
    const first = await startServer([...old, 'start'], used)
    await expectDemoPlay(first.url)
    const { token } = await clientOf(first.url).auth.login.mutate(PLAYER)
    const api = clientOf(first.url, token)
    await declareDeposit(api)
    const wallet = await readWallet(api)
    expect(wallet.history).not.toEqual([])
    await first.stop('SIGTERM')
    await run([...old, 'backup', 'saved'], used)
    await run([...CHAMPION_QUIZ, 'restore', join(used.cwd, 'saved')], blank)

    for (const place of [used, blank]) {
      const server = await startServer([...CHAMPION_QUIZ, 'start'], place)
      expect(await readWallet(clientOf(server.url, token))).toEqual(wallet)
      await expectDemoPlay(server.url)
      await server.stop('SIGTERM')
    }
  })
})

test('a tab of 0.1.1 wins the play that it began, and its storage then loses nothing', async () => {
  const DATABASE_URL = await (await startPostgres()).createDatabase('champion')
  const cwd = temporaryDirectory()
  const old = await startServer([...(await commandOf('0.1.1')), 'start'], {
    cwd,
    env: { DATABASE_URL, MAX_EVENT_LOOP_DELAY_MS: '0' },
  })
  const api = clientOf(old.url, (await clientOf(old.url).auth.login.mutate(PLAYER)).token)
  const admin = await api.auth.login.mutate({ ...PLAYER, email: 'admin@example.test' })
  const deposit = await declareDeposit(api)
  await clientOf(old.url, admin.token).admin.deposits.approve.mutate({
    id: deposit.id,
    amount: 2000,
  })
  const course = (await api.catalogue.list.query({ kind: 'course' })).items[0]!
  await api.catalogue.buy.mutate({ id: course.id, expectedPrice: 2000 })
  const { balance } = await api.wallet.summary.query()
  const squeeze = (text: string) => text.replace(/\s+/g, ' ').trim()
  const bank = await query(
    DATABASE_URL,
    'SELECT text, options["answerIndex" + 1] AS key FROM questions',
  )
  const keys = new Map(bank.map(({ text, key }) => [squeeze(text), squeeze(key)]))

  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
  onTestFinished(() => browser.close())
  const context = await browser.newContext({ baseURL: old.url, locale: 'fr-FR' })
  let page: Page = await context.newPage()
  const main = () => page.getByRole('main')
  const press = (name: string | RegExp) => main().getByRole('button', { name }).click()
  const shows = (text: string | RegExp) =>
    expectOnPage(main()).toContainText(text, { timeout: 30_000 })
  async function answer(position: number) {
    await shows(`Question ${position}/`)
    const key = keys.get(squeeze(await page.locator('h2[aria-live]').innerText()))
    const options = page.locator('h2[aria-live] + div > button')
    const texts = await options.locator('span:nth-child(2)').allInnerTexts()
    await options.nth(texts.map(squeeze).indexOf(key!)).click()
  }

  await page.goto('/login')
  await main().getByLabel(/mail/i).fill(PLAYER.email)
  await main().getByLabel('Mot de passe', { exact: true }).fill(PLAYER.password)
  await press('Se connecter')
  await page.waitForURL((url) => url.pathname !== '/login')
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)')
  const cacheNames = () => page.evaluate<string[]>('caches.keys()')
  const [oldCache] = await cacheNames()
  expect(oldCache).toMatch(/^champion-/)
  // Work that the old release could not send, and a series left half done.
  await context.route(/practice\.record|markLessonRead/, (route) => route.abort())
  await page.goto(`/bibliotheque/${course.id}`)
  await press('Terminer et passer à la suite')
  await shows('Leçons terminées : 1 sur 3')
  await page.goto('/entrainement')
  await press(/Hors ligne.*Logique/)
  await shows(/Logique.*disponible hors connexion/)
  await main().getByRole('link', { name: 'S’entraîner en Logique' }).click()
  for (const position of [1, 2]) {
    await answer(position)
    await press('Question suivante')
  }
  await shows('Question 3/10')
  const waiting = await page.locator('h2[aria-live]').innerText()

  await page.goto('/quiz')
  await page.evaluate('window.isOldTab = true')
  await press('Commencer le quiz')
  await answer(1)
  await answer(2)
  await shows('Question 3/')
  await old.stop('SIGTERM')
  // Tapped while no server listens. The new one has no starter content to add, as the clock runs.
  const [, today] = await Promise.all([
    answer(3),
    startServer(
      [...CHAMPION_QUIZ, 'start'],
      { cwd, env: { DATABASE_URL, STARTER_QUESTIONS: 'false' } },
      old,
    ),
  ])
  await answer(4)
  await answer(5)
  await shows('5/5')
  expect(await page.evaluate('window.isOldTab')).toBe(true)
  expect(await api.wallet.summary.query()).toMatchObject({ balance: balance + 5000 })

  const sent = async () => [
    (await api.statistics.mine.query()).practiceAnswers,
    (await api.catalogue.library.query()).find(({ id }) => id === course.id)!.lessonsRead,
  ]
  expect(await sent()).toEqual([0, 0])
  const oldScript = await page.locator('script[type=module]').first().getAttribute('src')
  await page.close()
  page = await context.newPage()
  await eventually(async () => {
    await page.goto('/entrainement')
    await shows(/Logique.*disponible hors connexion/)
    expect(await page.locator('script[type=module]').first().getAttribute('src')).not.toBe(
      oldScript,
    )
  }, 1)
  await context.unrouteAll()
  await page.reload()
  await eventually(async () => expect(await sent()).toEqual([2, 1]), 1)

  // With the network gone, all that shows comes from what the old release stored.
  await eventually(async () => expect(await cacheNames()).not.toContain(oldCache), 1)
  await today.stop('SIGTERM')
  await context.setOffline(true)
  await page.goto('/entrainement/Logique')
  await shows('Question 3/10')
  await shows(squeeze(waiting))
  await page.goto(`/bibliotheque/${course.id}`)
  await shows('Leçons terminées : 1 sur 3')
})

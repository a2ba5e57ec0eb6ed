import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { freePort } from '../scripts/free-port.ts'
import { type Benchmark, type Figure, format, percentile, under } from './benchmark.ts'
import { launch, meter, newPage } from './browser.ts'
import { seedPlayers, seedQuestions } from './seed.ts'
import { openSite, type Server } from './site.ts'
import { weighFirstLoads, weighFirstQuestions, weighPlay } from './weights.ts'

interface LighthouseReport {
  categories: Record<string, { score: number }>
  audits: Record<string, { numericValue: number }>
}

// Fetched on demand: it is large, and nothing else needs it.
const LIGHTHOUSE = 'lighthouse@12.8.2'
const CATEGORIES = ['performance', 'accessibility', 'seo']

/** In a new browser, started ahead: on two cores, its own start-up would count against the page. */
async function audit(url: string): Promise<LighthouseReport> {
  const port = await freePort()
  const browser = await launch(`--remote-debugging-port=${port}`)
  const options = [
    `--port=${port}`,
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    `--only-categories=${CATEGORIES.join()}`,
  ]
  const { stdout } = await promisify(execFile)('npx', ['--yes', LIGHTHOUSE, url, ...options], {
    maxBuffer: 100_000_000,
  })
  await browser.close()
  return JSON.parse(stdout) as LighthouseReport
}

async function auditPage(port: number, path: string, runs: number): Promise<Figure[]> {
  const reports: LighthouseReport[] = []
  while (reports.length < runs) reports.push(await audit(`http://127.0.0.1:${port}${path}`))
  const median = (read: (report: LighthouseReport) => number): number =>
    percentile(reports.map(read), 0.5)
  const scores = CATEGORIES.map((name) =>
    Math.round(100 * median(({ categories }) => categories[name]?.score ?? 0)),
  )
  const paintMs = median(
    ({ audits }) => audits['largest-contentful-paint']?.numericValue ?? Infinity,
  )
  const performances = reports.map(({ categories }) =>
    Math.round(100 * (categories.performance?.score ?? 0)),
  )
  return [
    { name: `\`${path}\`: performance, each run`, value: performances.join(', ') },
    {
      name: `\`${path}\`: performance, accessibility, SEO`,
      value: scores.join(', '),
      target: { text: '95 or more', isMet: scores.every((score) => score >= 95) },
    },
    {
      name: `\`${path}\`: LCP`,
      value: format(paintMs / 1000, 's'),
      target: { text: 'at most 1.5 s', isMet: paintMs <= 1500 },
    },
  ]
}

/** The heaviest of the shipped papers that have no picture, from the tap that opens it. */
async function weighPaper(server: Server): Promise<Figure[]> {
  const { client } = server
  const { token } = await client.mutate('', 'auth.guest', {})
  let heaviest = { id: '', title: '', bytes: 0 }
  for (const { id, title, isFree } of (await client.query(token, 'papers.list', undefined)).items) {
    if (!isFree) continue
    const json = JSON.stringify(
      await client.mutate(token, 'papers.start', {
        requestId: randomUUID(),
        paperId: id,
        isGuided: true,
      }),
    )
    const bytes = gzipSync(json).length
    if (!json.includes('/pictures/') && bytes > heaviest.bytes) heaviest = { id, title, bytes }
  }

  const wire = await meter(server.port)
  const browser = await launch()
  const figures: Figure[] = []
  const shared = { app: 0, fonts: 0 }
  for (const mode of ['Comme à l’examen', 'Pas à pas']) {
    const page = await newPage(browser, token)
    await page.goto(`http://127.0.0.1:${wire.port}/epreuves/${heaviest.id}`, {
      waitUntil: 'networkidle',
    })
    await page.getByRole('tab', { name: mode }).click()
    // Counted apart: they are the same for every paper, and cached.
    const apart = { app: 0, fonts: 0 }
    page.on('requestfinished', async (request) => {
      if (!/\/assets\/(?!katex)/.test(request.url())) return
      const sizes = await request.sizes()
      const bytes = Object.values(sizes).reduce((sum, size) => sum + Math.max(0, size), 0)
      apart[request.url().endsWith('.woff2') ? 'fonts' : 'app'] += bytes
    })
    wire.bytes = 0
    await page.getByRole('button', { name: 'Commencer' }).click()
    await page.locator('.katex').first().waitFor()
    await sleep(1000)
    figures.push(
      under(
        `« ${heaviest.title} », ${mode.toLowerCase()}, formula styles included`,
        (wire.bytes - apart.app - apart.fonts) / 1000,
        25,
        'kB',
      ),
    )
    Object.assign(shared, apart)
  }
  return [
    ...figures,
    {
      name: 'Once for all papers: their screen’s scripts, then formula fonts',
      value: `${format(shared.app / 1000, 'kB')}, ${format(shared.fonts / 1000, 'kB')}`,
    },
  ]
}

export const run: Benchmark = async ({ isSmall }) => {
  const { db, server } = await openSite()
  await seedPlayers(db, 1)
  await db.query('UPDATE users SET "freeQuizzesLeft" = 2')
  await seedQuestions(db, 'prize', 50)
  await seedQuestions(db, 'contest', 50)
  await seedQuestions(db, 'practice', 50)
  const figures = []
  for (const path of ['/', '/quiz', '/concours'])
    figures.push(...(await auditPage(server.port, path, isSmall ? 1 : 5)))
  figures.push(...(await weighFirstLoads(server.port)), ...(await weighPlay(server.port)))
  // Real questions: the seeded ones are all alike, and compress too well.
  const starter = (await openSite({ settings: { STARTER_QUESTIONS: 'true' } })).server
  return [...figures, ...(await weighFirstQuestions(starter.port)), ...(await weighPaper(starter))]
}

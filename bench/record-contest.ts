import { setTimeout as sleep } from 'node:timers/promises'
import { MINUTE, SECOND } from '@champion/shared/time'
import { answerAll, launch, newPage } from './browser.ts'
import { seedContest } from './seed-contest.ts'
import { seedPlayers, tokenOf } from './seed.ts'
import { openSite } from './site.ts'

/** The paths that a browser asked for, in order. */
export type Recording = Record<'arrival' | 'attempt' | 'results', string[]>

/** Takes Chromium, with an empty cache, from the waiting page to the results of a small contest. */
export async function recordContest(): Promise<Recording> {
  const site = await openSite()
  await seedPlayers(site.db, 1)
  const browser = await launch()
  const page = await newPage(browser, tokenOf(1))
  await seedContest(site, 1, 5 * SECOND, 15 * SECOND)
  const recording: Recording = { arrival: [], attempt: [], results: [] }
  let phase: keyof Recording = 'arrival'
  page.on('request', (request) => recording[phase].push(new URL(request.url()).pathname))

  await page.goto(`http://127.0.0.1:${site.server.port}/concours`)
  const start = page.getByRole('button', { name: 'Commencer le concours' })
  await start.waitFor()
  phase = 'attempt'
  await start.click()
  await answerAll(page)
  await page.getByText('Vos réponses sont enregistrées').waitFor()
  await sleep(SECOND)
  phase = 'results'
  await page.getByText('Vous avez gagné').waitFor({ timeout: 2 * MINUTE })
  await sleep(SECOND)
  return recording
}

import { expect, type Page } from '@playwright/test'
import {
  answerAtOnce,
  expectAppStarted,
  button,
  expectText,
  loseReplies,
  openAs,
  questionText,
} from './support/actions.ts'
import { test } from './support/fixtures.ts'

test.use({ expectsFailedRequests: true, serviceWorkers: 'block' })

/** Returns the function that lets the scripts through. */
async function holdScripts(page: Page) {
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/assets/*.js', (route) =>
    released.then(() => route.continue()).catch(() => undefined),
  )
  return async () => {
    release()
    await expectAppStarted(page)
  }
}

const tokenIn = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('champion:player:token') ?? 'null'))

test.describe('with no JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('the challenge is played to its score, and Back costs nothing', async ({ page }) => {
    await page.goto('/defi?a-battre=3-5')
    await expectText(page, '3/5 à battre')
    for (let position = 1; position <= 5; position++) {
      await answerAtOnce(page, position, position !== 2)
      await expectText(page, position === 2 ? 'La bonne réponse' : 'Bonne réponse')
      if (position === 3) {
        await page.goBack()
        await answerAtOnce(page, position)
      }
      await button(page, position < 5 ? 'Question suivante' : 'Voir mon résultat').click()
    }
    await expectText(page, /4\s*\/\s*5/)
    await expectText(page, 'Ce score n’est pas encore enregistré')
  })
})

for (const path of ['/', '/entrainement/Biologie?a-battre=7-10']) {
  test(`an answer given on ${path} before the app has loaded counts, once`, async ({
    page,
    site,
  }) => {
    const startApp = await holdScripts(page)
    await page.goto(path, { waitUntil: 'commit' })
    await answerAtOnce(page, 1)
    await expectText(page, 'Bonne réponse')
    const asked = await questionText(page).innerText()
    await startApp()
    await expect(questionText(page)).toHaveText(asked)
    await expectText(page, 'Bonne réponse')

    await expect.poll(() => tokenIn(page)).not.toBeNull()
    const { progress } = site.client(await tokenIn(page))
    await expect.poll(async () => (await progress.summary.query()).xp).toBeGreaterThan(0)
    await button(page, 'Question suivante').click()
    await expectText(page, 'Question 2/10')
    await page.reload()
    await expectText(page, 'Question 2/10')
  })
}

test('several answers given before the app has loaded all count', async ({ page, site }) => {
  const startApp = await holdScripts(page)
  await page.goto('/', { waitUntil: 'commit' })
  for (const position of [1, 2, 3]) {
    await answerAtOnce(page, position)
    await expect(button(page, 'Question suivante')).toBeInViewport()
    await button(page, 'Question suivante').click()
  }
  await expectText(page, 'Question 4/10')
  await startApp()

  await expect.poll(() => tokenIn(page)).not.toBeNull()
  const { progress } = site.client(await tokenIn(page))
  await expect.poll(async () => (await progress.summary.query()).xp).toBe(30)
  await expectText(page, 'Question 4/10')
})

test('a challenge begun before the app goes on in it, through a failed request and no network', async ({
  page,
  context,
  site,
}) => {
  const startApp = await holdScripts(page)
  await page.goto('/defi', { waitUntil: 'commit' })
  await answerAtOnce(page, 1)
  await button(page, 'Question suivante').click()
  await answerAtOnce(page, 2, false)
  await expectText(page, 'La bonne réponse')
  await page.route('**/practice.answerChallenge', (route) => route.fulfill({ status: 502 }), {
    times: 1,
  })
  await startApp()
  await button(page, 'Question suivante').click()
  await answerAtOnce(page, 3)
  await expectText(page, 'Bonne réponse')
  const { practice } = site.client(await tokenIn(page))
  const storedCount = async () => (await practice.challenge.query()).choices.length
  await expect.poll(storedCount).toBe(3)

  await context.setOffline(true)
  for (const position of [4, 5]) {
    await button(page, 'Question suivante').click()
    await answerAtOnce(page, position)
  }
  await button(page, 'Voir mon résultat').click()
  await expectText(page, 'Ce score n’est pas encore enregistré')
  await context.setOffline(false)
  await expectText(page, 'Série de 1 jour')
  expect(await storedCount()).toBe(5)
})

test('a challenge goes on after an answer whose replies were all lost', async ({ page, site }) => {
  await page.goto('/defi')
  await expectAppStarted(page)
  await loseReplies(page, 'practice.answerChallenge')
  await answerAtOnce(page, 1)
  await expect(button(page, 'Question suivante')).toBeEnabled()
  await page.unrouteAll({ behavior: 'wait' })
  await page.reload()
  await answerAtOnce(page, 2)

  const { practice } = site.client(await tokenIn(page))
  await expect.poll(async () => (await practice.challenge.query()).choices).toHaveLength(2)
})

test('a reload keeps the answers of a challenge that the server never got', async ({
  page,
  site,
}) => {
  await page.goto('/defi')
  await expectAppStarted(page)
  await page.route('**/practice.answerChallenge', (route) => route.abort())
  await answerAtOnce(page, 1, false)
  await button(page, 'Question suivante').click()
  await answerAtOnce(page, 2)
  await expect(button(page, 'Question suivante')).toBeEnabled()
  await page.goto('/robots.txt')
  await page.unrouteAll({ behavior: 'wait' })

  await page.goto('/defi')

  await expectText(page, 'Question 3/5')
  const { practice } = site.client(await tokenIn(page))
  await expect.poll(async () => (await practice.challenge.query()).choices).toHaveLength(2)
})

test('a player is not shown the newcomers’ question while the app loads', async ({
  page,
  site,
}) => {
  const startApp = await holdScripts(page)
  const opening = openAs(page, await site.newPlayer(), '/')
  await expect(questionText(page)).toBeAttached()
  await expect(questionText(page)).toBeHidden()
  await startApp()
  await opening
  await expect(questionText(page)).toHaveCount(0)
})

import { expect, type Locator, type Page } from '@playwright/test'
import {
  answer,
  button,
  expectAppStarted,
  expectText,
  expectToast,
  fill,
  link,
  loseReplies,
  openAs,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN } from './support/site.ts'

const test = testOnOwnSite()
test.use({ expectsFailedRequests: true, viewport: { width: 360, height: 640 } })

const options = (page: Page) => page.locator('h2[aria-live] + div > button')

/** Taps a control, then the same spot once `between` has put something else there. */
async function doubleTap(page: Page, control: Locator, between: () => Promise<unknown>) {
  await control.evaluate((element) =>
    element.addEventListener('click', (event) => {
      const { clientX, clientY } = event as MouseEvent
      document.body.dataset.tapped = JSON.stringify([clientX, clientY])
    }),
  )
  await control.click()
  await between()
  const [x, y] = JSON.parse((await page.locator('body').getAttribute('data-tapped'))!)
  await page.mouse.click(x, y)
}

/** The page's timers stand still, so that a slow machine cannot stretch a double tap. */
async function stopTime(page: Page) {
  await page.clock.pauseAt(Date.now() + 60_000)
}

test('a double tap on the start answers nothing, and losing the network moves nothing', async ({
  page,
  context,
  site,
}) => {
  const player = await site.newPlayer()
  await page.clock.install()
  await openAs(page, player, '/quiz')
  await expect(button(page, 'Commencer le quiz')).toBeEnabled()
  await stopTime(page)
  const answers: string[] = []
  await page.route(
    '**/quiz.answer',
    (route) => (answers.push(route.request().url()), route.continue()),
  )

  await doubleTap(page, button(page, 'Commencer le quiz'), () => expectText(page, 'Question 1/5'))
  const third = (await options(page).nth(2).boundingBox())!
  await page.mouse.click(third.x + 10, third.y + 10)
  await page.clock.resume()
  await expect(options(page).first()).toBeEnabled()
  expect(answers).toEqual([])

  const place = await options(page).last().boundingBox()
  await context.setOffline(true)
  await expect(page.getByText('Vous êtes hors connexion.')).toBeVisible()
  expect(await options(page).last().boundingBox()).toEqual(place)
})

test('a double tap on a button does not reach the one that replaces it', async ({ page, site }) => {
  await page.clock.install()
  await openAs(page, await site.newPlayer(), '/faq')
  const menu = page.getByRole('button', { name: 'Menu' })
  await expect(menu).toBeEnabled()
  await stopTime(page)

  await doubleTap(page, menu, () => expect(menu).toHaveAttribute('aria-expanded', 'true'))

  await expect(menu).toHaveAttribute('aria-expanded', 'true')
})

test('a reload with no network says that a play is running, resumes it, and explains a late answer', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  await openAs(page, player, '/quiz')
  await button(page, 'Commencer le quiz').click()
  await expectText(page, 'Question 1/5')

  await page.route('**/trpc/**', (route) => route.abort())
  await page.reload()
  await expectText(page, 'Une partie est en cours')
  await page.unrouteAll({ behavior: 'wait' })
  await expectText(page, 'Question 1/5')

  // The answer is held up until its question has been closed.
  await page.route('**/quiz.answer', async (route) => {
    await player.api.quiz.answer.mutate({ ...route.request().postDataJSON(), choice: null })
    await route.continue()
  })
  await answer(page, 1)
  await expectText(page, /Question 2\/5.*Votre réponse à la question 1 nous est parvenue après/)
})

test('a page that failed to load recovers by itself', async ({ page, site }) => {
  await page.route('**/trpc/quiz.status', (route) => route.abort())
  await openAs(page, await site.newPlayer(), '/quiz')
  await expectText(page, 'Connexion impossible')
  await page.unrouteAll({ behavior: 'wait' })
  await expect(button(page, 'Commencer le quiz')).toBeVisible({ timeout: 40_000 })
})

test('past the ceiling, the start waits its turn, can be cancelled, and then begins by itself', async ({
  page,
  site,
}) => {
  const { settings } = (await site.signIn(ADMIN)).api.admin
  await settings.update.mutate({ maxPrizesAtStake: 0 })
  const player = await site.newPlayer()
  await openAs(page, player, '/quiz')

  await button(page, 'Commencer le quiz').click()
  await expectText(page, 'Il y a beaucoup de monde')
  await button(page, 'Annuler').click()
  await button(page, 'Commencer le quiz').click()
  await expectText(page, 'Rien n’a été débité')
  expect((await player.api.wallet.summary.query()).freeQuizzesLeft).toBe(10)

  await settings.update.mutate({ maxPrizesAtStake: 200_000 })
  await expectText(page, 'Question 1/5')
  expect((await player.api.wallet.summary.query()).freeQuizzesLeft).toBe(9)
})

test('a changed fee shows from the next screen', async ({ page, site }) => {
  const { settings } = (await site.signIn(ADMIN)).api.admin
  await page.goto('/')
  await expectAppStarted(page)
  await settings.update.mutate({ quizFee: 350 })

  await link(page, 'Jouer maintenant').click()

  await expectText(page, /une partie coûte 350\sFC/)
  await page.goBack()
  await expectText(page, /350\sFC la partie/)
})

test('a form keeps its text through a reload, and has one effect when its reply is lost', async ({
  page,
  site,
}) => {
  await page.goto('/contact')
  await fill(page, { Nom: 'Zoé', 'E-mail': 'zoe@example.test', Message: 'Une seule fois' })
  await loseReplies(page, 'contact.send')
  await button(page, 'Envoyer le message').click()
  await expectText(page, 'Connexion impossible')
  await page.unrouteAll({ behavior: 'wait' })

  await page.reload()
  await expect(page.getByLabel('Message', { exact: true })).toHaveValue('Une seule fois')
  await button(page, 'Envoyer le message').click()
  await expectToast(page, 'Message envoyé')

  expect(await (await site.signIn(ADMIN)).api.admin.messages.list.query()).toHaveLength(1)
  await page.reload()
  await expect(button(page, 'Envoyer le message')).toBeEnabled()
  await expect(page.getByLabel('Message', { exact: true })).toHaveValue('')
})

test('a password can be shown, and is never stored on the phone', async ({ page }) => {
  await page.goto('/register')
  await fill(page, { Prénom: 'Zoé', 'Mot de passe': 'tres-secret' })
  const password = page.getByLabel('Mot de passe', { exact: true })
  await expect(password).toHaveAttribute('type', 'password')

  await button(page, 'Afficher').first().click()
  await password.pressSequentially('!')

  await expect(password).toHaveAttribute('type', 'text')
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
  expect(stored).toContain('Zoé')
  expect(stored).not.toContain('tres-secret')
})

test('a browser that cannot run the app is told so', async ({ page }) => {
  await page.route('**/assets/*.js', (route) => route.abort())
  await page.goto('/quiz')
  await expect(page.getByText('Ce navigateur est trop ancien')).toBeHidden()
  await page.evaluate(() => document.getAnimations().forEach((each) => each.finish()))
  await expect(page.getByText('La page tarde à démarrer')).toBeVisible()

  // As a browser that does not know the property would read the style sheet.
  await page.route('**/assets/*.css', async (route) => {
    const css = await (await route.fetch()).text()
    await route.fulfill({
      contentType: 'text/css',
      body: css.replace(/\(inset: ?0\)/, '(unknown:0)'),
    })
  })
  await page.reload()
  await expect(page.getByText('Ce navigateur est trop ancien')).toBeVisible()
})

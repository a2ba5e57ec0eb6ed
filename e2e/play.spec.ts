import { expect, type Page } from '@playwright/test'
import {
  answer,
  answerAll,
  button,
  expectText,
  expectToast,
  fill,
  link,
  openAs,
  questionText,
  starterQuestions,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN } from './support/site.ts'

const test = testOnOwnSite()
test.use({ expectsFailedRequests: true })

test.beforeAll(async ({ site }) => {
  await (await site.signIn(ADMIN)).api.admin.settings.update.mutate({ freeQuizzes: 0 })
})

const secondsLeft = async (page: Page) => Number(await page.getByRole('timer').innerText())

function setHidden(page: Page, value: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, value)
}

test('with no trial and no money, starting asks the age, then leads to the deposit page', async ({
  page,
  site,
}) => {
  await openAs(page, await site.newPlayer({ isAdult: false }), '/quiz')
  await button(page, /Commencer le quiz \(200\sFC\)/).click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await fill(page, { 'Date de naissance': '2000-01-01' })
  await button(page, 'Enregistrer et continuer').click()
  await expectToast(page, 'Solde insuffisant')
  await expectToast(page, 'Veuillez recharger pour continuer à jouer.')
  await expect(page).toHaveURL('/payment')
  await expectText(page, /M-Pesa.*Airtel Money.*Orange Money/)
})

test('the birth date is asked before a first paid play, and a minor is offered practice', async ({
  page,
  site,
}) => {
  const minor = await site.newPlayer({ isAdult: false })
  await openAs(page, minor, '/quiz')
  await button(page, 'Commencer le quiz').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await fill(page, { 'Date de naissance': `${new Date().getFullYear() - 15}-01-01` })
  await button(page, 'Enregistrer et continuer').click()

  await expectText(page, 'réservés aux 18 ans et plus')
  await expect(button(page, 'Commencer le quiz')).toBeHidden()
  await expect(link(page, 'S’entraîner gratuitement')).toBeVisible()
  await expect(page).toHaveURL('/quiz')
  await expect(page.getByRole('main')).not.toContainText('FC')
})

test('reloading keeps the question, the time really left, the score and one fee, whatever the phone’s clock', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer({ balance: 1000 })
  await page.clock.setSystemTime(Date.now() + 600_000)
  await openAs(page, player, '/quiz')
  await button(page, 'Commencer le quiz').click()
  await answer(page, 1)
  await answer(page, 2, false)
  await expectToast(page, 'Mauvaise réponse 😢')
  await expectText(page, 'Question 3/5')
  const third = await questionText(page).innerText()
  await expect.poll(() => secondsLeft(page), { intervals: [100] }).toBeLessThanOrEqual(13)

  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload()
    await expect(questionText(page)).toHaveText(third)
    expect(await secondsLeft(page)).toBeLessThanOrEqual(13)
  }
  await answerAll(page, 3)

  await expectText(page, /Quiz terminé !4\/5/)
  await page.reload()
  await expectText(page, /Quiz terminé !4\/5/)
  expect((await player.api.wallet.summary.query()).balance).toBe(800)

  await link(page, 'Voir la correction').click()
  await expect(page.getByText('(votre réponse, fausse)')).toHaveCount(1)
  await button(page, 'Signaler une erreur').nth(1).click()
  await page.getByLabel('Qu’est-ce qui ne va pas ?').fill('Ma réponse est juste aussi.')
  await button(page, 'Envoyer le signalement').click()
  await expectText(page, 'Votre signalement est en cours d’examen.')
  await page.goBack()
  await expectText(page, /Quiz terminé !4\/5/)
})

test('a tab hidden past the time is timed out on return, and loses only that question', async ({
  page,
  site,
}) => {
  await openAs(page, await site.newPlayer({ balance: 200 }), '/quiz')
  await button(page, 'Commencer le quiz').click()
  await expectText(page, 'Question 1/5')
  await setHidden(page, true)
  await expect.poll(() => secondsLeft(page), { timeout: 40_000 }).toBe(0)
  await page.waitForTimeout(5000)
  await expectText(page, 'Question 1/5')

  await setHidden(page, false)
  await expectToast(page, 'Temps écoulé ! ⏰')
  await answerAll(page, 2)
  await expectText(page, /Quiz terminé !4\/5/)
})

test('lost replies and repeated taps give one fee and one reward', async ({ page, site }) => {
  const player = await site.newPlayer({ balance: 200 })
  const lost = new Set<string>()
  // The server gets every request, but the first reply to each never reaches the phone.
  await page.route(/quiz\.(start|answer)/, async (route) => {
    const body = route.request().postData()!
    const response = await route.fetch()
    if (lost.has(body)) return route.fulfill({ response })
    lost.add(body)
    await route.abort()
  })
  await openAs(page, player, '/quiz')
  await button(page, 'Commencer le quiz').click()
  await answerAll(page)
  await page.locator('h2[aria-live] + div > button').first().dispatchEvent('click')

  await expectText(page, 'Vous avez gagné')
  expect((await player.api.wallet.history.query()).items.map(({ amount }) => amount)).toEqual([
    5000, -200, 200,
  ])
})

test('a start that never got its reply is resumed, and the next start is a new play', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer({ balance: 400 })
  await page.route('**/quiz.start', async (route) => {
    await route.fetch()
    await route.abort()
  })
  await openAs(page, player, '/quiz')
  await button(page, 'Commencer le quiz').click()
  await expect(page.getByText('Connexion perdue')).toBeVisible({ timeout: 60_000 })
  await page.unrouteAll({ behavior: 'wait' })
  // The first question is about to run out; ending it here leaves no doubt about the next.
  const { playId } = (await player.api.quiz.current.query())!
  await player.api.quiz.answer.mutate({ playId, position: 1, choice: null })

  await expectText(page, 'Une partie est en cours')
  await button(page, 'Reprendre ma partie').click()
  await expectText(page, 'Le temps de la question 1 s’est écoulé')
  await answerAll(page, 2)
  await button(page, 'Rejouer').click()
  await button(page, 'Commencer le quiz').click()

  await expect.poll(async () => (await player.api.wallet.summary.query()).balance).toBe(0)
  await expectText(page, 'Question 1/5')
})

test('nothing that the browser has loaded gives an answer away', async ({ page, site }) => {
  const bodies: Promise<string>[] = []
  const player = await site.newPlayer({ balance: 200 })
  // A body cannot be read once its page is left, so listen from a page that requests nothing.
  await openAs(page, player, '/robots.txt')
  page.on('response', (response) => bodies.push(response.text()))
  await page.goto('/quiz')
  const started = page.waitForResponse('**/quiz.start')
  await button(page, 'Commencer le quiz').click()

  const { data } = (await (await started).json()).result
  expect(Object.keys(data.question).sort()).toEqual([
    'category',
    'options',
    'position',
    'remainingMs',
    'startsInMs',
    'text',
  ])
  const loaded = (await Promise.all(bodies)).join('\n')
  expect(
    starterQuestions
      .filter(({ question }) => loaded.includes(question))
      .map(({ question }) => question),
  ).toEqual([data.question.text])
  expect(starterQuestions.filter(({ explanation }) => loaded.includes(explanation))).toEqual([])
})

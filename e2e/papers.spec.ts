import { expect, type Page } from '@playwright/test'
import {
  button,
  expectAccessible,
  expectText,
  expectToast,
  fill,
  link,
  openAs,
  submitDialog,
} from './support/actions.ts'
import { test } from './support/fixtures.ts'
import { ADMIN } from './support/site.ts'

test.use({ expectsFailedRequests: true })

const options = (page: Page) => page.locator('h2[aria-live] ~ div > button')
const secondsLeft = async (page: Page) =>
  (await page.getByRole('timer').innerText())
    .split(':')
    .reduce((sum, part) => sum * 60 + Number(part), 0)

test('a visitor downloads a paper, sits it offline through a reload, and works on a weak chapter', async ({
  page,
}) => {
  const assets: string[] = []
  page.on('request', (request) => assets.push(request.url()))
  await page.goto('/epreuves')
  await link(page, 'Sciences, série 1').click()
  await expectText(page, 'rédigée par un modèle')
  expect(assets.filter((url) => /katex/i.test(url))).toEqual([])
  await button(page, 'Télécharger').dblclick()
  await expectText(page, 'Épreuve téléchargée')
  await page.evaluate(() => navigator.serviceWorker.ready)
  await page.context().setOffline(true)
  await page.goto('/epreuves')
  await link(page, /Téléchargée/).click()
  await button(page, 'Commencer').click()

  await expect(page.locator('.katex').first()).toBeVisible()
  await expect
    .poll(() =>
      page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length),
    )
    .toBeGreaterThan(1)
  await options(page).nth(1).click()
  await button(page, 'À revoir').click()
  await button(page, 'Grille').click()
  await button(page, /^Question 3 /).click()
  await expect(page.getByRole('main').getByRole('img')).toHaveJSProperty('naturalWidth', 320)
  await options(page).nth(4).click()
  await expect.poll(() => secondsLeft(page)).toBeLessThan(90 * 60 - 2)
  const before = await secondsLeft(page)

  await page.reload()
  await expectText(page, 'Question 3/20')
  expect(await secondsLeft(page)).toBeLessThanOrEqual(before + 1)
  await button(page, 'Grille').click()
  await expect(button(page, 'Question 1 : réponse B, à revoir')).toBeVisible()
  await expect(button(page, 'Question 3 : réponse E')).toBeVisible()
  await button(page, 'Rendre ma copie').click()
  await expectText(page, 'Il reste 18 questions sans réponse')
  await button(page, 'Oui, rendre').click()
  await expectText(page, 'Copie rendue')

  await page.context().setOffline(false)
  await expectText(page, 'Par matière et par chapitre')
  await submitDialog(
    page,
    'Signaler une erreur',
    { 'Qu’est-ce qui ne va pas ?': 'Ambigu' },
    'Envoyer',
  )
  await expectText(page, 'Question signalée')
  await page.context().setOffline(true)
  await page.reload()
  await expectText(page, 'Par matière et par chapitre')
  await page.context().setOffline(false)
  await link(page, /^Travailler/).click()
  await options(page).first().click()
  await expectText(page, /onne réponse/)
  await page.goto('/exetat')
  await expect(link(page, 'Sciences, série 1')).toHaveCount(1)
  expect(assets.filter((url) => /\/render-/.test(url))).toEqual([])
})

test('the clock hands the paper in, and a guided one corrects as it goes', async ({ page }) => {
  await page.clock.install()
  await page.goto('/exetat')
  await page.getByLabel('Mon option').selectOption('Latin-philo')
  await button(page, 'Enregistrer').click()
  await expectText(page, 'Date à choisir')
  await link(page, 'Toutes les épreuves').click()
  await link(page, 'Langues, série 1').click()
  await button(page, 'Commencer').click()
  await expect(page.locator('details[open] u').first()).toBeVisible()
  await page.clock.fastForward('01:30:05')
  await expectText(page, 'Mes erreurs (20)')

  await page.goBack()
  await page.getByRole('tab', { name: 'Pas à pas' }).click()
  await button(page, 'Commencer').click()
  await options(page).first().click()
  await expectText(page, '(bonne réponse)')
  await expect(page.getByRole('timer')).toHaveCount(0)
})

test('an editor writes a paper with a formula and a picture, and a pupil tries it, then buys it', async ({
  page,
  otherContext,
  site,
}) => {
  const admin = await site.signIn(ADMIN)
  const desk = await otherContext.newPage()
  await openAs(desk, admin, '/admin/epreuves')
  await button(desk, 'Nouvelle épreuve').click()
  await fill(desk, { Titre: 'Chimie du soir' })
  await desk.getByLabel('Accès').selectOption('paid')
  await button(desk, 'Créer le brouillon').click()
  await button(desk, 'Ajouter une question').click()
  await fill(desk, {
    Question: 'Pour 5 $, nommez ',
    'Proposition A': 'L’eau',
    'Proposition B': 'Le sel',
    Matière: 'Chimie',
  })
  await desk.getByLabel('Question', { exact: true }).press('End')
  await button(desk, 'Chimie').click()
  await expect(desk.getByRole('math', { name: 'H₂O' }).locator('.katex')).toBeVisible()
  await desk.getByLabel('Bonne réponse').selectOption('A')
  await desk.getByText('Ajouter un texte à lire').click()
  await desk.locator('input[type=file]').setInputFiles('apps/web/public/share.png')
  await fill(desk, { 'Description de l’image': 'Un okapi' })
  await expectAccessible(desk)
  await desk.reload()
  await submitDialog(desk, 'Ajouter une question', {}, 'Enregistrer')
  await expect(desk.getByRole('img', { name: 'Un okapi' })).toBeVisible()

  await link(desk, 'Importer un fichier').click()
  const more = [2, 3, 4]
    .map((rank) => `${rank}. Que vaut $${rank}^2$ ?\na) ${rank * rank} *\nb) 0`)
    .join('\n')
  await desk
    .locator('input[type=file]')
    .setInputFiles({ name: 'suite.md', mimeType: 'text/plain', buffer: Buffer.from(more) })
  await button(desk, 'Importer 3 questions').click()
  await expectText(desk, '3 questions ajoutées à l’épreuve')
  await link(desk, 'Retour à l’épreuve').click()
  await button(desk, 'Publier').click()
  await submitDialog(
    desk,
    'Vendre seule',
    { Catégorie: 'Chimie', Description: 'Quatre questions' },
    'Créer l’article',
  )
  await button(desk, 'Mettre en vente').click()
  await expectToast(desk, 'mis en vente')

  await openAs(page, await site.newPlayer({ balance: 2000 }), '/epreuves')
  await link(page, /^Chimie du soir/).click()
  await link(page, 'Voir la fiche').click()
  await expectText(page, 'Pour 5 $, nommez')
  await link(page, 'Acheter').first().click()
  await button(page, /Confirmer|Payer/).click()
  await link(page, 'Passer les épreuves').click()
  await link(page, /^Chimie du soir/).click()
  await button(page, 'Commencer').click()
  await expectText(page, 'Question 1/4')
})

test('a course is found, previewed in a chat, and sampled before paying', async ({
  page,
  request,
}) => {
  await page.goto('/formations')
  await page.getByLabel('Rechercher').pressSequentially('MECANIQUE etat')
  await expect(page.getByRole('article')).toHaveCount(1)
  await link(page, /Voir le sommaire/).click()
  await expect(page.getByRole('table').first()).toBeVisible()
  await expect(page.locator('.katex').first()).toBeVisible()
  await options(page).first().click()
  await expectText(page, '(bonne réponse)')

  const html = await (await request.get(page.url())).text()
  expect(html).toContain('og:title" content="Réviser la mécanique')
  const image = await request.get(/og:image" content="([^"]+)/.exec(html)![1]!)
  expect(image.headers()['content-type']).toBe('image/jpeg')
  expect((await request.get(`/catalogue/${crypto.randomUUID()}`)).status()).toBe(404)
  await page.goBack()
  await expect(page.getByLabel('Rechercher')).toHaveValue('MECANIQUE etat')
})

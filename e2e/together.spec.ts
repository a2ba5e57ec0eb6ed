import { expect, type Page } from '@playwright/test'
import { setForm } from '../apps/server/src/testing/together.ts'
import {
  answerAll,
  button,
  expectAccessible,
  expectText,
  fill,
  link,
  loseReplies,
  openAs,
  submitDialog,
} from './support/actions.ts'
import { test } from './support/fixtures.ts'

test.use({ expectsFailedRequests: true })

const TEST =
  '1. Quel lac borde Goma ?\na) Le lac Albert\nb) Le lac Kivu *\n\n2. Quel fleuve borde Kinshasa ?\na) Le Congo *\nb) Le Nil'
const option = (page: Page, text: string) => page.getByRole('button', { name: text })
const codeIn = (page: Page) => new URL(page.url()).pathname.split('/')[2]!

test('a teacher pastes a test and runs a room; one phone drops out, one gets no stream', async ({
  page: host,
  browser,
  site,
}) => {
  await host.goto('/ensemble')
  await expectAccessible(host)
  await link(host, 'Créer un questionnaire').click()
  await fill(host, { Titre: 'Lacs <b>et</b> fleuves' })
  await host.getByRole('tab', { name: 'Coller un test' }).click()
  await fill(host, { 'Vos questions': TEST })
  await button(host, 'Voir l’aperçu').click()
  await button(host, 'Ajouter 2 questions').click()
  await host.reload()
  await expectText(host, 'Brouillon retrouvé')
  await button(host, 'Enregistrer').dblclick()
  await expect(link(host, 'Ouvrir une salle')).toBeVisible()
  expect((await host.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2)
  await link(host, 'Ouvrir une salle').click()
  await host.getByLabel('Temps par question').selectOption('Sans limite')
  await button(host, 'Ouvrir la salle').click()
  await expectText(host, '0 joueur dans la salle')

  const contexts = await Promise.all(
    [0, 1, 2].map(() =>
      browser.newContext({
        baseURL: site.url,
        viewport: { width: 360, height: 640 },
        serviceWorkers: 'block',
      }),
    ),
  )
  const [steady, dropping, polling] = (await Promise.all(
    contexts.map((context) => context.newPage()),
  )) as [Page, Page, Page]
  await polling.route('**/trpc/room.follow*', (route) => route.abort())
  await steady.route('**/trpc/room.state*', (route) => route.abort())
  for (const [phone, name] of [
    [steady, 'Anaïs'],
    [dropping, 'Benoît'],
    [polling, 'Les Lions'],
  ] as const) {
    await phone.goto('/ensemble')
    await fill(phone, { 'Code du duel, de la salle ou de la classe': codeIn(host).toLowerCase() })
    await button(phone, 'Entrer').click()
    await fill(phone, { 'Votre nom, ou celui de votre équipe': name })
    await button(phone, 'Entrer dans la salle').click()
    await expectText(phone, `Vous y êtes, ${name}`)
  }
  await expectText(host, '3 joueurs dans la salle')
  await expectAccessible(host)
  await host.setViewportSize({ width: 1280, height: 720 })
  await button(host, 'Grand écran').click()
  await expect(host.locator('svg', { hasText: 'Code QR' })).toBeInViewport({ ratio: 1 })

  await button(host, 'Commencer').dblclick()
  await option(steady, 'Le lac Kivu').click()
  await option(polling, 'Le lac Albert').click()
  await expectText(dropping, 'Question 1/2')
  await dropping.context().setOffline(true)
  await option(dropping, 'Le lac Kivu').click()
  await expectText(dropping, 'Envoi de votre réponse')
  await expectText(host, '2 réponses sur 3')
  await dropping.context().setOffline(false)
  await expectText(host, '3 réponses sur 3')

  await dropping.context().setOffline(true)
  await host.reload()
  await loseReplies(host, 'room.advance', 1)
  await button(host, 'Montrer la réponse').click()
  await expectText(steady, 'Bonne réponse')
  await expectText(polling, 'Ce n’était pas la bonne réponse')
  await expectAccessible(steady)
  await button(host, 'Question suivante').click()
  await dropping.context().setOffline(false)
  await option(dropping, 'Le Congo').click()
  await expectText(dropping, 'Réponse enregistrée')
  await dropping.reload()
  await expectText(dropping, 'Réponse enregistrée')
  await button(host, 'Montrer la réponse').click()
  await button(host, 'Voir le podium').click()

  await expectText(dropping, /Benoît : place n° 1 sur 3, avec 2\s000\spts/)
  await link(host, 'Voir les résultats détaillés').click()
  await expectText(host, 'Résultats : Lacs <b>et</b> fleuves')
  await expectAccessible(host)
  await button(host, 'Créer un questionnaire des questions manquées').click()
  await expectText(host, '(à revoir)')
  await Promise.all(contexts.map((context) => context.close()))
})

test('a visitor takes up a duel from its link', async ({ page, site }) => {
  const { api } = await site.newPlayer()
  const { code } = await api.duel.create.mutate({ requestId: crypto.randomUUID() })
  await page.goto(`/duel/${code}`)
  await button(page, 'Jouer').dblclick()
  await expectText(page, 'Question 1/5')
  await page.reload()
  await button(page, 'Reprendre').click()
  await answerAll(page)
  await expectText(page, 'À vos amis de jouer')
  await expectAccessible(page)
  expect((await api.duel.board.query({ code })).players).toMatchObject([{ score: 5 }])
})

test('homework is downloaded, done offline, and handed in while the next pupil has the phone', async ({
  page,
  otherContext,
  site,
}) => {
  const teacher = await site.newPlayer()
  await teacher.api.sets.create.mutate(setForm())
  const desk = await otherContext.newPage()
  await openAs(desk, teacher, '/ensemble')
  await submitDialog(desk, 'Créer une classe', { 'Nom de la classe': '6e A' }, 'Créer la classe')
  await button(desk, 'Donner un devoir').click()
  await desk
    .getByLabel('Questions', { exact: true })
    .selectOption({ label: 'Mon questionnaire : Fleuves (2 questions)' })
  await button(desk, 'Donner ce devoir').click()
  await expectText(desk, '0 copie rendue')
  await expectAccessible(desk)

  const code = codeIn(desk)
  await page.goto(`/classe/${code}`)
  await fill(page, { 'Votre nom': 'Anaïs' })
  await button(page, 'Rejoindre la classe').click()
  await button(page, 'Télécharger').click()
  await expectText(page, 'Téléchargé')
  await page.evaluate(() => navigator.serviceWorker.ready)
  await page.context().setOffline(true)
  await page.goto('/ensemble')
  await link(page, '6e A').click()
  await link(page, 'Fleuves').click()
  await option(page, 'Juste').click()
  await button(page, 'Suivante').click()
  await page.reload()
  await expectText(page, 'Question 2/2')
  await option(page, 'Faux A').click()
  await submitDialog(page, 'Rendre le devoir', {}, 'Oui, rendre')
  await expectText(page, 'en attente d’envoi')
  await button(page, 'Changer de joueur').click()
  await expectText(page, 'AnaïsDevoir à envoyer')
  await button(page, /Nouveau joueur/).click()
  const handedIn = page.waitForResponse('**/homework.handIn')
  await page.context().setOffline(false)

  await handedIn
  await link(desk, 'Fleuves').click()
  await expectText(desk, 'À revoir : n° 2')
  await page.goto('/qui-joue')
  await button(page, /Anaïs/).click()
  await page.goto(`/classe/${code}`)
  await link(page, 'Fleuves').click()
  await expectText(page, 'Explication secrète 2')
})

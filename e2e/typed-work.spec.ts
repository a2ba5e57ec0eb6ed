import { expect } from '@playwright/test'
import {
  button,
  expectText,
  expectToast,
  fill,
  link,
  loseReplies,
  openAs,
} from './support/actions.ts'
import { signInByForm, test } from './support/phone.ts'
import { ADMIN } from './support/site.ts'

test.use({ expectsFailedRequests: true, serviceWorkers: 'block' })

test('a sign-up survives the terms, and no screen says that a mail has left', async ({ page }) => {
  const email = 'brouillon@example.test'
  await page.goto('/register')
  await fill(page, {
    Prénom: 'Zoé',
    'Post-nom': 'Kanku',
    Téléphone: '0812345678',
    'E-mail': email,
    'Mot de passe': 'un-bon-secret',
    'Code de sécurité': '2580',
  })
  await link(page, 'termes et conditions').click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/termes/i)
  await page.goBack()
  await expect(page.getByLabel('Prénom')).toHaveValue('Zoé')
  await button(page, "S'inscrire").click()
  await expectText(page, 'Un lien de confirmation va vous être envoyé')
})

test('an expired link says what became of the request for a new one', async ({ page }) => {
  await page.goto('/confirmer-email?token=ce-lien-a-expire')
  await expectText(page, 'Ce lien a expiré')
  await fill(page, { 'E-mail': 'brouillon@example.test' })
  await button(page, 'Recevoir un nouveau lien').click()

  await expectText(page, /Demande enregistrée.*un e-mail va lui être envoyé/)
})

test('the desk loses nothing typed, and saves it once', async ({ page, site }) => {
  const admin = await site.signIn(ADMIN)
  const dialog = page.getByRole('dialog')
  const close = () => dialog.getByRole('button', { name: 'Fermer' }).click()
  async function sendTwice(procedure: string, name: string) {
    await loseReplies(page, procedure)
    await dialog.getByRole('button', { name }).click()
    await expect(dialog).toContainText('Connexion impossible')
    await page.unrouteAll({ behavior: 'wait' })
    await dialog.getByRole('button', { name }).click()
  }

  await openAs(page, admin, '/admin/questions')
  await button(page, 'Ajouter une question').click()
  await fill(page, { Question: 'Quel fleuve arrose Kisangani ?' })
  await dialog.getByLabel('Bonne réponse').selectOption('B')
  await close()
  await button(page, 'Ajouter une question').click()
  await expect(dialog.getByLabel('Question', { exact: true })).toHaveValue(/Kisangani/)
  await expect(dialog.getByLabel('Bonne réponse')).toHaveValue('B')

  await page.goto('/admin/catalogue')
  await button(page, 'Nouvelle formation').click()
  await expect(dialog).toBeVisible()
  await fill(page, { Titre: 'Les fleuves', Catégorie: 'Géographie', Description: 'En bref.' })
  await sendTwice('admin.catalogue.create', 'Créer le brouillon')
  await button(page, 'Ajouter une leçon').click()
  await expect(dialog).toBeVisible()
  await fill(page, { 'Titre de la leçon': 'Le Congo', Contenu: 'Il fait **4 700 km**.' })
  await close()
  await button(page, 'Ajouter une leçon').click()
  await expect(dialog.locator('p > strong')).toHaveText('4 700 km')

  await admin.api.auth.logout.mutate()
  await dialog.getByRole('button', { name: 'Enregistrer la leçon' }).click()
  await expectText(page, 'Votre connexion a expiré')
  await signInByForm(page, ADMIN)
  await button(page, 'Ajouter une leçon').click()
  await sendTwice('admin.catalogue.saveLesson', 'Enregistrer la leçon')
  await expectToast(page, 'Leçon enregistrée')

  const items = await (await site.signIn(ADMIN)).api.admin.catalogue.list.query()
  expect(items.filter(({ title }) => title === 'Les fleuves')).toMatchObject([
    { lessons: [{ title: 'Le Congo' }] },
  ])
})

test('a reload keeps every field of a deposit, and says that it is not sent', async ({
  page,
  site,
}) => {
  await openAs(page, await site.newPlayer(), '/payment')
  await fill(page, { 'ID de transaction': 'MP2612.0815.A1', 'Montant envoyé (facultatif)': '2500' })

  await page.reload()

  await expectText(page, 'il n’a pas encore été enregistré')
  await expect(page.getByLabel('ID de transaction')).toHaveValue('MP2612.0815.A1')
  await expect(page.getByLabel('Montant envoyé')).toHaveValue(/2.?500/)
})

test('a lost reply is asked for again, with no error and one effect', async ({ page, site }) => {
  const player = await site.newPlayer()
  await openAs(page, player, '/payment')
  await fill(page, { 'ID de transaction': 'MP2612.0815.A2' })
  await loseReplies(page, 'wallet.declareDeposit', 1)

  await button(page, 'Confirmer mon paiement').click()

  await expectToast(page, 'Confirmation Envoyée')
  expect(await player.api.wallet.deposits.query()).toHaveLength(1)
})

test('an adjustment whose reply never came is not made again after a reload and an edit', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  const { id } = await player.api.account.me.query()
  const dialog = page.getByRole('dialog')
  async function adjust(reason: string) {
    await button(page, 'Ajuster le solde').click()
    await expect(dialog).toBeVisible()
    await fill(page, { Montant: '500', Motif: reason })
    await dialog.getByRole('button', { name: 'Ajuster' }).click()
    await dialog.getByLabel('J’ai vérifié').check()
    await dialog.getByRole('button', { name: 'Ajuster' }).click()
  }
  await openAs(page, await site.signIn(ADMIN), `/admin/joueurs/${id}`)
  await loseReplies(page, 'admin.players.adjustBalance')
  await adjust('Geste')
  await expect(dialog).toContainText('Connexion impossible')
  await page.unrouteAll({ behavior: 'wait' })

  await page.reload()
  await adjust('Geste commercial')

  await expect(dialog).toContainText('Votre envoi précédent a bien été enregistré')
  expect((await player.api.wallet.summary.query()).balance).toBe(500)
})

test('a lost reply about one player does not hold up the next', async ({ page, site }) => {
  const [first, second] = [await site.newPlayer(), await site.newPlayer()]
  const fileOf = async ({ api }: typeof first) =>
    `/admin/joueurs/${(await api.account.me.query()).id}`
  async function suspend() {
    await button(page, 'Suspendre').click()
    await fill(page, { Motif: 'Triche' })
    await button(page, 'Confirmer').click()
  }
  await openAs(page, await site.signIn(ADMIN), await fileOf(first))
  await loseReplies(page, 'admin.players.setSuspended')
  await suspend()
  await expectText(page, 'Connexion impossible')
  await page.unrouteAll({ behavior: 'wait' })

  await page.goto(await fileOf(second))
  await suspend()

  await expectText(page, 'Compte suspendu')
  expect((await second.api.account.me.query()).isSuspended).toBe(true)
})

test('a form corrected after a lost reply is not saved twice', async ({ page, site }) => {
  await page.goto('/contact')
  await fill(page, { Nom: 'Zoé', 'E-mail': 'zoe@example.test', Message: 'Une seule foi' })
  await loseReplies(page, 'contact.send')
  await button(page, 'Envoyer le message').click()
  await expectText(page, 'Connexion impossible')
  await page.unrouteAll({ behavior: 'wait' })

  await fill(page, { Message: 'Une seule fois' })
  await button(page, 'Envoyer le message').click()

  await expectText(page, 'Votre envoi précédent a bien été enregistré')
  expect(await (await site.signIn(ADMIN)).api.admin.messages.list.query()).toHaveLength(1)

  await page.reload()
  await expectText(page, 'son envoi n’a pas été confirmé')
})

test('a series that could not load starts when the network is back', async ({
  page,
  context,
  site,
}) => {
  await openAs(page, await site.newPlayer(), '/entrainement')
  await page.route('**/trpc/practice.pack*', (route) => route.abort())
  await link(page, 'S’entraîner en Logique').click()
  await expect(button(page, 'Réessayer')).toBeVisible()
  await context.setOffline(true)
  await page.unrouteAll({ behavior: 'wait' })

  await context.setOffline(false)

  await expectText(page, 'Question 1/10')
})

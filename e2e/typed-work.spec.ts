import { expect } from '@playwright/test'
import { button, expectText, expectToast, fill, link, openAs } from './support/actions.ts'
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
    await page.route(`**/${procedure}`, (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    })
    await dialog.getByRole('button', { name }).click()
    await expect(dialog).toContainText('Connexion impossible')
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
  await expect(dialog.locator('strong')).toHaveText('4 700 km')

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

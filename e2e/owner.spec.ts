import { expect } from '@playwright/test'
import { exportsOf, OLD_PASSWORD, oldPlayer } from '../apps/server/src/testing/old-site-rows.ts'
import {
  button,
  expectAccessible,
  expectText,
  expectToast,
  fill,
  link,
  loseReplies,
  openAs,
  submitDialog,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN, PASSWORD } from './support/site.ts'

const test = testOnOwnSite()
test.use({ expectsFailedRequests: true })

test('the owner moves in from a phone, and a player gets their held money', async ({
  page,
  otherContext,
  site,
}) => {
  const files = exportsOf([
    oldPlayer('ancienne', { balance: 7000, rewards: 1, pending: [1000, 1000] }),
  ])
  await openAs(page, await site.signIn(ADMIN), '/admin/reprise')
  for (const [name, content] of Object.entries(files))
    await page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) })
  await button(page, 'Faire l’essai à blanc').click()
  await expectText(page, /Total dû7\.000\sFC/)
  await expectAccessible(page)
  await page.getByLabel('J’ai vérifié ces chiffres').check()
  await button(page, 'Lancer la reprise').click()
  await expectText(page, 'Reprise terminée')

  const phone = await otherContext.newPage()
  await phone.goto('/login')
  await fill(phone, { 'E-mail': 'ancienne@example.test', 'Mot de passe': OLD_PASSWORD })
  await button(phone, 'Se connecter').click()
  await expectText(phone, /2\s000\sCDF en vérification/)
  await expectText(phone, 'Ancien site : Récompense')

  await page.getByRole('tab', { name: 'Soldes' }).click()
  await expectText(page, /justifie : 5\.000/)
  await expectAccessible(page)
  await loseReplies(page, 'admin.oldSite.accept', 1)
  await submitDialog(page, 'Accepter', {}, 'Accepter 2')
  await phone.reload()
  await expect(phone.getByRole('region', { name: 'Solde disponible' })).toContainText(/6\s000\sCDF/)
})

test('a cashier joins, sees only their work, and answers about a deposit', async ({
  page,
  otherContext,
  site,
}) => {
  const [owner, player] = [await site.signIn(ADMIN), await site.newPlayer({ balance: 1000 })]
  const phone = await otherContext.newPage()
  await openAs(phone, player, '/profil')
  await submitDialog(
    phone,
    'Un problème',
    { 'Que s’est-il passé\u00a0?': 'J’avais envoyé 2000.' },
    'Envoyer',
  )
  await expectText(phone, 'Votre message est bien arrivé')
  await openAs(page, owner, '/admin/equipe')
  await submitDialog(
    page,
    'Inviter quelqu’un',
    { 'E-mail': 'caisse@example.test', Nom: 'Chantal' },
    'Envoyer l’invitation',
  )

  await page.goto(await site.linkMailedTo('caisse@example.test', '/invitation'))
  await fill(page, { 'Mot de passe': PASSWORD })
  await button(page, 'Rejoindre l’équipe').click()
  await expect(
    page.getByRole('navigation', { name: 'Administration' }).getByRole('link'),
  ).toHaveText([/Dépôts/, /Retraits/, /Messages/])
  await link(page, /^Messages/).click()
  await expectText(page, /Dépôt DEPART\d+ de 1\s000/)
  await loseReplies(page, 'admin.messages.answer', 1)
  await submitDialog(
    page,
    'Répondre',
    { 'Votre réponse': 'Nous avons reçu 1000.' },
    'Envoyer la réponse',
  )

  await phone.reload()
  await expect(phone.getByText('Nous avons reçu 1000.')).toHaveCount(1)
  await expectAccessible(phone)
})

test('an announcement is previewed, and a preset is tried before it is saved', async ({
  page,
  site,
}) => {
  await openAs(page, await site.signIn(ADMIN), '/admin/annonces')
  await fill(page, { Titre: 'Rentrée', Texte: 'Les prix changent.' })
  await page.getByLabel('Bandeau du site').check()
  await submitDialog(page, 'Voir l’aperçu', {}, 'Envoyer maintenant')
  await page.getByRole('button', { name: 'Fermer l’annonce' }).click()
  await page.reload()
  await expect(page.getByLabel('Titre')).toHaveValue('')
  await expect(page.getByRole('button', { name: 'Fermer l’annonce' })).toHaveCount(0)

  await link(page, 'Économie').click()
  await button(page, 'Essayer').click()
  await expect(page.getByRole('region', { name: 'La pire journée' })).toContainText('150.000')
  expect((await site.client().site.info.query()).quizReward).toBe(5000)
  await submitDialog(page, 'Enregistrer ces réglages', {}, 'Appliquer')
  await expectToast(page, 'Réglages enregistrés')

  await openAs(page, await site.newPlayer(), '/quiz')
  await expectText(page, /sans faute, 100\sFC.*payante rapporte 500/)
  await page.goto('/concours')
  await expectText(page, /cagnotte de 80\s% des inscriptions/)
})

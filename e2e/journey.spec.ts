import { expect } from '@playwright/test'
import {
  answer,
  button,
  expectAccessible,
  expectAppStarted,
  expectText,
  expectToast,
  fill,
  link,
} from './support/actions.ts'
import { test } from './support/fixtures.ts'

test.use({ contextOptions: { reducedMotion: 'reduce' } })

test('a visitor signs up, plays, wins, and finds the prize and the points', async ({
  page,
  site,
}) => {
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  const email = 'zoe@example.test'

  await page.goto('/')
  await expectAppStarted(page)
  await expect(page.getByRole('heading', { name: 'Deviens un Champion du Quiz' })).toBeVisible()
  await expectAccessible(page)
  await link(page, 'Jouer maintenant').click()
  await button(page, 'Commencer le quiz').click()
  await expectToast(page, 'Connexion requise')
  await link(page, 'Inscrivez-vous').click()

  await fill(page, {
    Prénom: 'Zoé <script>',
    'Post-nom': "N'Sele 🦁",
    Téléphone: '+243 (0) 81 234 5678',
    'E-mail': 'Zoe@Example.test',
    'Mot de passe': 'un-bon-secret',
    'Code de sécurité': '2580',
  })
  await expectAccessible(page)
  await button(page, "S'inscrire").click()
  await expectToast(page, 'Inscription réussie !')
  await page.goto(await site.linkMailedTo(email, '/confirmer-email'))
  await expectText(page, 'Votre adresse est confirmée')
  await link(page, 'Se connecter').click()
  await fill(page, { 'E-mail': email, 'Mot de passe': 'un-bon-secret' })
  await button(page, 'Se connecter').click()
  await expect(page).toHaveURL('/profil')
  await expectText(page, 'Aucune transaction pour le moment.')

  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('banner').getByRole('link', { name: 'Quiz', exact: true }).click()
  await expectText(page, /Quiz d’essai restants\s*10/)
  await expectAccessible(page)
  await button(page, 'Commencer le quiz').click()
  for (let position = 1; position <= 5; position++) {
    await answer(page, position)
    await expectToast(page, 'Bonne réponse ! 🎉')
  }
  await expectText(page, /5\/5.*Vous avez gagné 5\.000\sFC/)
  await expectAccessible(page)

  await link(page, 'Voir mon profil').click()
  await expect(page.getByRole('heading', { name: "Zoé <script> N'Sele 🦁" })).toBeVisible()
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Récompense pour un score parfait' }),
  ).toContainText(/\+5\s000\sCDF/)
  await expectText(page, 'Quiz d’essai restants : 9')
  await expectAccessible(page)

  await page.getByRole('contentinfo').getByRole('link', { name: 'Classement' }).click()
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Zoé <script> N. (vous)' }),
  ).toContainText('5 points')
  await expectAccessible(page)

  expect(
    requested.filter(
      (url) => /\/assets\/(admin|telegram|markdown)/.test(url) || !url.startsWith(site.url),
    ),
  ).toEqual([])
})

import { expect, type Page } from '@playwright/test'
import { button, expectText, expectToast, fill, openAs, submitDialog } from './support/actions.ts'
import { test } from './support/fixtures.ts'
import { PASSWORD } from './support/site.ts'

test.use({ expectsFailedRequests: true, serviceWorkers: 'block' })

const SETTINGS = '/profil?onglet=parametres'

test('a reset link that has served offers a new one, and no password form', async ({
  page,
  site,
}) => {
  const { email } = await site.newPlayer()
  await site.client().auth.requestPasswordReset.mutate({ email })
  const path = await site.linkMailedTo(email, '/nouveau-mot-de-passe')
  await page.goto(path)
  await fill(page, { 'Nouveau mot de passe': 'tout-nouveau-secret' })
  await button(page, 'Enregistrer').click()
  await expectText(page, 'Connectez-vous avec votre nouveau mot de passe')

  await page.goto(path)
  await expectText(page, 'Ce lien a expiré ou a déjà servi')
  await expect(page.locator('input[type=password]')).toHaveCount(0)
  await fill(page, { 'E-mail': email })
  await button(page, 'Recevoir un nouveau lien').click()
  await expect.poll(() => site.linkMailedTo(email, '/nouveau-mot-de-passe')).not.toBe(path)
})

test('the eleventh download of one’s data says when to come back', async ({ page, site }) => {
  const player = await site.newPlayer()
  for (let count = 0; count < 9; count++)
    await (await fetch(site.url + (await player.api.privacy.exportLink.mutate()).path)).text()
  await openAs(page, player, SETTINGS)
  const tenth = page.waitForEvent('download')
  await button(page, 'Télécharger mes données').click()
  expect(await (await tenth).failure()).toBeNull()

  await button(page, 'Télécharger mes données').click()
  await expectToast(page, 'Téléchargement impossible')
  await expectToast(page, 'Réessayez dans')
})

test.describe('a deletion whose reply is lost', () => {
  const loseReply = (page: Page, meanwhile?: () => Promise<void>) =>
    page.route('**/privacy.deleteAccount', async (route) => {
      await route.fetch()
      await meanwhile?.()
      await route.abort()
    })
  const proofs = { 'Mot de passe': PASSWORD }

  test('is confirmed all the same', async ({ page, site }) => {
    await openAs(page, await site.newPlayer(), SETTINGS)
    await loseReply(page)
    await submitDialog(page, 'Supprimer mon compte', proofs, 'Supprimer définitivement')
    await expectToast(page, 'Votre compte est supprimé')
    await expect(page).toHaveURL('/')
  })

  test('is confirmed once the network is back, and not before', async ({ page, context, site }) => {
    await openAs(page, await site.newPlayer(), SETTINGS)
    await loseReply(page, () => context.setOffline(true))
    await button(page, 'Supprimer mon compte').click()
    await fill(page, proofs)
    await button(page, 'Supprimer définitivement').click()
    await expect(page.getByRole('dialog')).toContainText('la suppression n’est pas confirmée')

    await context.setOffline(false)
    await expectText(page, 'Votre compte est supprimé')
  })
})

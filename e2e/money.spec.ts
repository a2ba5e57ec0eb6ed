import { readFileSync } from 'node:fs'
import { expect } from '@playwright/test'
import {
  button,
  expectText,
  expectToast,
  fill,
  link,
  openAs,
  submitDialog,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN, PASSWORD, SECURITY_CODE } from './support/site.ts'

const test = testOnOwnSite()

const PAYER_SMS =
  'Trans. ID: CI250314.0912.B12345 Vous avez envoye 10000.0000 CDF a 990000000 CHAMPION QUIZ. Votre solde est de 81000.0000 CDF'

test('money goes in, buys a course and a book, comes out, and the ledger is right', async ({
  page,
  otherContext,
  site,
}) => {
  const desk = await otherContext.newPage()
  await openAs(page, await site.newPlayer(), '/payment')

  await test.step('the player declares a deposit by pasting the SMS', async () => {
    await button(page, 'Copier le 099 000 0000').click()
    await expectToast(page, 'Numéro copié')
    await fill(page, { 'Numéro qui a payé': '099 123 4567', 'ID de transaction': PAYER_SMS })
    await expect(page.getByLabel('ID de transaction')).toHaveValue('CI250314.0912.B12345')
    await expect(page.getByLabel('Opérateur')).toHaveValue('airtel')
    await expectText(page, /Soit 10\s000\sCDF/)
    await button(page, 'Confirmer mon paiement').click()
    await expectToast(page, 'Confirmation Envoyée !')
    await expect(page.getByLabel('ID de transaction')).toBeEmpty()
    await expectText(page, 'En vérification')
  })

  await test.step('an admin confirms it from a phone', async () => {
    await desk.goto('/admin/depots')
    await fill(desk, { 'E-mail': ADMIN, 'Mot de passe': PASSWORD })
    await button(desk, 'Se connecter').click()
    await expectText(desk, /sur 24\sh/)
    await submitDialog(desk, 'Créditer', { 'Montant reçu': '10.000 FC' }, 'Créditer ce montant')
    await expectToast(desk, 'Dépôt crédité')
  })

  await test.step('the player buys a course and reads it', async () => {
    await page.goto('/formations')
    await link(page, 'Payer pour le cours').first().click()
    await button(page, /Confirmer et payer 2\.000\sFC/).click()
    await link(page, 'Ouvrir la formation').click()
    await expectText(page, 'discriminant')
    const saved = page.waitForResponse('**/catalogue.markLessonRead')
    await button(page, 'Terminer et passer à la suite').click()
    await saved
    await page.reload()
    await expectText(page, 'Leçons terminées : 1 sur 3')
  })

  await test.step('then a book, and downloads it', async () => {
    await page.goto('/livres')
    await link(page, 'Acheter').first().click()
    await button(page, /Confirmer et payer 5\.000\sFC/).click()
    await link(page, 'Ouvrir ma bibliothèque').click()
    const download = page.waitForEvent('download')
    await button(page, /Télécharger \(\d+\sko\)/).click()
    expect(readFileSync(await (await download).path(), 'latin1')).toContain('application/epub+zip')
  })

  await test.step('the player asks for the rest', async () => {
    await page.goto('/withdrawal')
    await expectText(page, /3\s000\sCDF/)
    await expect(page.getByLabel('Numéro Mobile Money')).toHaveValue('081 234 5678')
    await fill(page, { 'Montant (CDF)': '5,5', 'Code de sécurité': SECURITY_CODE })
    await button(page, 'Envoyer ma demande').click()
    await expectToast(page, 'Montant invalide')
    await fill(page, { 'Montant (CDF)': '3 000,00 CDF' })
    await button(page, 'Envoyer ma demande').click()
    await expectToast(page, 'Demande de Retrait Envoyée !')
    await expect(page).toHaveURL('/profil')
  })

  await test.step('the admin claims and pays it', async () => {
    await link(desk, /^Retraits/).click()
    await button(desk, 'Prendre en charge').click()
    await submitDialog(
      desk,
      'Marquer payé',
      { 'Référence du transfert': 'MP260101.XYZ' },
      'Confirmer le paiement',
    )
    await page.reload()
    await expect(page.getByRole('region', { name: 'Mes retraits' })).toContainText(
      /Payé.*MP260101\.XYZ/,
    )
    await expect(page.getByRole('region', { name: 'Solde disponible' })).toContainText(
      /disponible0\sCDF/,
    )
  })

  await Promise.all([page.close(), desk.close()])
  await site.stop()
  expect(await site.runCommand('ledger', 'verify')).toContain('all 5 entries balance')
})

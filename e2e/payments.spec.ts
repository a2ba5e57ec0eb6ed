import { randomUUID } from 'node:crypto'
import { expect, type Page } from '@playwright/test'
import {
  button,
  expectText,
  expectToast,
  fill,
  link,
  loseReplies,
  openAs,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { type Account, ADMIN, SECURITY_CODE } from './support/site.ts'

const test = testOnOwnSite()
test.use({ expectsFailedRequests: true })

const PHONE = '0812345678'
const receipt = (id: string) => `${id} Confirme. Vous avez recu 2000 CDF de ${PHONE}.`
const declare = ({ api }: Account, transactionId: string, amount?: number) =>
  api.wallet.declareDeposit.mutate({ phone: PHONE, transactionId, amount })
const balanceOf = async ({ api }: Account) => (await api.wallet.summary.query()).balance
const withdraw = ({ api }: Account, amount: number) =>
  api.withdrawal.request.mutate({
    requestId: randomUUID(),
    amount,
    phone: PHONE,
    securityCode: SECURITY_CODE,
  })

const press = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name }).click()

async function confirm(page: Page, submit: string, warning: RegExp, before?: () => Promise<void>) {
  await press(page, submit)
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(warning)
  await before?.()
  await page.getByLabel('J’ai vérifié, et je confirme').check()
  await press(page, submit)
  await expect(page.getByRole('dialog')).toBeHidden()
}

const drop = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'fichier.csv', mimeType: 'text/csv', buffer: Buffer.from(text) })

test('a differing amount is confirmed first, and the credit can be corrected', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  await declare(player, 'TROP0001', 5000)
  await openAs(page, await site.signIn(ADMIN), '/admin/depots?id=trop0001')

  await button(page, 'Créditer').click()
  await fill(page, { 'Montant reçu': '50000' })
  await confirm(page, 'Créditer ce montant', /50\s000\sCDF.*déclaré 5\s000\sCDF/, async () =>
    expect(await balanceOf(player)).toBe(0),
  )
  await button(page, 'Corriger').click()
  await fill(page, { 'Montant réellement reçu': '5000', Motif: 'Un zéro de trop' })
  await confirm(page, 'Corriger le dépôt', /diminuera de 45\s000\sCDF/)

  await expectText(page, /Corrigé à 5\s000\sCDF/)
  expect(await balanceOf(player)).toBe(5000)
})

test('a used reference is warned of, and the dashboard shows what was paid', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer({ balance: 5000 })
  const admin = await site.signIn(ADMIN)
  const { claim, markPaid } = admin.api.admin.withdrawals
  const first = await withdraw(player, 1000)
  await claim.mutate(first)
  await markPaid.mutate({ ...first, reference: 'MP01.AB' })
  await claim.mutate(await withdraw(player, 2000))
  await openAs(page, admin, '/admin/retraits')

  await button(page, 'Marquer payé').click()
  await fill(page, { 'Référence du transfert': 'mp01 ab' })
  await confirm(page, 'Confirmer le paiement', /a déjà servi.*1\s000\sCDF/)

  await page.goto('/admin')
  const card = page.getByRole('region', { name: /Retraits payés : 3\.000\sFC/ })
  const chart = card.locator('svg')
  await chart.click({ position: { x: (await chart.boundingBox())!.width - 2, y: 60 } })
  await expect(card.locator('small', { hasText: /\d\d\/\d\d : 3\.000\sFC/ })).toBeVisible()
})

test('reconciliation shows all it found, in view, and survives a lost reply', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  const admin = await site.signIn(ADMIN)
  await declare(player, 'BON11AA11')
  await admin.api.admin.deposits.approve.mutate({
    ...(await declare(player, 'FAIT22BB22')),
    amount: 2000,
  })
  const region = (name: string) => page.getByRole('region', { name })
  await openAs(page, admin, '/admin/depots/rapprochement')

  await fill(page, {
    'SMS reçus de l’opérateur': [
      receipt('BON11AA11'),
      receipt('LIBRE33CC33'),
      'Annulation de la transaction FAIT22BB22.',
      ...Array.from({ length: 11 }, (_, index) => `Bonjour ${index + 1}`),
    ].join('\n\n'),
  })
  await button(page, 'Comparer').click()

  await expect(button(page, 'Créditer 1 dépôt')).toBeInViewport({ ratio: 1 })
  await expect(region('À examiner')).toContainText(/Crédité, à revoir.*FAIT22BB22.*annulation/)
  await expect(region('Reçus, mais non déclarés')).toContainText('LIBRE33CC33')
  await expect(region('Non lus')).toContainText('Bonjour 11')

  await loseReplies(page, 'admin.deposits.approveMatched')
  await button(page, 'Créditer 1 dépôt').click()
  await expectText(page, 'Connexion impossible')
  await page.unrouteAll({ behavior: 'wait' })
  await button(page, 'Créditer 1 dépôt').click()
  await expect(region('Déjà traités')).toContainText(/Déjà crédité.*BON11AA11/)
  expect(await balanceOf(player)).toBe(4000)

  // A result never outlives the text it came from.
  await fill(page, { 'SMS reçus de l’opérateur': 'Annulation de la transaction BON11AA11.' })
  await expect(region('Déjà traités')).toBeHidden()

  await declare(player, 'AUTRE44DD44')
  await page.getByRole('tab', { name: 'Envoyer un relevé' }).click()
  await drop(page, 'Kode;Montant;Payeur\nAUTRE44DD44;2000;0812345678')
  await expect(page.getByText(/Colonne non reconnue.*ID de transaction/)).toBeInViewport()
  await expect(page.getByRole('main')).not.toContainText('Introuvable')

  await page.goto('/admin')
  await link(page, '1 dépôt peut-être annulé').click()
  await expectText(page, /Crédités, puis peut-être annulés.*FAIT22BB22/)
})

test('an import’s preview comes into view', async ({ page, site }) => {
  await openAs(page, await site.signIn(ADMIN), '/admin/questions/import')
  await drop(
    page,
    'Question;A;B;C;D;Réponse;Matière\nQuel lac borde Goma ?;Kivu;Albert;Moero;Tumba;A;Géographie',
  )
  await expect(page.getByRole('region', { name: 'Aperçu' })).toBeInViewport({ ratio: 1 })
})

test('a pending deposit shows its purchase, and warns only on that purchase’s page', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  await declare(player, 'SEUL55EE55')
  await openAs(page, player, '/formations')
  await link(page, 'Payer pour le cours').first().click()
  await expectText(page, 'SEUL55EE55')
  await expectText(page, 'Faites un dépôt')

  await fill(page, {
    'ID de transaction': 'Trans. ID: CI250314.0912.B12345 Vous avez envoye 10.0000 USD a 990000000',
  })
  await button(page, 'Confirmer mon paiement').click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText('en dollars')
  await fill(page, { 'ID de transaction': 'COURS66FF66' })
  await button(page, 'Confirmer mon paiement').click()
  await expectText(page, 'ne le payez pas une seconde fois')
  await expectText(page, /Une fois crédité : achat de «/)

  await button(page, 'Renoncer à l’achat').click()
  await press(page, 'Oui, j’y renonce')
  await expectText(page, 'Faites un dépôt')
  await button(page, 'Retirer la déclaration').first().click()
  await press(page, 'Oui, la retirer')
  await expectText(page, /Déclaration retirée.*COURS66FF66/)
})

test('no withdrawal form is offered while a request is open, nor by Back', async ({
  page,
  site,
}) => {
  await openAs(page, await site.newPlayer({ balance: 5000 }), '/profil')
  await link(page, 'Retirer').click()
  await fill(page, { 'Montant (CDF)': '2000', 'Code de sécurité': SECURITY_CODE })
  await button(page, 'Envoyer ma demande').click()
  await expectToast(page, 'Demande de Retrait Envoyée !')
  await expect(page).toHaveURL('/profil')
  await page.goBack()
  await expect(page).toHaveURL('/profil')

  await page.goto('/withdrawal')
  await expectText(page, /retrait de 2\s000\sCDF est en cours/)
  await expect(button(page, 'Envoyer ma demande')).toBeHidden()
  await button(page, 'Annuler la demande').click()
  await press(page, 'Oui, annuler ce retrait')
  await expect(button(page, 'Envoyer ma demande')).toBeVisible()
})

test('no number to pay is shown for a contest before the age is known', async ({ page, site }) => {
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString()
  const { contests } = (await site.signIn(ADMIN)).api.admin
  const { id } = await contests.create.mutate({ startsAt: inDays(2), endsAt: inDays(2.01) })
  await openAs(page, await site.newPlayer({ isAdult: false }), `/payment?concours=${id}`)

  await expect(page.getByRole('dialog')).toBeVisible()
  await page.waitForLoadState('networkidle')
  await expect(page.getByText('Étape 1')).toHaveCount(0)
  await fill(page, { 'Date de naissance': inDays(-15 * 365).slice(0, 10) })
  await press(page, 'Enregistrer et continuer')

  await expect(link(page, 'S’entraîner gratuitement')).toBeVisible()
  await expect(page.getByText('Étape 1')).toHaveCount(0)
})

import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import {
  button,
  expectText,
  expectToast,
  fill,
  link,
  openAs,
  playThroughApi,
  submitDialog,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { ADMIN } from './support/site.ts'

const test = testOnOwnSite()
test.use({ expectsFailedRequests: true })

const drop = (page: Page, name: string, buffer: Buffer) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer })

test('a player who opens /admin is sent away before its code loads', async ({ page, site }) => {
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  await openAs(page, await site.newPlayer(), '/admin')
  await expect(page).toHaveURL('/profil')
  expect(requested.filter((url) => url.includes('/assets/admin'))).toEqual([])
})

test('a statement confirms the matching deposit, once, and completes the purchase that waited for it', async ({
  page,
  otherContext,
  site,
}) => {
  const [player, other] = [await site.newPlayer(), await site.newPlayer({ firstName: 'Autre' })]
  await openAs(page, player, '/formations')
  await link(page, 'Payer pour le cours').first().click()
  await expectText(page, /Il vous manque 2\.000\sFC/)
  await fill(page, { 'ID de transaction': 'qk12 ab34cd' })
  await button(page, 'Confirmer mon paiement').click()
  await expectToast(page, 'Confirmation Envoyée !')
  await other.api.wallet.declareDeposit.mutate({ phone: '0990000009', transactionId: 'QK99ZZ99ZZ' })
  const statement = Buffer.from(
    'Relevé de mars\n\nReceipt No.;Transaction Status;Paid In;Withdrawn;Other Party Info\nQK12AB34CD;Completed;2 500,00;;243812345678\nQK99ZZ99ZZ;Completed;900,00;;243811111111\n',
  )

  const desk = await otherContext.newPage()
  await openAs(desk, await site.signIn(ADMIN), '/admin/depots/rapprochement')
  await desk.getByRole('tab', { name: 'Envoyer un relevé' }).click()
  await drop(desk, 'releve.csv', statement)
  await expect(desk.getByRole('listitem').filter({ hasText: 'Autre' })).toContainText('Différent')
  await button(desk, /Créditer 1 dépôt concordant \(2\s500\sCDF\)/).click()
  await expectText(desk, '1 dépôt crédité.')
  await drop(desk, 'releve.csv', statement)
  await expectText(desk, '1 dépôt en attente')
  await expect(button(desk, 'Créditer')).toBeHidden()

  expect((await player.api.wallet.summary.query()).balance).toBe(500)
  await page.reload()
  await expectText(page, 'Cet article est dans votre bibliothèque.')
})

test('a teacher’s sheet is previewed, imported, found and retired', async ({ page, site }) => {
  const sheet =
    'Interro de 5e\r\n\r\nQuestion;A;B;C;Réponse\r\nZébulon écrit : il va __ Goma;a;à;as;B\r\nSans clé ?;x;y;z;\r\n'
  await openAs(page, await site.signIn(ADMIN), '/admin/questions/import')
  await drop(page, 'interro.csv', Buffer.from(sheet, 'latin1'))
  await expectText(page, /À importer1Doublons0Écartées1/)
  await expectText(page, 'ligne 5')
  await expectText(page, '✓ à')
  await button(page, 'Importer 1 question').click()
  await expectText(page, '1 question ajoutée')

  await link(page, /^Questions/).click()
  await fill(page, { 'Chercher dans les questions': 'zébulon' })
  await expect(button(page, 'Retirer')).toHaveCount(1)
  await submitDialog(
    page,
    'Modifier',
    { Explication: 'Un lieu demande la préposition.' },
    'Enregistrer',
  )
  await expectText(page, 'Un lieu demande la préposition.')
  await button(page, 'Retirer').click()
  await expectText(page, 'Aucune question trouvée.')
})

test('a course written at the desk runs no script, and a book must be a real one', async ({
  page,
  site,
}) => {
  const details = { Titre: 'Essai', Catégorie: 'Test', Description: 'Pour essayer.' }
  await openAs(page, await site.signIn(ADMIN), '/admin/catalogue')
  await submitDialog(page, 'Nouveau livre', details, 'Créer le brouillon')
  await drop(page, 'livre.pdf', Buffer.from('<html>pas un livre</html>'))
  await expectText(page, 'ni un PDF ni un EPUB')
  await drop(page, 'livre.pdf', Buffer.from('%PDF-1.4\n'.padEnd(600_000, 'x')))
  await expectText(page, /PDF, 600\sko/)

  await link(page, 'Catalogue').click()
  await submitDialog(page, 'Nouvelle formation', details, 'Créer le brouillon')
  const Contenu =
    '**Gras** <script>window.hacked=1</script> <img src=x onerror="window.hacked=1"> [lien](javascript:window.hacked=1)'
  await submitDialog(
    page,
    'Ajouter une leçon',
    { 'Titre de la leçon': 'Un', Contenu },
    'Enregistrer la leçon',
  )
  await button(page, 'Mettre en vente').click()
  await expectToast(page, 'Article mis en vente')
  const id = page.url().split('/').pop()!

  const player = await site.newPlayer({ balance: 2000 })
  await player.api.catalogue.buy.mutate({ id, expectedPrice: 2000 })
  await openAs(page, player, `/bibliotheque/${id}`)
  await expectText(page, '<script>window.hacked=1</script>')
  await expect(page.getByRole('main').locator('img, script, a[href^="javascript"]')).toHaveCount(0)
  await expect(page.getByRole('main').locator('strong')).toHaveText('Gras')
})

test('settings show their break-even as they are typed, and the pages follow them', async ({
  page,
  site,
}) => {
  await playThroughApi(await site.newPlayer(), 3)
  await openAs(page, await site.signIn(ADMIN), '/admin/reglages')
  const section = page.getByRole('region', { name: 'Parties' })
  await expect(section).toContainText(/52,5\s%.*Vos joueurs sont à 60\s%/)
  await section.getByLabel('Gain d’un sans-faute').fill('2.000')
  await expect(section).toContainText(/63,1\s%/)
  await section.getByRole('button', { name: 'Enregistrer' }).click()
  await expectToast(page, 'Réglages enregistrés')

  expect(await (await page.request.get('/faq')).text()).toMatch(/Un sans-faute rapporte 2\.000\sFC/)
  await link(page, 'Journal').click()
  await expectText(page, 'Réglages modifiés')
  await link(page, 'Tableau de bord').click()
  const download = page.waitForEvent('download')
  await button(page, 'Exporter le grand livre').click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Partie d’essai gratuite')
})

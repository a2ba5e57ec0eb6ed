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
import { test } from './support/fixtures.ts'
import { PASSWORD, SECURITY_CODE } from './support/site.ts'

test.describe('before JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('each public page shows its text, with its own title, description and preview', async ({
    page,
    site,
  }) => {
    const urls = (await (await page.request.get('/sitemap.txt')).text()).trim().split('\n')
    const descriptions = new Set<string | null>()
    for (const url of urls) {
      await page.goto(url)
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
      await expect(page.locator('meta[property="og:title"]')).toHaveAttribute(
        'content',
        await page.title(),
      )
      descriptions.add(await page.locator('meta[name=description]').getAttribute('content'))
    }
    expect(urls).toContain(`${site.url}/`)
    // Twelve fixed pages, and the demo's seven items.
    expect(descriptions.size).toBe(19)
  })
})

test('pages carry a strict policy, and assets are compressed and cached for good', async ({
  request,
}) => {
  const home = await request.get('/')
  const policy = home.headers()['content-security-policy']
  expect(policy).toContain("frame-ancestors 'self' https://web.telegram.org")
  expect(policy).not.toContain('unsafe')
  expect(home.headers()).toMatchObject({ 'cache-control': 'no-cache', 'content-encoding': 'gzip' })

  const asset = await request.get(/\/assets\/[\w-]+\.js/.exec(await home.text())![0])
  expect(asset.headers()).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-encoding': 'br',
  })
  for (const path of [
    '/nulle-part',
    '/assets/absent.js',
    '/assets/absent',
    '/.stamp',
    '/%2e%2e/prerender/template.html',
  ]) {
    expect((await request.get(path)).status(), path).toBe(404)
  }
})

test('the site can be installed', async ({ page }) => {
  await page.goto('/')
  const session = await page.context().newCDPSession(page)
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors')
  // A test's browser profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
})

test('the FAQ opens one answer at a time, and an unset social link says so', async ({ page }) => {
  await page.goto('/faq')
  const open = page.getByRole('main').getByRole('button', { expanded: true })
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(8)
  await button(page, 'Est-ce gratuit ?').click()
  await expect(
    page.getByText(/au moins 3 essais gratuits\s; l’offre actuelle est de 10/),
  ).toBeVisible()
  await button(page, 'Quelles sont les matières ?').click()
  await expect(open).toHaveText('Quelles sont les matières ?')
  await open.click()
  await expect(open).toHaveCount(0)

  await page.getByRole('button', { name: 'TikTok' }).click()
  await expectToast(page, 'Bientôt disponible')
})

test('the contact form sends and clears', async ({ page }) => {
  await page.goto('/contact')
  await fill(page, { Nom: 'Zoé', 'E-mail': 'zoe@example.test', Message: 'Bonjour' })
  await button(page, 'Envoyer le message').click()
  await expectToast(page, 'Message envoyé (simulation) !')
  await expect(page.getByLabel('Message', { exact: true })).toBeEmpty()
})

test('a player renames themselves, downloads their data and deletes their account', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer({ balance: 300 })
  await openAs(page, player, '/profil')
  await page.getByRole('tab', { name: 'Paramètres' }).click()
  await fill(page, { 'Pseudo (facultatif)': 'Léopard' })
  await button(page, 'Enregistrer').click()
  await expectText(page, 'vous êtes « Léopard »')
  await submitDialog(
    page,
    'Limiter mes mises',
    { 'Mises par jour, au plus': '1.000' },
    'Enregistrer',
  )
  await expectText(page, /Votre limite : 1\.000\sFC par jour/)

  const download = page.waitForEvent('download')
  await button(page, 'Télécharger mes données').click()
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).users).toMatchObject({
    nickname: 'Léopard',
    balance: 300,
  })

  await button(page, 'Supprimer mon compte').click()
  await page.getByLabel(/Je renonce à mes 300/).check()
  await fill(page, { 'Mot de passe': PASSWORD, 'Code de sécurité': SECURITY_CODE })
  await button(page, 'Supprimer définitivement').click()
  await expectToast(page, 'Votre compte est supprimé')
  await expect(page).toHaveURL('/')
  await expect(site.signIn(player.email)).rejects.toThrow('incorrect')
})

test.describe('when a request fails', () => {
  test.use({ expectsFailedRequests: true })

  test('a forgotten password is replaced from the mailed link', async ({ page, site }) => {
    const { email } = await site.newPlayer()
    await page.goto('/withdrawal')
    await expect(page).toHaveURL('/login')
    await fill(page, { 'E-mail': email, 'Mot de passe': 'pas-le-bon' })
    await button(page, 'Se connecter').click()
    await expectToast(page, 'Échec de la connexion')
    await link(page, 'Mot de passe oublié ?').click()
    await expectText(page, 'Nous vous envoyons un lien')
    await fill(page, { 'E-mail': email })
    await button(page, 'Recevoir le lien').click()

    await page.goto(await site.linkMailedTo(email, '/nouveau-mot-de-passe'))
    await fill(page, { 'Nouveau mot de passe': 'tout-nouveau-secret' })
    await button(page, 'Enregistrer').click()
    await fill(page, { 'E-mail': email, 'Mot de passe': 'tout-nouveau-secret' })
    await button(page, 'Se connecter').click()
    await expect(page).toHaveURL('/profil')
  })

  test('the catalogue shows examples that cannot be bought', async ({ page }) => {
    await page.route('**/catalogue.list*', (route) => route.abort())
    await page.goto('/formations')
    await expectToast(
      page,
      'Impossible de récupérer les formations. Le contenu par défaut est affiché.',
    )
    await expectText(page, 'Contenu de démonstration')
    await expect(button(page, 'Payer pour le cours').first()).toBeDisabled()
  })
})

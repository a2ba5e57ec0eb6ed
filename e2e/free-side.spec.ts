import { expect, type Page } from '@playwright/test'
import {
  answer,
  button,
  expectAppStarted,
  expectText,
  expectToast,
  fill,
  link,
  loseReplies,
  openAs,
  submitDialog,
} from './support/actions.ts'
import { testOnOwnSite } from './support/fixtures.ts'
import { signInByForm, storageOf } from './support/phone.ts'
import { ADMIN, PASSWORD, SECURITY_CODE } from './support/site.ts'

const test = testOnOwnSite()
test.use({ expectsFailedRequests: true, serviceWorkers: 'block' })

const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Onglets' }).getByRole('link', { name })
const expectXp = (page: Page, xp: number) =>
  expect(page.getByRole('link', { name: new RegExp(`, ${xp} XP$`) })).toBeVisible()

async function startAsGuest(page: Page) {
  await page.goto('/')
  await answer(page, 1)
  await expectXp(page, 10)
}

async function keepAs(page: Page, Identifiant: string) {
  await page.goto('/garder')
  await fill(page, { Identifiant, 'Mot de passe': PASSWORD })
  await button(page, 'Garder ma progression').click()
  const code = await page.getByText(/^\w{4}-\w{4}-\w{4}$/).innerText()
  await button(page, 'Je l’ai noté').click()
  await expectText(page, `Salut, ${Identifiant}`)
  return code
}

test('one tap on the home page starts a series, whose result is shared as a picture and a link', async ({
  page,
  otherContext,
  site,
}) => {
  const guests: string[] = []
  page.on(
    'request',
    (request) =>
      request.url().endsWith('auth.guest') && guests.push(request.headers()['idempotency-key']!),
  )
  for (const path of ['/defi', '/entrainement/Logique', '/']) {
    await page.goto(path)
    await expectText(page, 'Question 1/')
  }
  expect(guests).toEqual([])

  await loseReplies(page, 'auth.guest', 1)
  const { explanation } = await answer(page, 1)
  await expectXp(page, 10)
  await expectText(page, explanation)
  expect([guests.length, new Set(guests).size]).toEqual([2, 1])
  for (let position = 2; position <= 10; position++) {
    await button(page, 'Question suivante').click()
    await answer(page, position)
    await expect(tab(page, 'Ligue')).toBeHidden()
  }
  await button(page, 'Voir mon résultat').click()
  await expectText(
    page,
    /\+100.XP.*Sans faute.*Garder ma progression.*100\/50.*Série de 1 jour.*Premier pas/,
  )

  await page.evaluate(() => (window.open = (url) => ((document.title = String(url)), null)))
  await button(page, 'Partager').click()
  await expect(page.getByRole('img', { name: /10\/10/ })).toHaveJSProperty('naturalWidth', 720)
  await page.getByRole('button', { name: 'WhatsApp' }).click()
  const shared = /http\S+$/.exec(new URL(await page.title()).searchParams.get('text')!)![0]
  const friend = await otherContext.newPage()
  await friend.goto(shared)
  await expectText(friend, /10\/10 à battre.*Question 1\/10/)
  const preview = await friend.locator('meta[property="og:image"]').getAttribute('content')
  expect((await fetch(site.url + new URL(preview!).pathname)).headers.get('content-type')).toBe(
    'image/png',
  )

  await page.getByRole('button', { name: 'Fermer' }).click()
  await button(page, 'Continuer').click()
  await expectText(page, 'Question 1/10')
})

test('a first answer given with no network makes the guest later, and counts once', async ({
  page,
  context,
}) => {
  await page.goto('/entrainement/Biologie')
  await expectAppStarted(page)
  await context.setOffline(true)
  await answer(page, 1)
  await button(page, 'Question suivante').click()
  await answer(page, 2)

  await context.setOffline(false)
  await expectXp(page, 20)
  await page.reload()

  await expectText(page, 'Question 3/10')
  await expectXp(page, 20)
})

test('a handle opens the progress on another phone, and so does its recovery code', async ({
  page,
  otherContext,
  site,
}) => {
  await page.goto('/defi')
  await answer(page, 1)
  await expectXp(page, 10)
  const code = await keepAs(page, 'Désiré')

  const other = await otherContext.newPage()
  await other.goto(`${site.url}/login`)
  await other.getByRole('tab', { name: 'Par identifiant' }).click()
  await link(other, 'Mot de passe oublié').click()
  await link(other, 'code de secours').click()
  await expect(other.getByLabel('Code de secours')).toBeVisible()
  await fill(other, {
    'Identifiant ou numéro': 'desire',
    'Code de secours': code.toLowerCase(),
    'Nouveau mot de passe': 'un-autre-secret',
  })
  await button(other, 'Changer mon mot de passe').click()
  await expectText(other, 'Notez votre code de secours')
  await expectXp(other, 10)

  await page.goto('/qui-joue')
  await expectToast(page, 'Ce profil n’est plus ouvert ici')
  await button(page, /^Désiré/).click()
  await fill(page, { 'Mot de passe': 'un-autre-secret' })
  await button(page, 'Se connecter').click()
  await expectXp(page, 10)
})

test('people take turns on one phone, and a wallet needs its password', async ({ page, site }) => {
  const adult = await site.newPlayer({ balance: 700, firstName: 'Papa' })
  await startAsGuest(page)
  await keepAs(page, 'Mwamba')
  await link(page, 'Qui joue ?').click()
  await button(page, 'Nouveau joueur').click()
  await answer(page, 1, false)
  await expectXp(page, 0)

  await page.goto('/login')
  await signInByForm(page, adult.email)
  await expect(page.getByRole('link', { name: /^Solde : 700/ })).toBeVisible()
  const walletToken = await page.evaluate(() =>
    JSON.parse(localStorage.getItem('champion:player:token')!),
  )
  await link(page, 'Qui joue ?').click()
  await expect(button(page, 'Toucher pour jouer')).toHaveCount(2)
  await button(page, /^Mwamba/).click()
  await expectXp(page, 10)
  await expect.poll(() => storageOf(page)).not.toContain(walletToken)
  await page.goBack()
  await expect(page.getByRole('link', { name: /^Solde/ })).toHaveCount(0)

  await button(page, /^Papa/).click()
  await expect(page.getByLabel('E-mail', { exact: true })).toHaveValue(adult.email)
  await page.goto('/withdrawal')
  await expect(page).toHaveURL('/login')
})

test('a guest signs up, and the tab that asked is let in with the progress', async ({
  page,
  site,
}) => {
  const email = 'invite@example.test'
  await startAsGuest(page)
  await page.goto('/register')
  await expect(page.getByLabel(/Reprendre ma progression.*10.XP/)).toBeChecked()
  await fill(page, {
    Prénom: 'Zoé',
    'Post-nom': 'Kanku',
    Téléphone: '0812345678',
    'E-mail': email,
    'Mot de passe': PASSWORD,
    'Code de sécurité': SECURITY_CODE,
  })
  await button(page, "S'inscrire").click()
  await expectText(page, 'Un lien de confirmation')

  await site.client().auth.confirmEmail.mutate({
    token: new URL(await site.linkMailedTo(email, '/confirmer-email'), site.url).searchParams.get(
      'token',
    )!,
  })

  await expectText(page, 'Zoé Kanku')
  await expectXp(page, 10)
  await link(page, 'Qui joue ?').click()
  await expect(button(page, /Joue en ce moment|Toucher pour jouer/)).toHaveCount(1)
})

test('a free account’s progress is brought into another at sign-in, by whoever has its password', async ({
  page,
  site,
}) => {
  const player = await site.newPlayer()
  await startAsGuest(page)
  await keepAs(page, 'Grande sœur')
  await page.goto('/register')
  await expect(page.getByLabel('Reprendre ma progression')).not.toBeChecked()
  await page.goto('/login')
  await page.getByLabel('Reprendre ma progression').check()
  await fill(page, { 'Mot de passe de Grande sœur': 'celui-du-frere' })
  await signInByForm(page, player.email)
  await expectText(page, 'Le mot de passe est incorrect')

  await fill(page, { 'Mot de passe de Grande sœur': PASSWORD })
  await button(page, 'Se connecter').click()

  await expectText(page, player.email)
  await expectXp(page, 10)
})

test('a pupil picks a class and a school, and a reported name is removed and told', async ({
  page,
  otherContext,
  site,
}) => {
  await startAsGuest(page)
  await keepAs(page, 'Prof Tricheur')
  await tab(page, 'Matières').click()
  await page.getByLabel('Option').selectOption('Scientifique')
  await button(page, 'Adapter mes matières').click()
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText(
    /Pour vous.*Mathématiques/,
  )
  await expect(page.getByLabel('Option')).toBeHidden()
  await page.goto('/ligue?vue=ecoles')
  await button(page, 'Choisir mon école').click()
  await page.getByLabel('Province').selectOption('Kwilu')
  await fill(page, { 'École (facultatif)': 'Institut <b>Sadisana' })
  await button(page, 'Enregistrer').click()
  await expectText(page, 'Vous jouez pour : Institut <b>Sadisana, Kwilu')

  const other = await otherContext.newPage()
  await other.goto(site.url)
  await answer(other, 1)
  await expectXp(other, 10)
  await tab(other, 'Ligue').click()
  await expectText(other, /Prof Tricheur.*Institut <b>Sadisana/)
  await button(other, 'Signaler le nom Prof Tricheur').click()
  await other.getByRole('dialog').getByRole('button', { name: 'Signaler' }).click()
  await expectToast(other, 'Merci')

  await other.evaluate(
    (token) => localStorage.setItem('champion:player:token', JSON.stringify(token)),
    (await site.signIn(ADMIN)).token,
  )
  await other.goto(`${site.url}/admin/noms`)
  await submitDialog(other, 'Retirer ce nom', {}, 'Retirer')

  await page.reload()
  await page.getByRole('link', { name: 'Mes avis : 1 non lu' }).click()
  await expectText(page, /Nouveau.*Votre pseudo a été retiré/)
  await expect(page.getByRole('link', { name: 'Mes avis : 0 non lu' })).toBeVisible()
})

test('a known minor is shown no stake', async ({ page, site }) => {
  const minor = await site.newPlayer()
  await (
    await site.signIn(ADMIN)
  ).api.admin.players.correctBirthDate.mutate({
    id: (await minor.api.account.me.query()).id,
    birthDate: `${new Date().getFullYear() - 15}-01-01`,
  })
  await openAs(page, minor, '/')
  await expectText(page, 'Salut, Grâce')
  await expect(page.getByRole('main')).not.toContainText(/200\sFC|Prochain concours/)

  await link(page, 'Jouer maintenant').click()

  await expect(button(page, 'Commencer le quiz (gratuit)')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(/200\sFC/)
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', permissions: ['notifications'] })

  test('a push shows its notice', async ({ page, context, site }) => {
    const devtools = await context.newCDPSession(page)
    const registered = new Promise<string>((resolve) =>
      devtools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations }) => registrations[0] && resolve(registrations[0].registrationId),
      ),
    )
    await devtools.send('ServiceWorker.enable')
    await page.goto('/faq')
    // A visitor gets the service worker after a first tap.
    await button(page, 'Est-ce gratuit ?').click()
    await page.waitForFunction(() => navigator.serviceWorker.controller)

    const data = JSON.stringify({ title: 'Dépôt crédité', text: '<b>2 000</b>', path: '/profil' })
    const push = { origin: site.url, registrationId: await registered, data }
    const shown = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(
          ({ title, body, data }) => [title, body, data],
        ),
      )
    // DevTools reports no delivery, and Chromium can drop a notice that is listed while it appears.
    await expect(async () => {
      await devtools.send('ServiceWorker.deliverPushMessage', push)
      await page.waitForTimeout(500)
      expect(await shown()).toContainEqual(['Dépôt crédité', '<b>2 000</b>', '/profil'])
    }).toPass({ timeout: 30_000 })
  })
})

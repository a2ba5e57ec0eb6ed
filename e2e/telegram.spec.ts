import { expect } from '@playwright/test'
import { signInitData } from '../apps/server/src/testing/fake-bot-api.ts'
import {
  answerAll,
  button,
  expectAccessible,
  expectText,
  expectToast,
  fill,
  link,
  openAs,
  playThroughApi,
  submitDialog,
} from './support/actions.ts'
import { PASSWORD, SECURITY_CODE, type Site } from './support/site.ts'
import {
  ADMIN_CHAT,
  CHAT_ADMIN,
  hostInTelegram,
  PUBLIC_URL,
  testWithBot,
} from './support/telegram-client.ts'

const test = testWithBot('wallet')
test.use({ contextOptions: { reducedMotion: 'reduce' }, serviceWorkers: 'block' })

async function winnerInTelegram(site: Site, id: number) {
  const user = { id, first_name: `Gagnant ${id}` }
  const api = site.client(
    (await site.client().auth.telegram.mutate({ initData: signInitData(user) })).token,
  )
  await playThroughApi({ api })
  return { user, api }
}

test('from /start to a withdrawal paid in the admin chat', async ({ page, bot }) => {
  const player = { id: 42, first_name: '<3 Zoé' }
  const client = await hostInTelegram(page)
  bot.push(bot.updates.text(player, '/start'))
  const welcome = await bot.until(() => bot.lastMessageTo(player.id))
  await client.launch(player, { url: (welcome.buttons[1] as any).web_app.url })

  await client.pressMainButton(/Commencer le quiz \(gratuit\)/)
  await expectText(page, 'Question 1/5')
  await expect
    .poll(() => client.last('web_app_setup_closing_behavior'))
    .toEqual({ need_confirmation: true })
  await expect
    .poll(() => client.last('web_app_setup_swipe_behavior'))
    .toEqual({ allow_vertical_swipe: false })
  await answerAll(page)
  await expectText(page, 'Vous avez gagné')
  expect(client.last('web_app_trigger_haptic_feedback')).toMatchObject({
    notification_type: 'success',
  })
  await expect
    .poll(() => client.last('web_app_setup_closing_behavior'))
    .toEqual({ need_confirmation: false })
  await button(page, 'Partager').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Telegram' }).click()
  await expect
    .poll(() => decodeURIComponent(client.last('web_app_open_tg_link')?.path_full))
    .toContain(`t.me/${bot.username}?startapp=defi`)
  await page.getByRole('button', { name: 'Fermer' }).click()

  await link(page, 'Voir mon profil').click()
  await link(page, 'Retirer').click()
  await fill(page, {
    'Montant (CDF)': '5000',
    'Numéro Mobile Money': '0812345678',
    'Choisissez un code de sécurité': '1357',
  })
  await button(page, 'Envoyer ma demande').click()
  await expectToast(page, 'Demande de Retrait Envoyée !')

  const inAdminChat = (text: string) =>
    bot.until(() => bot.messagesTo(ADMIN_CHAT).find((message) => message.text.includes(text)))
  const alert = await inAdminChat('<3 Zoé')
  expect(alert.text).toMatch(/5\s000\sCDF[^]*0812345678 \(M-Pesa\)/)
  bot.push(bot.updates.press(CHAT_ADMIN, alert, 'Prendre en charge'))
  bot.push(
    bot.updates.press(CHAT_ADMIN, await inAdminChat('Pris en charge par @chef'), 'Marquer payé'),
  )
  bot.push(
    bot.updates.reply(CHAT_ADMIN, await inAdminChat('la référence du transfert'), 'MP-778899'),
  )
  bot.push(bot.updates.press(CHAT_ADMIN, await inAdminChat('Marquer payé le retrait'), 'Oui'))
  await inAdminChat('Payé par @chef')
  const receipt = await bot.until(() =>
    bot.messagesTo(player.id).find(({ text }) => text.includes('Retrait payé')),
  )
  expect(receipt.text).toContain('MP-778899')
})

test('two accounts on one phone never see each other, and a reload keeps the screen', async ({
  page,
  site,
}) => {
  const { user } = await winnerInTelegram(site, 101)
  const client = await hostInTelegram(page)
  await client.launch(user, { initData: signInitData(user, new Date(), { start_param: 'quiz' }) })
  await expectText(page, 'Avant de jouer')
  await page.getByRole('button', { name: 'Menu' }).click()
  await page.getByRole('link', { name: 'Profil' }).click()
  await page.reload()
  await expectText(page, /Solde disponible5\s000\sCDF/)
  await client.send('back_button_pressed')
  await expectText(page, 'Avant de jouer')

  await client.launch({ id: 102, first_name: 'Bruno' }, { url: `${PUBLIC_URL}/profil` })
  await expectText(page, /Bruno.*Solde disponible0\sCDF/)
  await expectText(page, 'Aucune transaction')
})

test('Telegram’s theme colours the app, and follows its changes', async ({ page }) => {
  const client = await hostInTelegram(page)
  const dark = {
    bg_color: '#212d3b',
    secondary_bg_color: '#151e27',
    text_color: '#ffffff',
    button_color: '#1f6fbf',
    button_text_color: '#ffffff',
  }
  await client.launch({ id: 103, first_name: 'Nuit' }, { url: `${PUBLIC_URL}/profil`, theme: dark })
  await expectText(page, 'Aucune transaction')
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(21, 30, 39)')
  await expectAccessible(page)

  await client.send('theme_changed', {
    theme_params: {
      ...dark,
      bg_color: '#ffffff',
      secondary_bg_color: '#f0f0f0',
      text_color: '#000000',
    },
  })
  await client.send('content_safe_area_changed', { top: 46, bottom: 0, left: 0, right: 0 })
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(240, 240, 240)')
  await expect(page.getByRole('banner')).toHaveCSS('padding-top', '46px')
  await expectAccessible(page)
})

for (const [version, event] of [
  ['6.0', 'web_app_open_link'],
  ['7.0', 'web_app_open_link'],
  ['8.0', 'web_app_request_file_download'],
] as const) {
  test(`on client ${version}, a book is bought and arrives, and confirmations work`, async ({
    page,
    site,
  }) => {
    const { user } = await winnerInTelegram(site, Number(version) + 200)
    const client = await hostInTelegram(page)
    // Before 6.1 the SDK opens a link itself.
    await page.addInitScript(
      'window.open = (url) => window.recordEvent("web_app_open_link", JSON.stringify({ url }))',
    )
    await client.launch(user, { url: `${PUBLIC_URL}/livres`, version })
    await link(page, 'Acheter').first().click()
    await client.pressMainButton(/Confirmer et payer/)
    await link(page, 'Ouvrir ma bibliothèque').click()
    await button(page, 'Télécharger').click()
    await expect.poll(() => client.last(event)).toBeDefined()
    const file = await fetch(client.last(event).url.replace(PUBLIC_URL, site.url))
    expect(await file.text()).toContain('application/epub+zip')

    await page.goto(`${PUBLIC_URL}/profil?onglet=parametres`)
    await submitDialog(page, 'Faire une pause', {}, 'Bloquer mes mises')
    await expectText(page, 'Vous ne pouvez plus miser')
    await page.goto(`${PUBLIC_URL}/quiz`)
    await client.pressMainButton(/Commencer le quiz/)
    await expectText(page, 'Question 1/5')
  })
}

test('accounts are joined from the website and from Telegram', async ({
  page,
  otherContext,
  site,
  bot,
}) => {
  const client = await hostInTelegram(page)
  const browser = await otherContext.newPage()
  const first = await winnerInTelegram(site, 301)
  await openAs(browser, await site.newPlayer({ balance: 700 }), '/profil?onglet=parametres')
  await submitDialog(
    browser,
    'Relier Telegram',
    { 'Code de sécurité': SECURITY_CODE },
    'Obtenir mon lien',
  )
  const deepLink = new URL((await link(browser, 'Continuer dans Telegram').getAttribute('href'))!)
  bot.push(bot.updates.text(first.user, `/start ${deepLink.searchParams.get('start')}`))
  const invitation = await bot.until(() => bot.lastMessageTo(first.user.id))
  await client.launch(first.user, { url: (invitation.buttons[0] as any).web_app.url })
  await expectText(page, /Gagnant 301.*5\s000\sCDF.*Grâce Mbuyi.*700\sCDF/)
  await button(page, 'Réunir mes comptes').click()
  await expectText(page, /Solde disponible5\s700\sCDF/)

  const second = await winnerInTelegram(site, 302)
  const { email } = await site.newPlayer({ balance: 100, isAdult: false })
  await client.launch(second.user, { url: `${PUBLIC_URL}/profil?onglet=parametres` })
  await button(page, 'J’ai déjà un compte').click()
  await fill(page, {
    'E-mail': email,
    'Mot de passe': PASSWORD,
    'Code de sécurité du compte du site': SECURITY_CODE,
  })
  await button(page, 'Continuer').click()
  await expectText(page, /Gagnant 302.*5\s000\sCDF.*Grâce Mbuyi.*100\sCDF/)
  await button(page, 'Réunir mes comptes').click()
  await expectToast(page, 'Vos comptes sont réunis')
  await page.getByRole('tab', { name: 'Portefeuille' }).click()
  await expectText(page, /Solde disponible5\s100\sCDF/)

  await page.getByRole('tab', { name: 'Paramètres' }).click()
  await submitDialog(page, 'Délier Telegram', { 'Mot de passe': PASSWORD }, 'Délier')
  await expect(page.getByRole('alert')).toContainText('Retrouvez votre portefeuille sur le site')
  await client.launch(second.user, { url: `${PUBLIC_URL}/profil` })
  await expectText(page, /déjà été relié.*Solde disponible0\sCDF/)

  // Under a dialog the main button goes, and Back closes the dialog alone.
  await page.goto(`${PUBLIC_URL}/quiz`)
  await expectText(page, 'déjà été relié')
  await client.pressMainButton(/./)
  await expect(page.getByRole('dialog')).toContainText('Votre date de naissance')
  await expect.poll(() => client.last('web_app_setup_main_button').is_visible).toBe(false)
  await client.send('back_button_pressed')
  await expect.poll(() => client.last('web_app_setup_main_button').is_visible).toBe(true)
  await expect(page).toHaveURL(`${PUBLIC_URL}/quiz`)
})

test('a player who never started the bot resets their code, and nothing claims a message', async ({
  page,
  site,
  bot,
}) => {
  const user = { id: 310, first_name: 'Muet' }
  const { token } = await site.client().auth.telegram.mutate({ initData: signInitData(user) })
  const { account } = site.client(token)
  bot.block(user.id)
  await account.changeSecurityCode.mutate({ newCode: '1111' })
  const client = await hostInTelegram(page)
  await client.launch(user, { url: `${PUBLIC_URL}/profil?onglet=parametres` })

  await button(page, 'Code de sécurité oublié').click()
  await expect.poll(() => client.count('web_app_request_write_access')).toBe(1)
  // Telegram's Back closes the dialog alone. The request, still unanswered, is not made again.
  await client.send('back_button_pressed')
  await expect(page.getByRole('dialog')).toBeHidden()
  await button(page, 'Code de sécurité oublié').click()
  await fill(page, { 'Nouveau code': '2222' })
  await button(page, 'Réinitialiser mon code').click()
  await expectText(page, 'Votre code n’a pas encore changé')
  await link(page, 'Ouvrir la discussion avec le bot').click()
  await expect.poll(() => client.last('web_app_open_tg_link')).toBeDefined()
  expect(client.count('web_app_request_write_access')).toBe(1)

  bot.unblock(user.id)
  bot.push(
    bot.updates.text(
      user,
      `/start ${client.last('web_app_open_tg_link').path_full.split('?start=')[1]}`,
    ),
  )
  const inChat = (text: string) =>
    bot.until(() => bot.messagesTo(user.id).find((message) => message.text.includes(text)))
  bot.push(bot.updates.press(user, await inChat('Réinitialiser votre code'), 'Oui'))
  await inChat('Code de sécurité réinitialisé')
  await account.changeSecurityCode.mutate({ currentCode: '2222', newCode: '3333' })
})

test('a download needs no request after the tap, and one that Telegram drops opens as a link', async ({
  page,
  site,
}) => {
  const client = await hostInTelegram(page)
  const prefetched = page.waitForResponse('**/privacy.exportLink')
  await client.launch(
    { id: 320, first_name: 'Lent' },
    { url: `${PUBLIC_URL}/profil?onglet=parametres` },
  )
  await (await prefetched).finished()
  await page.route('**/privacy.exportLink', () => undefined)

  await button(page, 'Télécharger mes données').click()
  await expect.poll(() => client.count('web_app_request_file_download')).toBe(1)
  await expectText(page, 'Touchez de nouveau le bouton')
  await button(page, 'Télécharger mes données').click()
  await expect.poll(() => client.last('web_app_open_link')).toBeDefined()
  const file = await fetch(client.last('web_app_open_link').url.replace(PUBLIC_URL, site.url))
  expect(await file.json()).toMatchObject({ users: { firstName: 'Lent' } })
})

test('deleting the account inside Telegram does not sign in again', async ({ page, bot }) => {
  const user = { id: 350, first_name: 'Adieu' }
  const client = await hostInTelegram(page)
  await client.launch(user, { url: `${PUBLIC_URL}/profil?onglet=parametres` })
  await submitDialog(page, 'Supprimer mon compte', {}, 'Supprimer définitivement')
  await expect(page.getByRole('alert')).toContainText('Votre session est terminée')

  bot.push(bot.updates.text(user, '/solde'))
  expect((await bot.until(() => bot.lastMessageTo(user.id))).text).toContain('première visite')
})

test.describe('with launch data that Telegram did not sign', () => {
  test.use({ expectsFailedRequests: true })

  test('the screen says what to do, even after a good launch', async ({ page, site }) => {
    const user = { id: 401, first_name: 'Vrai' }
    const client = await hostInTelegram(page)
    await client.launch(user)
    await expectText(page, 'À faire aujourd’hui')
    // This launch is closed before its sign-in is answered.
    let isSent = false
    const url = `${site.url}/trpc/auth.telegram`
    await page.route(
      '**/auth.telegram',
      (route) => route.fetch({ url }).then(() => (isSent = true)),
      { times: 1 },
    )
    await client.launch(user)
    await expect.poll(() => isSent).toBe(true)
    for (const initData of ['', signInitData(user).replace('401', '402')]) {
      await client.launch(user, { initData })
      await expect(page.getByRole('alert')).toContainText('rouvrez Champion Quiz depuis le bot')
    }
  })
})

import { MINUTE } from '@champion/shared/time'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  createTelegramPlayer,
  EMAIL,
  linkTokenOf,
  linkWeb,
  logIn,
  mailedToken,
  subjectsTo,
} from '../../testing/accounts.ts'
import { createAdmin, createPlayer, PASSWORD, SECURITY_CODE } from '../../testing/factories.ts'
import { startFakeBotApi } from '../../testing/fake-bot-api.ts'
import { codeOf, createTestApp, race, refusalOf } from '../../testing/test-app.ts'

async function appWithBot() {
  const bot = await startFakeBotApi()
  onTestFinished(() => bot.close())
  return { bot, app: await createTestApp(bot.env) }
}

describe('linking from the website', () => {
  test('takes the code, then a confirmation in Telegram, and tells both sides', async () => {
    const { app, bot } = await appWithBot()
    const web = await createPlayer(app, { balance: 300 })
    const telegram = await createTelegramPlayer(app, { balance: 5000 })

    expect(await codeOf(web.api.link.start.mutate({}))).toBe('SECURITY_CODE_REQUIRED')
    const { url } = await web.api.link.start.mutate({ securityCode: SECURITY_CODE })
    const [address, token = ''] = url.split('?start=lier_')
    expect(address).toBe(`https://t.me/${bot.username}`)
    expect(await telegram.api.link.describe.query({ token })).toEqual({
      name: 'Grâce Mbuyi',
      email: web.email,
    })
    await telegram.api.link.confirm.mutate({ token })

    const signIn = await app.visitor.auth.telegram.mutate({
      initData: bot.signInitData({ id: 42, first_name: 'Grâce' }, app.clock.now()),
    })
    for (const api of [web.api, telegram.api, app.client(signIn.token)]) {
      expect(await api.account.me.query()).toMatchObject({ id: web.id, hasTelegram: true })
      expect(await api.wallet.summary.query()).toMatchObject({ balance: 5300 })
    }
    await app.runJobs('telegram')
    expect(JSON.stringify(bot.messagesTo(42))).toContain('Vos comptes sont réunis')
    expect(await subjectsTo(app, web.email)).toEqual(['Vos comptes sont réunis'])
    expect(await codeOf(telegram.api.link.describe.query({ token }))).toBe('LINK_INVALID')
    expect(await codeOf(web.api.link.start.mutate({ securityCode: SECURITY_CODE }))).toBe(
      'ALREADY_LINKED',
    )
  })

  test('says so when Telegram is unreachable', async () => {
    const { app, bot } = await appWithBot()
    const { api } = await createPlayer(app)
    bot.setDown(true)
    expect(await codeOf(api.link.start.mutate({ securityCode: SECURITY_CODE }))).toBe(
      'TELEGRAM_UNAVAILABLE',
    )
  })

  test('is confirmed only from Telegram, with that account’s code, within 15 minutes', async () => {
    const app = await createTestApp()
    const token = await linkTokenOf(app, await createPlayer(app))
    const stranger = await createPlayer(app)
    const { api } = await createTelegramPlayer(app)
    await api.account.changeSecurityCode.mutate({ newCode: '7777' })

    expect(
      await codeOf(stranger.api.link.confirm.mutate({ token, securityCode: SECURITY_CODE })),
    ).toBe('TELEGRAM_SIGN_IN_REQUIRED')
    expect(await codeOf(api.link.confirm.mutate({ token }))).toBe('SECURITY_CODE_REQUIRED')
    app.clock.advance(15 * MINUTE)
    expect(await codeOf(api.link.confirm.mutate({ token, securityCode: '7777' }))).toBe(
      'LINK_INVALID',
    )
  })
})

describe('linking from Telegram', () => {
  test('needs the web account’s password and code, and is safe to repeat', async () => {
    const app = await createTestApp()
    const web = await createPlayer(app)
    const telegram = await createTelegramPlayer(app, { balance: 5000 })

    expect(await codeOf(linkWeb(telegram, web, { password: 'faux' }))).toBe('INVALID_CREDENTIALS')
    expect(await codeOf(linkWeb(telegram, web, { webSecurityCode: '0000' }))).toBe(
      'SECURITY_CODE_WRONG',
    )
    expect(await web.balance()).toBe(0)
    await linkWeb(telegram, web)
    await linkWeb(telegram, web, { securityCode: SECURITY_CODE })
    expect(await web.balance()).toBe(5000)
  })

  test('is no way round the limit on guessing a password', async () => {
    const app = await createTestApp()
    const web = await createPlayer(app)
    const telegram = await createTelegramPlayer(app)
    const guesses = Array.from({ length: 11 }, () => linkWeb(telegram, web, { password: 'faux' }))
    expect(await race(guesses)).toEqual({ INVALID_CREDENTIALS: 10, TOO_MANY_ATTEMPTS: 1 })
  })

  test('is refused for an admin, and for an account that is linked already', async () => {
    const app = await createTestApp()
    const admin = await createAdmin(app)
    const telegram = await createTelegramPlayer(app)
    const withEmail = await createTelegramPlayer(app, { telegramId: '43', email: EMAIL })

    expect(await codeOf(admin.api.link.start.mutate({ securityCode: SECURITY_CODE }))).toBe(
      'ADMIN_ACCOUNT',
    )
    expect(await codeOf(linkWeb(telegram, admin))).toBe('ADMIN_ACCOUNT')
    expect(await codeOf(linkWeb(telegram, await createPlayer(app, { telegramId: '44' })))).toBe(
      'ALREADY_LINKED',
    )
    expect(await codeOf(linkWeb(withEmail, await createPlayer(app)))).toBe('ALREADY_LINKED')
  })
})

describe('before a merge', () => {
  test('either way names both accounts and their balances, and moves nothing', async () => {
    const app = await createTestApp()
    const web = await createPlayer(app, { balance: 300 })
    const { api } = await createTelegramPlayer(app, { firstName: 'Bruno', balance: 5000 })
    const token = await linkTokenOf(app, web)
    const proofs = { email: web.email, password: PASSWORD, webSecurityCode: SECURITY_CODE }
    const accounts = {
      web: { name: 'Grâce Mbuyi', email: web.email, balance: 300 },
      telegram: { name: 'Bruno Mbuyi', email: null, balance: 5000 },
    }

    expect(await api.link.preview.query({ token })).toEqual(accounts)
    expect(await api.link.previewWebAccount.mutate(proofs)).toEqual(accounts)
    expect(await web.balance()).toBe(300)
    expect(await codeOf(web.api.link.preview.query({ token }))).toBe('TELEGRAM_SIGN_IN_REQUIRED')
    expect(await codeOf(api.link.previewWebAccount.mutate({ ...proofs, password: 'faux' }))).toBe(
      'INVALID_CREDENTIALS',
    )
  })

  test('a wrong or missing code is named by its account', async () => {
    const app = await createTestApp()
    const web = await createPlayer(app)
    const telegram = await createTelegramPlayer(app)
    await telegram.api.account.changeSecurityCode.mutate({ newCode: '7777' })
    const messageOf = async (codes: Record<string, string>) =>
      (await refusalOf(linkWeb(telegram, web, codes))).message

    expect(await messageOf({})).toBe('Entrez le code de sécurité de ce compte Telegram.')
    expect(await messageOf({ securityCode: '0000' })).toContain(
      'de ce compte Telegram est incorrect',
    )
    expect(await messageOf({ securityCode: '7777', webSecurityCode: '0000' })).toContain(
      'du compte du site est incorrect',
    )
  })
})

describe('adding an e-mail to a Telegram account', () => {
  const credentials = { email: EMAIL, password: PASSWORD }

  test('opens the same wallet on the website once the mail is confirmed', async () => {
    const { app, bot } = await appWithBot()
    const { api, id } = await createTelegramPlayer(app)
    await api.link.addEmail.mutate(credentials)
    expect(await codeOf(logIn(app))).toBe('EMAIL_NOT_CONFIRMED')

    await app.visitor.auth.confirmEmail.mutate({ token: await mailedToken(app) })
    expect(await app.client((await logIn(app)).token).account.me.query()).toMatchObject({ id })
    await app.runJobs('telegram')
    expect(JSON.stringify(bot.messagesTo(42))).toContain('Adresse e-mail ajoutée')
    expect(await codeOf(api.link.addEmail.mutate(credentials))).toBe('ALREADY_LINKED')
  })

  test('neither takes nor reveals an address that has an account', async () => {
    const app = await createTestApp()
    await createPlayer(app, { email: EMAIL })
    const { api } = await createTelegramPlayer(app)
    await api.link.addEmail.mutate(credentials)

    expect(await subjectsTo(app, EMAIL)).toEqual(['Vous avez déjà un compte Champion Quiz'])
    expect(await api.account.me.query()).toMatchObject({ email: null })
  })

  test('brings back the standing of a deleted account with that address', async () => {
    const app = await createTestApp()
    const former = await createPlayer(app, { email: EMAIL, trialsUsed: 4, birthDate: '2012-05-04' })
    await former.api.privacy.deleteAccount.mutate({ password: PASSWORD })
    const { api } = await createTelegramPlayer(app)
    await api.link.addEmail.mutate(credentials)
    await app.visitor.auth.confirmEmail.mutate({ token: await mailedToken(app) })

    expect(await api.wallet.summary.query()).toMatchObject({ freeQuizzesLeft: 6 })
    expect(await api.account.me.query()).toMatchObject({ birthDate: '2012-05-04' })
  })
})

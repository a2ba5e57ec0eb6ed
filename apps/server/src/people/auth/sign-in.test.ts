import { DAY, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import { URI } from 'otpauth'
import { describe, expect, test } from 'vitest'
import {
  createTelegramPlayer,
  EMAIL,
  logIn,
  mailedToken,
  registration,
  signUp,
  subjectsTo,
} from '../../testing/accounts.ts'
import { createPlayer, PASSWORD } from '../../testing/factories.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import {
  type Api,
  codeOf,
  createTestApp,
  PRODUCTION,
  race,
  refusalOf,
  type TestApp,
} from '../../testing/test-app.ts'
import { createAdmin } from './create-admin.ts'

const NEW_PASSWORD = 'tout-nouveau-secret'

const isSignedIn = async (api: Api) => 'ok' in (await race([api.account.me.query()]))

async function resetLinkFor(app: TestApp, email: string) {
  await app.visitor.auth.requestPasswordReset.mutate({ email })
  const token = await mailedToken(app, email)
  return () => app.visitor.auth.resetPassword.mutate({ token, password: NEW_PASSWORD })
}

describe('a sign-in', () => {
  test('lasts while it is used, and ends after 30 idle days', async () => {
    const app = await createTestApp()
    const { api } = await createPlayer(app)
    for (let month = 0; month < 3; month++) {
      app.clock.advance(29 * DAY)
      expect(await isSignedIn(api)).toBe(true)
    }
    app.clock.advance(30 * DAY)
    expect(await refusalOf(api.account.me.query())).toMatchObject({
      status: 401,
      appCode: 'SIGN_IN_REQUIRED',
    })
  })

  test('is revoked by signing out, on one phone or on all', async () => {
    const app = await createTestApp()
    const { api, email } = await createPlayer(app)
    const second = app.client((await logIn(app, email)).token)
    const third = app.client((await logIn(app, email)).token)
    const stranger = await createPlayer(app)

    await api.auth.logout.mutate()
    await api.auth.logout.mutate()
    expect(await Promise.all([api, second].map(isSignedIn))).toEqual([false, true])
    await second.auth.logoutEverywhere.mutate()
    expect(await Promise.all([second, third, stranger.api].map(isSignedIn))).toEqual([
      false,
      false,
      true,
    ])
  })

  test('accepts an accented password however the keyboard composes it', async () => {
    const app = await createTestApp()
    await signUp(app, { password: 'éléphant-doré' })
    expect(await logIn(app, EMAIL, 'éléphant-doré'.normalize('NFD'))).toHaveProperty('token')
  })
})

describe('guessing a password', () => {
  test('stops at ten tries per account, even sent at once from many addresses', async () => {
    const app = await createTestApp({ TRUSTED_PROXIES: '1' })
    const { email } = await createPlayer(app)
    const classmate = await createPlayer(app)
    const guesses = Array.from({ length: 16 }, (_, index) =>
      app
        .client(undefined, { 'X-Forwarded-For': `192.0.2.${index}` })
        .auth.login.mutate({ email, password: `essai-${index}` }),
    )

    expect(await race(guesses)).toEqual({ INVALID_CREDENTIALS: 10, TOO_MANY_ATTEMPTS: 6 })
    expect(await refusalOf(logIn(app, email))).toMatchObject({
      status: 429,
      message: 'Trop de tentatives. Réessayez dans 15\u00a0min.',
    })
    expect(await logIn(app, classmate.email)).toHaveProperty('token')
    app.clock.advance(15 * MINUTE)
    expect(await logIn(app, email)).toHaveProperty('token')
  })

  test('counts the tries made from the settings too, until the password is reset', async () => {
    const app = await createTestApp()
    const { api, email } = await createPlayer(app)
    const guess = () =>
      api.auth.changePassword.mutate({ currentPassword: 'faux', newPassword: NEW_PASSWORD })

    expect(await race(Array.from({ length: 10 }, guess))).toEqual({ WRONG_PASSWORD: 10 })
    expect(await codeOf(logIn(app, email))).toBe('TOO_MANY_ATTEMPTS')
    const reset = await resetLinkFor(app, email)
    await reset()
    expect(await logIn(app, email, NEW_PASSWORD)).toHaveProperty('token')
  })
})

describe('a new password', () => {
  test('set by e-mail ends every sign-in, and its link works once', async () => {
    const app = await createTestApp()
    const api = await signUp(app)
    const reset = await resetLinkFor(app, EMAIL)

    expect(await race([reset(), reset()])).toEqual({ ok: 1, LINK_INVALID: 1 })
    expect(await isSignedIn(api)).toBe(false)
    expect(await codeOf(logIn(app))).toBe('INVALID_CREDENTIALS')
    expect(await logIn(app, EMAIL, NEW_PASSWORD)).toHaveProperty('token')
    expect(await subjectsTo(app, EMAIL)).toContain('Mot de passe modifié')
  })

  test('cannot be set with a link that is an hour old', async () => {
    const app = await createTestApp()
    const reset = await resetLinkFor(app, (await createPlayer(app)).email)
    app.clock.advance(HOUR)
    expect(await codeOf(reset())).toBe('LINK_INVALID')
  })

  test('asked for before confirming brings the confirmation link, which sets none', async () => {
    const app = await createTestApp()
    await app.visitor.auth.register.mutate(registration())
    const reset = await resetLinkFor(app, EMAIL)

    expect(await subjectsTo(app, EMAIL)).toEqual(Array(2).fill('Confirmez votre adresse e-mail'))
    expect(await codeOf(reset())).toBe('LINK_INVALID')
  })

  test('set with two links at once takes the first and refuses the second', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app)
    const resets = [await resetLinkFor(app, player.email), await resetLinkFor(app, player.email)]
    expect(await queueUp(app, holdPlayer(player), resets)).toEqual(['ok', 'LINK_INVALID'])
  })

  test('shuts out a sign-in with the old one that was under way', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app)
    const calls = [await resetLinkFor(app, player.email), () => logIn(app, player.email)]

    expect(await queueUp(app, holdPlayer(player), calls)).toEqual(['ok', 'INVALID_CREDENTIALS'])
    expect(await app.db.session.count()).toBe(0)
  })

  test('set in the settings keeps this sign-in and ends the others', async () => {
    const app = await createTestApp()
    const { api, email } = await createPlayer(app)
    const other = app.client((await logIn(app, email)).token)

    await api.auth.changePassword.mutate({ currentPassword: PASSWORD, newPassword: NEW_PASSWORD })
    expect(await Promise.all([api, other].map(isSignedIn))).toEqual([true, false])
    expect(await logIn(app, email, NEW_PASSWORD)).toHaveProperty('token')
  })
})

describe('an admin', () => {
  const credentials = { email: 'chef@example.test', password: PASSWORD }
  const openDesk = (api: Api) => api.admin.withdrawals.list.query()

  async function productionAdmin() {
    const app = await createTestApp(PRODUCTION)
    const totp = URI.parse((await createAdmin(app.deps, credentials)).totpUri)
    return {
      app,
      codeAt: (offsetMs: number) =>
        totp.generate({ timestamp: app.clock.now().getTime() + offsetMs }),
      logInWith: (code?: string) => app.visitor.auth.login.mutate({ ...credentials, code }),
    }
  }

  test('needs a fresh one-time code in production, and each works once', async () => {
    const { app, codeAt, logInWith } = await productionAdmin()

    expect(await codeOf(logInWith())).toBe('ONE_TIME_CODE_REQUIRED')
    expect(await codeOf(logInWith('abcdéf'))).toBe('ONE_TIME_CODE_INVALID')
    expect(await codeOf(logInWith(codeAt(-2 * MINUTE)))).toBe('ONE_TIME_CODE_INVALID')
    const late = codeAt(-30 * SECOND)
    expect(await race([logInWith(late), logInWith(late)])).toEqual({
      ok: 1,
      ONE_TIME_CODE_INVALID: 1,
    })

    const { token } = await logInWith(codeAt(0).replace(/^.../, '$& '))
    expect(await openDesk(app.client(token))).toEqual([])
    expect(await app.db.auditEntry.count({ where: { action: 'auth.login' } })).toBe(2)
  })

  test('gets ten tries at the one-time code', async () => {
    const { codeAt, logInWith } = await productionAdmin()
    expect(await race(Array.from({ length: 10 }, () => logInWith('0')))).toEqual({
      ONE_TIME_CODE_INVALID: 10,
    })
    expect(await codeOf(logInWith(codeAt(0)))).toBe('TOO_MANY_ATTEMPTS')
  })

  test('is signed out after four hours, however busy', async () => {
    const app = await createTestApp()
    await createAdmin(app.deps, credentials)
    const api = app.client((await logIn(app, credentials.email)).token)

    app.clock.advance(4 * HOUR - 1)
    expect(await openDesk(api)).toEqual([])
    app.clock.advance(1)
    expect(await codeOf(openDesk(api))).toBe('SIGN_IN_REQUIRED')
  })

  test('has no power through a Telegram sign-in', async () => {
    const app = await createTestApp()
    const { api } = await createTelegramPlayer(app, { isAdmin: true, email: credentials.email })
    expect(await codeOf(openDesk(api))).toBe('ADMIN_ONLY')
    expect(await api.account.me.query()).toMatchObject({ isAdmin: false })
  })

  test('promoted from a player keeps no earlier sign-in, password or reset link', async () => {
    const app = await createTestApp()
    const api = await signUp(app)
    const reset = await resetLinkFor(app, EMAIL)
    await createAdmin(app.deps, { email: EMAIL, password: 'secret-du-chef' })

    expect(await isSignedIn(api)).toBe(false)
    expect(await codeOf(reset())).toBe('LINK_INVALID')
    expect(await codeOf(logIn(app))).toBe('INVALID_CREDENTIALS')
    const promoted = app.client((await logIn(app, EMAIL, 'secret-du-chef')).token)
    expect(await promoted.account.me.query()).toMatchObject({ firstName: 'Zoé', isAdmin: true })
  })
})

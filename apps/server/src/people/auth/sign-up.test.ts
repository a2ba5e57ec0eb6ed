import { DAY, HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  EMAIL,
  logIn,
  mailedToken,
  registration,
  signUp,
  subjectsTo,
  tablesHolding,
} from '../../testing/accounts.ts'
import { createPlayer, PASSWORD } from '../../testing/factories.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp, race, refusalOf } from '../../testing/test-app.ts'

describe('signing up', () => {
  test('needs the mailed link, then gives ten trials and an empty wallet', async () => {
    const app = await createTestApp()
    await app.visitor.auth.register.mutate(registration({ email: '  Zoe@Example.TEST ' }))
    expect(await codeOf(logIn(app))).toBe('EMAIL_NOT_CONFIRMED')

    const token = await mailedToken(app)
    expect((await app.mailsTo(EMAIL))[0]?.text).toContain(
      `http://127.0.0.1:3000/confirmer-email?token=${token}`,
    )
    await app.visitor.auth.confirmEmail.mutate({ token })

    const api = app.client((await logIn(app, ' ZOE@example.test')).token)
    expect(await api.account.me.query()).toMatchObject({
      email: EMAIL,
      phone: '+243812345678',
      publicName: 'Zoé K.',
      isAdmin: false,
    })
    expect(await api.wallet.summary.query()).toEqual({ balance: 0, freeQuizzesLeft: 10 })
  })

  test('stores no password, security code or token in clear', async () => {
    const app = await createTestApp()
    await signUp(app, { securityCode: 'code-secret' })
    const { token } = await logIn(app)

    expect(await tablesHolding(app, EMAIL)).toContain('users')
    for (const secret of [PASSWORD, 'code-secret', token, await mailedToken(app)]) {
      expect(await tablesHolding(app, secret)).toEqual([])
    }
  })

  test('a link opened several times makes one account', async () => {
    const app = await createTestApp()
    await app.visitor.auth.register.mutate(registration())
    const token = await mailedToken(app)
    const confirm = () => app.visitor.auth.confirmEmail.mutate({ token })

    expect(await race([confirm(), confirm(), confirm()])).toEqual({ ok: 3 })
    await confirm()
    expect(await app.db.user.count()).toBe(1)
  })

  test('a link expires after 48 hours, and a resent one works', async () => {
    const app = await createTestApp()
    const { auth } = app.visitor
    await auth.register.mutate(registration())
    const token = await mailedToken(app)
    app.clock.advance(2 * DAY)
    expect(await codeOf(auth.confirmEmail.mutate({ token }))).toBe('LINK_INVALID')

    await auth.resendConfirmation.mutate({ email: EMAIL })
    await auth.confirmEmail.mutate({ token: await mailedToken(app) })
    expect(await logIn(app)).toHaveProperty('token')
  })

  test.each(['resendConfirmation', 'requestPasswordReset'] as const)(
    '%s never mails the link of a stranger’s later sign-up',
    async (procedure) => {
      const app = await createTestApp()
      const { auth } = app.visitor
      await auth.register.mutate(registration())
      await auth.register.mutate(registration())
      await auth[procedure].mutate({ email: EMAIL })
      const token = await mailedToken(app)
      await auth.register.mutate(registration({ password: 'celui-d-un-autre' }))

      await auth[procedure].mutate({ email: EMAIL })

      const mails = await app.mailsTo(EMAIL)
      expect(mails.map(({ text }) => text.includes('token='))).toEqual([
        true,
        true,
        true,
        true,
        false,
      ])
      expect(mails.at(-1)?.subject).toBe('Recommencez votre inscription')
      await auth.confirmEmail.mutate({ token })
      expect(await logIn(app)).toHaveProperty('token')
    },
  )

  test('of two sign-ups for one address confirmed at once, the second is told that it failed', async () => {
    const app = await createTestApp()
    const confirmations = []
    for (const password of ['premier-essai', 'second-essai']) {
      await app.visitor.auth.register.mutate(registration({ password }))
      const token = await mailedToken(app)
      confirmations.push(() => app.visitor.auth.confirmEmail.mutate({ token }))
    }

    expect(await queueUp(app, 'SELECT FROM signups FOR UPDATE', confirmations)).toEqual([
      'ok',
      'LINK_INVALID',
    ])
    expect(await logIn(app, EMAIL, 'premier-essai')).toHaveProperty('token')
    expect(await codeOf(logIn(app, EMAIL, 'second-essai'))).toBe('INVALID_CREDENTIALS')
  })

  test('names stay the text that was typed, and are not quoted in the mail', async () => {
    const app = await createTestApp()
    const names = { firstName: '<script>alert(1)</script>', lastName: "🦁 N’Sélé d'Ébène" }
    const api = await signUp(app, names)

    expect(await api.account.me.query()).toMatchObject({
      ...names,
      publicName: `${names.firstName} 🦁.`,
    })
    expect(JSON.stringify(await app.mailsTo(EMAIL))).not.toContain('script')
  })

  test('a bad field gets a French message, and nothing is stored', async () => {
    const app = await createTestApp()
    const cases: [Record<string, string>, string][] = [
      [{ firstName: '  ' }, 'Prénom : ce champ est obligatoire.'],
      [{ lastName: 'a\0b' }, 'Post-nom : un caractère n’est pas accepté.'],
      [{ lastName: 'a'.repeat(61) }, 'Post-nom : 60 caractères au maximum.'],
      [
        { phone: '+242 06 123 4567' },
        'Entrez un numéro mobile de la RDC, par exemple 081 234 5678.',
      ],
      [{ email: 'zoe@' }, 'Entrez une adresse e-mail valide.'],
      [{ password: 'court' }, 'Le mot de passe doit compter au moins 8 caractères.'],
      [{ securityCode: '123' }, 'Le code de sécurité doit compter au moins 4 caractères.'],
    ]
    for (const [changes, message] of cases) {
      expect(await refusalOf(app.visitor.auth.register.mutate(registration(changes)))).toEqual({
        status: 400,
        appCode: 'INVALID_INPUT',
        message,
      })
    }
    expect(await app.db.signup.count()).toBe(0)
  })
})

describe('who is registered', () => {
  test('is revealed by no reply', async () => {
    const app = await createTestApp()
    const { email: known } = await createPlayer(app)
    const repliesFor = async (email: string) => {
      const details = registration({ email, password: 'un-autre-secret' })
      const replies = []
      for (const name of [
        'login',
        'resendConfirmation',
        'requestPasswordReset',
        'register',
        'login',
        'resendConfirmation',
      ]) {
        const response = await app.http.request(`/trpc/auth.${name}`, {
          method: 'POST',
          body: JSON.stringify(details),
        })
        replies.push({ status: response.status, body: await response.text() })
      }
      return replies
    }

    const replies = await repliesFor(known)
    expect(replies.map(({ status }) => status)).toEqual([401, 200, 200, 200, 403, 200])
    expect(await repliesFor('inconnu@example.test')).toEqual(replies)
  })

  test('signing up with a taken address changes nothing, and tells its owner', async () => {
    const app = await createTestApp()
    const { email, api } = await createPlayer(app)
    await app.visitor.auth.register.mutate(registration({ email, password: 'un-autre-secret' }))

    expect(await subjectsTo(app, email)).toEqual(['Vous avez déjà un compte Champion Quiz'])
    expect(await app.db.linkToken.count()).toBe(0)
    expect(await api.account.me.query()).toMatchObject({ firstName: 'Grâce' })
    expect(await logIn(app, email)).toHaveProperty('token')
  })
})

describe('limits on mails', () => {
  test('a class of 60 signs up, confirms and signs in at once behind one address', async () => {
    const app = await createTestApp()
    const { auth } = app.visitor
    const emails = Array.from({ length: 60 }, (_, index) => `eleve${index}@example.test`)

    expect(
      await race(emails.map((email) => auth.register.mutate(registration({ email })))),
    ).toEqual({ ok: 60 })
    expect(await race(emails.map((email) => auth.resendConfirmation.mutate({ email })))).toEqual({
      ok: 60,
    })
    const tokens = []
    for (const email of emails) tokens.push(await mailedToken(app, email))
    expect(await race(tokens.map((token) => auth.confirmEmail.mutate({ token })))).toEqual({
      ok: 60,
    })
    expect(await race(emails.map((email) => logIn(app, email)))).toEqual({ ok: 60 })
  })

  test('one mailbox gets six mails an hour', async () => {
    const app = await createTestApp()
    const { email } = await createPlayer(app)
    const ask = () => app.visitor.auth.requestPasswordReset.mutate({ email })

    expect(await race(Array.from({ length: 8 }, ask))).toEqual({ ok: 6, TOO_MANY_ATTEMPTS: 2 })
    app.clock.advance(HOUR)
    await ask()
    expect(await app.mailsTo(email)).toHaveLength(7)
  })
})

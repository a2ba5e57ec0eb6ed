import { randomUUID } from 'node:crypto'
import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { appRouter } from '../../router.ts'
import { tablesHolding } from '../../testing/accounts.ts'
import { book } from '../../testing/book.ts'
import { bearer } from '../../testing/desk.ts'
import { addQuestions, createAdmin, createPlayer } from '../../testing/factories.ts'
import {
  createFreeAccount,
  createGuest,
  type Guest,
  HANDLE_PASSWORD,
  openPractice,
  practise,
  progressOf,
  xpOf,
} from '../../testing/free-side.ts'
import { warmPool } from '../../testing/plays.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp, race, type TestApp } from '../../testing/test-app.ts'

const keep = (guest: Guest, handle: string) =>
  guest.api.auth.keep.mutate({ handle, password: HANDLE_PASSWORD })
const logIn = (app: TestApp, login: string, password = HANDLE_PASSWORD) =>
  app.visitor.auth.login.mutate({ login, password })

describe('a visitor', () => {
  test('gets practice questions alone, and no account for looking', async () => {
    const app = await openPractice(12)
    await addQuestions(app, 30)
    await addQuestions(app, 30, { pool: 'contest' })

    const { questions } = await app.visitor.practice.firstSeries.query()
    const challenge = await app.visitor.practice.challenge.query()

    expect(new Set(questions.map(({ id }) => id)).size).toBe(10)
    for (const { question } of [...questions, ...challenge.questions])
      expect(question).toContain('practice')
    expect(await app.visitor.practice.subjects.query()).toHaveLength(1)
    expect(await app.visitor.practice.firstSeries.query({ category: 'Latin' })).toEqual({
      questions: [],
    })
    expect(await app.db.user.count()).toBe(0)
  })
})

describe('a guest', () => {
  test('is one of 120 who start at once behind one address, under one name', async () => {
    const app = await createTestApp()
    await warmPool(app)

    const starts = Array.from({ length: 120 }, () =>
      app.visitor.auth.guest.mutate({ nickname: 'Grâce' }),
    )

    expect(await race(starts)).toEqual({ ok: 120 })
    expect(await app.db.user.count({ where: { nickname: 'Grâce' } })).toBe(1)
    expect(await app.client((await starts[119]!).token).account.me.query()).toMatchObject({
      kind: 'guest',
      publicName: 'Grâce',
      mayStake: false,
    })
  })

  test('is refused by every procedure but those of the free side', async () => {
    const app = await createTestApp()
    const procedures = Object.entries<any>(appRouter._def.procedures)
    const codeFor = async (path: string, type: string, token: string) => {
      const init = type === 'query' ? {} : { method: 'POST', body: '{}' }
      const response = await app.http.request(`/trpc/${path}`, {
        ...init,
        headers: bearer({ token }),
      })
      return ((await response.json()) as any).error?.data.appCode
    }

    const opened = []
    for (const [path, { _def }] of procedures) {
      if ((await codeFor(path, _def.type, 'inconnu')) !== 'SIGN_IN_REQUIRED') continue
      const code = await codeFor(path, _def.type, (await createGuest(app)).token)
      if (code !== 'FULL_ACCOUNT_REQUIRED' && code !== 'ADMIN_ONLY') opened.push(path)
    }

    expect(
      opened
        .filter((path) => !/^(practice|progress|league|boards|inbox|names)\./.test(path))
        .filter((path) => !/^(duel|sets|room|classes|homework|results|papers)\./.test(path))
        .sort(),
    ).toEqual([
      'account.me',
      'account.update',
      'auth.changePassword',
      'auth.checkPassword',
      'auth.keep',
      'auth.logoutEverywhere',
      'auth.newRecoveryCode',
      'contact.threads',
      'link.bringProgress',
      'link.start',
      'privacy.deleteAccount',
      'privacy.exportLink',
      'statistics.mine',
    ])
  })

  test('can be given no money, by an admin or by the ledger', async () => {
    const app = await createTestApp()
    const { id } = await createGuest(app)
    const { players } = (await createAdmin(app)).api.admin

    const adjusting = players.adjustBalance.mutate({
      id,
      requestId: randomUUID(),
      amount: 500,
      reason: 'Essai',
    })

    expect(await codeOf(adjusting)).toBe('NO_WALLET')
    await expect(
      book(app.deps, { key: 'a', type: 'reward', userId: id, amount: 5, description: '' }),
    ).rejects.toThrow('free_side_has_no_wallet')
  })

  test('downloads and deletes their data', async () => {
    const app = await openPractice()
    const guest = await createFreeAccount(app, 'Mwamba')
    await practise(guest, 2)

    const data = await (
      await app.http.request((await guest.api.privacy.exportLink.mutate()).path)
    ).text()
    expect(JSON.parse(data)).toMatchObject({
      users: { handle: 'Mwamba' },
      activity_days: [{ xp: 20 }],
    })
    expect(data).not.toContain('argon2')

    await guest.api.privacy.deleteAccount.mutate({ password: HANDLE_PASSWORD })
    expect(await tablesHolding(app, guest.id)).toEqual(['users'])
    await createFreeAccount(app, 'Mwamba')
  })

  test('is deleted after 90 idle days, unlike one who came back or chose a handle', async () => {
    const app = await openPractice()
    const [idle, active, kept] = [
      await createGuest(app),
      await createGuest(app),
      await createFreeAccount(app, 'Mwamba'),
    ]
    await practise(idle, 1)
    const open = async () =>
      (await app.db.user.findMany({ where: { closedAt: null }, orderBy: { id: 'asc' } })).map(
        ({ id }) => id,
      )

    app.clock.advance(89 * DAY)
    await progressOf(active)
    await app.runJobs('idle-guests')
    expect(await open()).toHaveLength(3)

    app.clock.advance(2 * DAY)
    await app.runJobs('idle-guests', 'clean-up')
    expect(await open()).toEqual([active.id, kept.id])
    expect(await tablesHolding(app, idle.id)).toEqual(['users'])
  })
})

describe('a handle', () => {
  test('opens the same progress whatever its case, accents and outer spaces', async () => {
    const app = await openPractice()
    const guest = await createGuest(app)
    await practise(guest, 3)
    await keep(guest, ' Désiré 243 ')

    const api = app.client((await logIn(app, '  DESIRE 243')).token)

    expect(await xpOf({ api })).toBe(30)
    expect(await api.account.me.query()).toMatchObject({
      kind: 'free',
      handle: 'Désiré 243',
      publicName: 'Désiré 243',
    })
    expect(await codeOf(api.wallet.summary.query())).toBe('FULL_ACCOUNT_REQUIRED')
  })

  test('goes to one of those who ask for it at once', async () => {
    const app = await createTestApp()
    const [first, second] = [await createGuest(app), await createGuest(app)]
    // Taken after the handle has been found free.
    const holdNickname = "SELECT pg_advisory_xact_lock(hashtextextended(nickname_key('Zoé'), 2))"

    const outcomes = await queueUp(app, holdNickname, [
      () => keep(first, 'Zoé'),
      () => keep(second, 'ZOE\u0301'),
    ])

    expect(outcomes).toEqual(['ok', 'HANDLE_TAKEN'])
  })

  test.each([
    ['zoe@example.test', 'INVALID_INPUT'],
    ['0812345678', 'INVALID_INPUT'],
    ['Zо\u0435', 'INVALID_INPUT'],
    ['ab', 'INVALID_INPUT'],
    ['Zoé 081 234 5678', 'NAME_HOLDS_PHONE'],
    ['Admin 2', 'NAME_NOT_ALLOWED'],
    ['Gros C0nnard', 'NAME_NOT_ALLOWED'],
  ])('cannot be %s', async (handle, code) => {
    expect(await codeOf(keep(await createGuest(await createTestApp()), handle))).toBe(code)
  })

  test('is chosen once, and asking again needs its password', async () => {
    const app = await createTestApp()
    const pupil = await createFreeAccount(app, 'Mwamba')

    expect((await keep(pupil, 'mwamba')).recoveryCode).not.toBe(pupil.recoveryCode)
    expect(await codeOf(keep(pupil, 'Autre'))).toBe('ALREADY_KEPT')
    expect(
      await codeOf(pupil.api.auth.keep.mutate({ handle: 'Mwamba', password: 'celui-du-frere' })),
    ).toBe('WRONG_PASSWORD')
    expect(await codeOf(keep(await createPlayer(app), 'Complet'))).toBe('ALREADY_KEPT')
  })

  test('takes ten guesses under all its spellings, and shuts out no other', async () => {
    const app = await createTestApp()
    await createFreeAccount(app, 'Zoé')
    await createFreeAccount(app, 'Mwamba')
    for (let guess = 0; guess < 10; guess++)
      expect(await codeOf(logIn(app, guess % 2 ? 'ZOE' : ' zoé', 'faux'))).toBe(
        'INVALID_HANDLE_CREDENTIALS',
      )

    expect(await codeOf(logIn(app, 'Zoé'))).toBe('TOO_MANY_ATTEMPTS')
    await logIn(app, 'Mwamba')
  })

  test('is recovered once by its code, however that is copied, which ends the other sign-ins', async () => {
    const app = await createTestApp()
    const pupil = await createFreeAccount(app, 'Mwamba')
    const recover = (recoveryCode: string) =>
      app.visitor.auth.recover.mutate({
        handle: 'mwamba',
        recoveryCode,
        password: 'un-autre-secret',
      })

    const { token, recoveryCode } = await recover(
      pupil.recoveryCode.toLowerCase().replaceAll('-', ' '),
    )

    expect((await app.client(token).account.me.query()).id).toBe(pupil.id)
    expect(await codeOf(progressOf(pupil))).toBe('SIGN_IN_REQUIRED')
    expect(await codeOf(logIn(app, 'Mwamba'))).toBe('INVALID_HANDLE_CREDENTIALS')
    expect(await codeOf(recover(pupil.recoveryCode))).toBe('RECOVERY_CODE_WRONG')
    await recover(recoveryCode)
    for (let guess = 0; guess < 7; guess++) await codeOf(recover('AAAA'))
    expect(await codeOf(recover('AAAA'))).toBe('TOO_MANY_ATTEMPTS')
  })
})

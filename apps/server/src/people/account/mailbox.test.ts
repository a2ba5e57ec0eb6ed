import { describe, expect, test } from 'vitest'
import { keyedHash } from '../../platform/secrets.ts'
import {
  createTelegramPlayer,
  linkWeb,
  mailedToken,
  registration,
  signUp,
  subjectsTo,
  trialsOf,
} from '../../testing/accounts.ts'
import { createAdmin, createPlayer, PASSWORD } from '../../testing/factories.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { createTestApp, type TestApp } from '../../testing/test-app.ts'

const FIRST = 'zoe.kabila@gmail.com'
const SECOND = 'zoekabila+2@googlemail.com'
const CHILD = '2012-05-04'

async function confirmation(app: TestApp, email: string) {
  await app.visitor.auth.register.mutate(registration({ email }))
  const token = await mailedToken(app, email)
  return () => app.visitor.auth.confirmEmail.mutate({ token })
}

describe('a second spelling of a mailbox', () => {
  test('has an account with no trials, is told why, and leaves the first its own', async () => {
    const app = await createTestApp()
    const first = await signUp(app, { email: FIRST })
    await createPlayer(app, { email: 'a.b+ecole@example.test' })

    for (const email of ['z.o.ekabila@gmail.com', SECOND, 'a.b@example.test']) {
      const api = await signUp(app, { email })
      expect([email, await trialsOf(api)]).toEqual([email, 0])
      expect((await api.account.me.query()).trialsNotice).toContain('a déjà un compte')
      expect(await subjectsTo(app, email)).toContain('Pas de nouveaux essais gratuits')
    }
    expect(await trialsOf(first)).toBe(10)
    expect(await first.account.me.query()).toMatchObject({ trialsNotice: null })
    // Only Gmail ignores dots.
    expect(await trialsOf(await signUp(app, { email: 'ab@example.test' }))).toBe(10)
  })

  test('starts with the suspension, age and exclusion of the first', async () => {
    const app = await createTestApp()
    const excludedUntil = new Date('2028-01-01')
    await createPlayer(app, {
      email: FIRST,
      birthDate: CHILD,
      suspendedAt: app.clock.now(),
      excludedUntil,
    })

    const api = await signUp(app, { email: SECOND })
    expect(await api.account.me.query()).toMatchObject({ isSuspended: true, birthDate: CHILD })
    expect(await api.limits.get.query()).toMatchObject({
      excludedUntil: excludedUntil.toISOString(),
    })
  })

  test('follows what later happens to the first, and a stranger does not', async () => {
    const app = await createTestApp()
    const { players } = (await createAdmin(app)).api.admin
    const { id, api } = await createPlayer(app, { email: FIRST, birthDate: null })
    const second = await createPlayer(app, { email: SECOND, birthDate: null })
    const stranger = await createPlayer(app, { email: 'zoe@gmail.com', birthDate: null })

    await api.account.declareBirthDate.mutate({ birthDate: CHILD })
    await api.limits.excludeSelf.mutate({ days: 30 })
    await players.setSuspended.mutate({ id, isSuspended: true, reason: 'Triche' })
    expect(await second.api.account.me.query()).toMatchObject({
      isSuspended: true,
      birthDate: CHILD,
    })
    expect(await second.api.limits.get.query()).toMatchObject({ excludedUntil: expect.any(String) })
    expect(await stranger.api.account.me.query()).toMatchObject({
      isSuspended: false,
      birthDate: null,
    })

    await players.setSuspended.mutate({ id, isSuspended: false, reason: 'Erreur' })
    await players.correctBirthDate.mutate({ id, birthDate: '2002-05-04' })
    expect(await second.api.account.me.query()).toMatchObject({
      isSuspended: false,
      birthDate: '2002-05-04',
    })
  })

  test('that existed before the rule keeps its trials, but cannot claim an older age', async () => {
    const app = await createTestApp()
    await createPlayer(app, { email: FIRST, birthDate: CHILD })
    const { api } = await createPlayer(app, { email: SECOND, birthDate: null })
    await api.account.declareBirthDate.mutate({ birthDate: '1990-01-01' })

    expect(await api.account.me.query()).toMatchObject({ birthDate: CHILD })
    expect(await trialsOf(api)).toBe(10)
  })

  test('added to a Telegram account takes its trials away, and each gets the other’s standing', async () => {
    const app = await createTestApp()
    const first = await createPlayer(app, { email: FIRST, suspendedAt: app.clock.now() })
    const { api } = await createTelegramPlayer(app, { birthDate: CHILD })
    await api.link.addEmail.mutate({ email: SECOND, password: PASSWORD })
    await app.visitor.auth.confirmEmail.mutate({ token: await mailedToken(app, SECOND) })

    expect(await trialsOf(api)).toBe(0)
    expect(await api.account.me.query()).toMatchObject({ isSuspended: true })
    expect(await first.api.account.me.query()).toMatchObject({ birthDate: CHILD })
  })

  test('takes the age that a merge gives to the first', async () => {
    const app = await createTestApp()
    const second = await createPlayer(app, { email: SECOND })
    await linkWeb(
      await createTelegramPlayer(app, { birthDate: CHILD }),
      await createPlayer(app, { email: FIRST }),
    )
    expect(await second.api.account.me.query()).toMatchObject({ birthDate: CHILD })
  })

  test('confirmed at the same moment as the first shares one grant with it', async () => {
    const app = await createTestApp()
    const calls = [await confirmation(app, FIRST), await confirmation(app, SECOND)]
    // Each has looked for the other by the time that it reads the traces.
    expect(await queueUp(app, 'LOCK identity_traces', calls)).toEqual(['ok', 'ok'])
    const players = await app.db.user.findMany({ orderBy: { freeQuizzesLeft: 'asc' } })
    expect(players.map(({ freeQuizzesLeft }) => freeQuizzesLeft)).toEqual([0, 10])
  })

  test('confirmed while the first is being suspended is suspended too', async () => {
    const app = await createTestApp()
    const { players } = (await createAdmin(app)).api.admin
    const first = await createPlayer(app, { email: FIRST })
    const suspend = () =>
      players.setSuspended.mutate({ id: first.id, isSuspended: true, reason: 'Triche' })
    const calls = [suspend, await confirmation(app, SECOND)]
    expect(await queueUp(app, holdPlayer(first), calls)).toEqual(['ok', 'ok'])
    expect(await app.db.user.count({ where: { suspendedAt: { not: null } } })).toBe(2)
  })
})

describe('the trace of a deleted account', () => {
  const leaveOldTrace = (app: TestApp, identity: string) =>
    app.db.identityTrace.create({
      data: {
        identityHash: keyedHash(app.deps.secret, identity),
        trialsUsed: 7,
        suspendedAt: app.clock.now(),
      },
    })

  test('reaches any spelling of its mailbox', async () => {
    const app = await createTestApp()
    const { api } = await createPlayer(app, { email: SECOND, trialsUsed: 7, birthDate: CHILD })
    await api.privacy.deleteAccount.mutate({ password: PASSWORD })

    const again = await signUp(app, { email: FIRST })
    expect(await trialsOf(again)).toBe(3)
    expect(await again.account.me.query()).toMatchObject({ birthDate: CHILD })
  })

  test.each([
    ['zoe+a@example.test', 'zoe+a@example.test'],
    ['zoe@example.test', 'zoe+a@example.test'],
    [FIRST, SECOND],
    ['z.oe.kabila@googlemail.com', FIRST],
  ])('left by release 0.1.1 for %s reaches %s', async (deleted, email) => {
    const app = await createTestApp()
    await leaveOldTrace(app, `email:${deleted}`)

    const api = await signUp(app, { email })
    expect(await trialsOf(api)).toBe(3)
    expect(await api.account.me.query()).toMatchObject({ isSuspended: true })
  })

  test('that release 0.1.1 already gave to an account is not applied again', async () => {
    const app = await createTestApp()
    await leaveOldTrace(app, `email:${FIRST}`)
    const pardoned = await createPlayer(app, { email: FIRST, trialsUsed: 7, freeQuizzesLeft: 3 })

    const second = await signUp(app, { email: SECOND })
    expect(await second.account.me.query()).toMatchObject({ isSuspended: false })
    for (const api of [second, pardoned.api])
      await api.privacy.deleteAccount.mutate({ password: PASSWORD })
    expect(await trialsOf(await signUp(app, { email: FIRST }))).toBe(3)
  })
})

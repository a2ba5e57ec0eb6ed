import { randomUUID } from 'node:crypto'
import { MINUTE } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  createTelegramPlayer,
  registration,
  tablesHolding,
  trialsOf,
  withdraw,
} from '../../testing/accounts.ts'
import { forward, SMS_ON } from '../../testing/channels.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PASSWORD,
  PHONE,
  playQuiz,
  SECURITY_CODE,
} from '../../testing/factories.ts'
import {
  createFreeAccount,
  finishChallenge,
  HANDLE_PASSWORD,
  xpOf,
} from '../../testing/free-side.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { createBotApp, STRANGER, textOf, ZOE } from '../../testing/telegram.ts'
import { type Api, codeOf, createTestApp, type TestApp } from '../../testing/test-app.ts'

const NEW_PASSWORD = 'autre-mot-de-passe'
const begin = (api: Api, changes = {}) => api.phone.signUp.mutate(registration(changes))
const logIn = (app: TestApp, login: string, password = PASSWORD) =>
  app.visitor.auth.login.mutate({ login, password })

async function signUpByPhone(app: TestApp, api = app.visitor, password = PASSWORD) {
  const { ticket, code } = await begin(api, { password })
  await forward(app, `CHAMPION ${code}`, PHONE)
  const account = await app.visitor.phone.finishSignUp.mutate({ ticket, password })
  return { ...account, ticket, api: app.client(account.token) }
}

async function proveToAdd(app: TestApp, api: Api, phone = PHONE) {
  const { ticket, code } = await api.phone.add.mutate({
    phone,
    password: PASSWORD,
    securityCode: SECURITY_CODE,
  })
  await forward(app, code, phone)
  return () => api.phone.finishAdding.mutate({ ticket })
}

const leave = (api: Api) =>
  api.privacy.deleteAccount.mutate({ password: PASSWORD, securityCode: SECURITY_CODE })

test('with neither the owner’s phone nor a bot, no proof is offered', async () => {
  expect(await codeOf(begin((await createTestApp()).visitor))).toBe('PHONE_PROOF_OFF')
})

test('a texted code makes a free account full, and ends its earlier secrets', async () => {
  const app = await createTestApp(SMS_ON)
  await addQuestions(app, 10, { pool: 'practice' })
  const pupil = await createFreeAccount(app, 'Zoé243')
  await finishChallenge(pupil)
  const xp = await xpOf(pupil)
  const full = await signUpByPhone(app, pupil.api)

  expect([await xpOf(full), await trialsOf(full.api)]).toEqual([xp, 10])
  expect(await codeOf(pupil.api.progress.summary.query())).toBe('SIGN_IN_REQUIRED')
  expect(await codeOf(logIn(app, 'Zoé243', HANDLE_PASSWORD))).toMatch(/CREDENTIALS/)
  expect((await logIn(app, '081 234 56 78')).userId).toBe(full.userId)
  const recover = (handle: string, recoveryCode: string) =>
    app.visitor.auth.recover.mutate({ handle, recoveryCode, password: NEW_PASSWORD })
  await expect(recover(PHONE, pupil.recoveryCode)).rejects.toThrow(/secours/)
  await recover('0812345678', full.recoveryCode)
  expect((await logIn(app, PHONE, NEW_PASSWORD)).userId).toBe(full.userId)
})

test('a code counts only from its own number, in time, and for whoever chose the password', async () => {
  const app = await createTestApp(SMS_ON)
  const { ticket, code } = await begin(app.visitor)
  const finish = (password = PASSWORD) =>
    app.visitor.phone.finishSignUp.mutate({ ticket, password })
  await forward(app, code, '+243819999999')
  await forward(app, '000000', PHONE)
  expect(await codeOf(finish())).toBe('PHONE_NOT_PROVEN')
  expect(await app.visitor.phone.state.query({ ticket })).toBe('misdirected')
  expect(await codeOf(logIn(app, PHONE))).toBe('INVALID_PHONE_CREDENTIALS')

  await forward(app, `mon code : ${code.slice(0, 3)} ${code.slice(3)}, bisous`, '0812345678')
  expect(await app.visitor.phone.state.query({ ticket })).toBe('proven')
  expect(await tablesHolding(app, 'bisous')).toEqual([])
  expect(await codeOf(finish(NEW_PASSWORD))).toBe('WRONG_PASSWORD')

  const late = await begin(app.visitor)
  app.clock.advance(30 * MINUTE)
  await forward(app, late.code, PHONE)
  expect(await app.visitor.phone.state.query({ ticket: late.ticket })).toBe('expired')
})

test('a lost last reply, or a double tap, ends in the one same account', async () => {
  const app = await createTestApp(SMS_ON)
  const { ticket, code } = await begin(app.visitor)
  await forward(app, code, PHONE)
  const finish = () => app.visitor.phone.finishSignUp.mutate({ ticket, password: PASSWORD })
  expect(await queueUp(app, 'LOCK TABLE users IN SHARE MODE', [finish, finish])).toEqual([
    'ok',
    'ok',
  ])
  expect(await app.db.user.findMany()).toMatchObject([{ id: (await finish()).userId }])
})

test('a proof never opens, resets or merges the account that has the number', async () => {
  const app = await createTestApp(SMS_ON)
  const owner = await signUpByPhone(app)
  const before = await app.db.user.findUniqueOrThrow({ where: { id: owner.userId } })

  expect(await codeOf(signUpByPhone(app))).toBe('PHONE_TAKEN')
  expect(await codeOf((await proveToAdd(app, (await createPlayer(app)).api))())).toBe('PHONE_TAKEN')
  expect(await app.db.user.findUniqueOrThrow({ where: { id: owner.userId } })).toEqual(before)
})

test('a number that an account merely typed does not sign in, nor stop its real holder', async () => {
  const app = await createTestApp(SMS_ON)
  const typist = await createPlayer(app, { phone: PHONE })
  expect(await codeOf(logIn(app, PHONE))).toBe('INVALID_PHONE_CREDENTIALS')
  expect((await signUpByPhone(app)).userId).not.toBe(typist.id)
})

test('adding a number takes the account’s secrets, and two accounts cannot both get it', async () => {
  const app = await createTestApp(SMS_ON)
  const [first, second] = [await createPlayer(app), await createPlayer(app)]
  const add = (password: string, securityCode: string) =>
    first.api.phone.add.mutate({ phone: PHONE, password, securityCode })
  expect(await codeOf(add(NEW_PASSWORD, SECURITY_CODE))).toBe('WRONG_PASSWORD')
  expect(await codeOf(add(PASSWORD, '9999'))).toBe('SECURITY_CODE_WRONG')

  const finishes = [await proveToAdd(app, first.api), await proveToAdd(app, second.api)]
  // Both are let go together, so either may win.
  const outcomes = await queueUp(app, 'LOCK TABLE users IN SHARE MODE', finishes)
  expect(outcomes.toSorted()).toEqual(['PHONE_TAKEN', 'ok'])
  expect((await logIn(app, PHONE)).userId).toBe([first, second][outcomes.indexOf('ok')]!.id)
})

describe('an owner frees a number', () => {
  async function desk(app: TestApp, id: string) {
    const { players } = (await createAdmin(app)).api.admin
    const free = (phone = PHONE) => players.freeNumber.mutate({ id, phone, reason: 'SIM revendue' })
    return { players, free }
  }

  test('for its new holder, and an earlier proof cannot take it back', async () => {
    const app = await createTestApp(SMS_ON)
    const former = await createPlayer(app, { balance: 700 })
    const finish = await proveToAdd(app, former.api)
    await finish()
    const { free } = await desk(app, former.id)
    await free('+243819999999')
    expect((await logIn(app, PHONE)).userId).toBe(former.id)

    await Promise.all([free(), free()])
    expect(await codeOf(finish())).toBe('PHONE_PROOF_EXPIRED')
    const holder = await signUpByPhone(app)
    expect([(await logIn(app, PHONE)).userId, await trialsOf(holder.api)]).toEqual([
      holder.userId,
      0,
    ])
    expect((await former.api.wallet.summary.query()).balance).toBe(700)
    expect(
      await app.db.storedNotice.count({ where: { title: { startsWith: 'Numéro retiré' } } }),
    ).toBe(1)
  })

  test('unless it is the only way to some money', async () => {
    const app = await createTestApp(SMS_ON)
    const { userId: id, api } = await signUpByPhone(app)
    const { players, free } = await desk(app, id)
    const adjust = (amount: number) =>
      players.adjustBalance.mutate({ id, amount, requestId: randomUUID(), reason: 'Geste' })
    await adjust(1000)
    expect(await codeOf(free())).toBe('NUMBER_GUARDS_MONEY')
    await api.account.declareBirthDate.mutate({ birthDate: '2000-01-01' })
    const withdrawal = await withdraw({ api })
    expect(await codeOf(free())).toBe('NUMBER_GUARDS_MONEY')
    await api.withdrawal.cancel.mutate({ id: withdrawal.id })
    await adjust(-1000)
    await free()
    expect(await codeOf(logIn(app, PHONE))).toBe('INVALID_PHONE_CREDENTIALS')

    const me = await api.account.me.query()
    expect(me).toMatchObject({ kind: 'full', phone: null, provenPhone: null })
    const notice = await app.db.storedNotice.findFirst({
      where: { title: { startsWith: 'Numéro retiré' } },
    })
    expect(notice?.text).toContain(`l’identifiant ${me.handle},`)
    expect((await logIn(app, me.handle!)).userId).toBe(id)
    expect(await api.auth.keep.mutate({ handle: me.handle!, password: PASSWORD })).toHaveProperty(
      'recoveryCode',
    )

    await (
      await proveToAdd(app, api, '+243819999999')
    )()
    expect((await logIn(app, '+243819999999')).userId).toBe(id)
  })
})

describe('a number carries', () => {
  test('its used trials past a deletion', async () => {
    const app = await createTestApp(SMS_ON)
    await addQuestions(app, 10)
    const { api } = await signUpByPhone(app)
    await api.account.declareBirthDate.mutate({ birthDate: '2000-01-01' })
    await playQuiz(api, 0)
    await leave(api)
    expect(await tablesHolding(app, PHONE.slice(4))).toEqual([])

    const again = await signUpByPhone(app)
    expect(await trialsOf(again.api)).toBe(9)
  })

  test('a minor’s age, and an exclusion', async () => {
    const app = await createTestApp(SMS_ON)
    await addQuestions(app, 10)
    const { api } = await signUpByPhone(app)
    await api.account.declareBirthDate.mutate({ birthDate: '2014-01-01' })
    await api.limits.excludeSelf.mutate({ days: 30 })
    const before = await app.db.user.findFirstOrThrow({ where: { provenPhone: PHONE } })
    await leave(api)

    const again = await signUpByPhone(app)
    await again.api.account.declareBirthDate.mutate({ birthDate: '2000-01-01' }).catch(() => null)
    const after = await app.db.user.findFirstOrThrow({ where: { provenPhone: PHONE } })
    expect(after.excludedUntil).toEqual(before.excludedUntil)
    expect(after.birthDate).not.toBe('2000-01-01')
  })

  test('a suspension, by staying with the suspended account', async () => {
    const app = await createTestApp(SMS_ON)
    const { userId } = await signUpByPhone(app)
    await (
      await createAdmin(app)
    ).api.admin.players.setSuspended.mutate({ id: userId, isSuspended: true, reason: 'Triche' })
    expect(await codeOf(signUpByPhone(app))).toBe('PHONE_TAKEN')
  })

  test('no second grant when its account moves to another number', async () => {
    const app = await createTestApp(SMS_ON)
    const { api } = await signUpByPhone(app)
    await (
      await proveToAdd(app, api, '+243819999999')
    )()
    expect([await trialsOf(api), await trialsOf((await signUpByPhone(app)).api)]).toEqual([10, 0])
  })
})

describe('in Telegram', () => {
  const contact = (user_id: number, phone_number = PHONE.slice(1)) => ({
    contact: { user_id, phone_number, first_name: 'Zoé' },
  })

  test('one’s own contact proves the request that was opened, and nobody else’s does', async () => {
    const { app, fake, type, answerTo } = await createBotApp()
    const share = async (user: typeof ZOE, content: object) =>
      textOf(await answerTo(fake.updates.message(user, content), user.id))
    const squatter = await begin(app.visitor)
    const { ticket, telegramUrl } = await begin(app.visitor)
    const start = `/start ${new URL(telegramUrl!).searchParams.get('start')}`
    await type(STRANGER, start)
    expect(await share(STRANGER, contact(ZOE.id))).toContain('Seul votre propre numéro')
    expect(await share(STRANGER, contact(STRANGER.id, '243819999999'))).toContain('un autre numéro')
    expect(await app.visitor.phone.state.query({ ticket })).toBe('waiting')

    expect((await type(ZOE, start)).params.reply_markup.keyboard).toMatchObject([
      [{ request_contact: true }],
    ])
    expect(await share(ZOE, contact(ZOE.id))).toContain('Numéro confirmé')
    expect(await app.visitor.phone.state.query({ ticket: squatter.ticket })).toBe('waiting')
    await app.visitor.phone.finishSignUp.mutate({ ticket, password: PASSWORD })
    expect((await logIn(app, PHONE)).token).toBeTruthy()
  })

  test('a Mini App account that adds its number picks a password, and can then use a browser', async () => {
    const { app } = await createBotApp(SMS_ON)
    const player = await createTelegramPlayer(app)
    await (
      await proveToAdd(app, player.api)
    )()
    expect((await logIn(app, PHONE)).userId).toBe(player.id)
  })
})

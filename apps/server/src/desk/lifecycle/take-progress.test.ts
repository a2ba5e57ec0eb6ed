import { DAILY_XP_CAP } from '@champion/shared/progress'
import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  addQuestions,
  createPlayer,
  PASSWORD,
  PHONE,
  SECURITY_CODE,
} from '../../testing/factories.ts'
import {
  createFreeAccount,
  createGuest,
  finishChallenge,
  HANDLE_PASSWORD,
  openPractice,
  practise,
  progressOf,
  xpOf,
} from '../../testing/free-side.ts'
import { warmPool } from '../../testing/plays.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { createBotApp, ZOE } from '../../testing/telegram.ts'
import { codeOf, race, type TestApp } from '../../testing/test-app.ts'

const EMAIL = 'eleve@example.test'
const FORM = {
  firstName: 'Zoé',
  lastName: 'Kanku',
  phone: PHONE,
  email: EMAIL,
  password: PASSWORD,
  securityCode: SECURITY_CODE,
}

async function confirm(app: TestApp) {
  const token = /token=([\w-]+)/.exec((await app.mailsTo(EMAIL)).at(-1)!.text)![1]!
  expect(await app.visitor.auth.confirmEmail.mutate({ token })).toBeUndefined()
  return {
    api: app.client(
      (await app.visitor.auth.login.mutate({ login: EMAIL, password: PASSWORD })).token,
    ),
  }
}

describe('becoming a full account by e-mail', () => {
  test('keeps all the progress, and ends every earlier way in', async () => {
    const app = await openPractice()
    const pupil = await createFreeAccount(app, 'Mwamba')
    const sibling = app.client(
      (await app.visitor.auth.login.mutate({ login: 'Mwamba', password: HANDLE_PASSWORD })).token,
    )
    await pupil.api.boards.choose.mutate({ province: 'Kwilu', school: 'Institut Sadisana' })
    await finishChallenge(pupil)
    await pupil.api.auth.register.mutate(FORM)
    await practise(pupil, 2)

    const full = await confirm(app)

    expect(await progressOf(full)).toMatchObject({ xp: 95, streak: 1 })
    expect((await full.api.league.mine.query()).rows).toMatchObject([
      { name: 'Mwamba', xp: 95, isMe: true, school: 'Institut Sadisana' },
    ])
    expect(await full.api.wallet.summary.query()).toMatchObject({ balance: 0, freeQuizzesLeft: 10 })
    for (const api of [pupil.api, sibling])
      expect(await codeOf(api.wallet.summary.query())).toBe('SIGN_IN_REQUIRED')
    expect(
      await codeOf(app.visitor.auth.login.mutate({ login: 'Mwamba', password: HANDLE_PASSWORD })),
    ).toBe('INVALID_HANDLE_CREDENTIALS')
    const recovery = { handle: 'Mwamba', recoveryCode: pupil.recoveryCode, password: PASSWORD }
    expect(await codeOf(app.visitor.auth.recover.mutate(recovery))).toBe('RECOVERY_CODE_WRONG')
  })

  test('lets in the browser that asked, once, and only after the confirmation', async () => {
    const app = await openPractice()
    const { claim } = (await (await createGuest(app)).api.auth.register.mutate(FORM))!
    const claiming = () => app.visitor.auth.claimSignIn.mutate({ claim })
    expect(await claiming()).toBeNull()

    await confirm(app)

    expect((await app.client((await claiming())!.token).account.me.query()).email).toBe(EMAIL)
    expect(await codeOf(claiming())).toBe('LINK_INVALID')
  })

  test('never lets it into the account of an address that someone else holds or confirms', async () => {
    const app = await openPractice()
    const stranger = await createGuest(app)
    const early = await stranger.api.auth.register.mutate({
      ...FORM,
      password: 'celui-de-l-intrus',
    })
    await app.visitor.auth.register.mutate(FORM)
    await confirm(app)
    const late = await stranger.api.auth.register.mutate({ ...FORM, password: 'celui-de-l-intrus' })

    expect(await codeOf(app.visitor.auth.claimSignIn.mutate(early!))).toBe('LINK_INVALID')
    expect(await app.visitor.auth.claimSignIn.mutate(late!)).toBeNull()
    expect((await stranger.api.account.me.query()).kind).toBe('guest')
  })

  test('can start afresh, which leaves the guest as they were', async () => {
    const app = await openPractice()
    const guest = await createGuest(app)
    await practise(guest, 2)
    await guest.api.auth.register.mutate({ ...FORM, startsAfresh: true })

    expect([await xpOf(await confirm(app)), await xpOf(guest)]).toEqual([0, 20])
  })

  test('still makes the account if the progress has gone elsewhere meanwhile', async () => {
    const app = await openPractice()
    const [guest, other] = [await createGuest(app), await createPlayer(app)]
    await practise(guest, 2)
    await guest.api.auth.register.mutate(FORM)
    await other.api.link.bringProgress.mutate({ guestToken: guest.token })

    expect([await xpOf(await confirm(app)), await xpOf(other)]).toEqual([0, 20])
  })
})

describe('bringing progress into an account that exists', () => {
  test('counts once what both did, and leaves the wallet alone', async () => {
    const app = await openPractice(8)
    const [guest, player] = [await createGuest(app), await createPlayer(app, { balance: 700 })]
    await finishChallenge(guest)
    app.clock.advance(DAY)
    await finishChallenge(player)
    await finishChallenge(guest)
    await practise(guest, 8)
    await warmPool(app)

    const bringing = [1, 2, 3].map(() =>
      player.api.link.bringProgress.mutate({ guestToken: guest.token }),
    )

    expect(await race(bringing)).toEqual({ ok: 3 })
    expect(await progressOf(player)).toMatchObject({ xp: 8 * 10 + 2 * 25, streak: 2 })
    expect((await player.api.league.mine.query()).rows).toMatchObject([{ xp: 130 }])
    expect(await player.api.wallet.summary.query()).toMatchObject({
      balance: 700,
      freeQuizzesLeft: 10,
    })
    expect(await codeOf(guest.api.wallet.summary.query())).toBe('SIGN_IN_REQUIRED')
  })

  test('gives it to one of two accounts that ask at once', async () => {
    const app = await openPractice()
    const guest = await createGuest(app)
    const players = [await createPlayer(app), await createPlayer(app)]
    await practise(guest, 2)

    await queueUp(
      app,
      holdPlayer(guest),
      players.map(
        ({ api }) =>
          () =>
            api.link.bringProgress.mutate({ guestToken: guest.token }),
      ),
    )

    expect(await Promise.all(players.map(xpOf))).toEqual([20, 0])
    const profiles = await Promise.all(players.map(({ api }) => api.account.me.query()))
    expect(profiles.map(({ mergedIds }) => mergedIds)).toEqual([[guest.id], []])
  })

  test('cannot lift a day in the league above the cap', async () => {
    const app = await openPractice(100)
    const [guest, player] = [await createGuest(app), await createPlayer(app)]
    for (const each of [guest, player]) await practise(each, 50)

    await player.api.link.bringProgress.mutate({ guestToken: guest.token })

    expect(await xpOf(player)).toBeGreaterThan(DAILY_XP_CAP)
    expect((await player.api.league.mine.query()).rows).toMatchObject([{ xp: DAILY_XP_CAP }])
  })

  test('does not rename an account that others know', async () => {
    const app = await openPractice()
    const { api } = await createPlayer(app)
    app.clock.advance(DAY)

    await api.link.bringProgress.mutate({ guestToken: (await createGuest(app, 'Mwamba')).token })

    expect((await api.account.me.query()).publicName).toBe('Grâce M.')
  })

  test('takes nothing from a full account', async () => {
    const app = await openPractice()
    const [guest, player] = [await createGuest(app), await createPlayer(app, { balance: 700 })]
    await practise(player, 2)

    await guest.api.link.bringProgress.mutate({ guestToken: player.token })

    expect([await xpOf(guest), await xpOf(player), await player.balance()]).toEqual([0, 20, 700])
  })
})

test('Telegram takes a guest’s progress, and the guest’s browser gets no way into it', async () => {
  const { app, signIn } = await createBotApp()
  await addQuestions(app, 5, { pool: 'practice' })
  const guest = await createGuest(app, 'Mwamba')
  await practise(guest, 2)
  const token = (await guest.api.link.start.mutate({})).url.split('lier_')[1]!
  const api = await signIn(ZOE)

  expect(await api.link.preview.query({ token })).toMatchObject({
    isProgressOnly: true,
    web: { name: 'Mwamba' },
  })
  await api.link.confirm.mutate({ token })

  expect(await xpOf({ api })).toBe(20)
  expect((await api.wallet.summary.query()).freeQuizzesLeft).toBe(10)
  expect(await codeOf(progressOf(guest))).toBe('SIGN_IN_REQUIRED')
  expect(await codeOf(api.link.confirm.mutate({ token }))).toBe('LINK_INVALID')
})

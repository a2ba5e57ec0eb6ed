import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { totpOf } from '../../people/auth/one-time-code.ts'
import { EMAIL, logIn, mailedToken } from '../../testing/accounts.ts'
import { nextContest } from '../../testing/contests.ts'
import { declare, openDesk, withdraw } from '../../testing/desk.ts'
import { adminDoors, knock } from '../../testing/doors.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  PASSWORD,
  startPlay,
} from '../../testing/factories.ts'
import type { FakeUser } from '../../testing/fake-bot-api-state.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { createHelper, HELPER } from '../../testing/team.ts'
import { ADMIN_CHAT, ALINE, createBotApp, STRANGER, ZOE } from '../../testing/telegram.ts'
import { codeOf, createTestApp, PRODUCTION } from '../../testing/test-app.ts'

const OPEN_TO = {
  cashier:
    /^(admin\.(deposits|withdrawals|messages)\.|admin\.dashboard\.workload|\/api\/admin\/statement)/,
  editor:
    /^(admin\.(questions|papers)\.|admin\.catalogue\.(?!starsPayments|refundStars)|admin\.dashboard\.(workload|warnings)|\/api\/admin\/(questions|books|courses|pictures|papers))/,
}

describe.each(['cashier', 'editor'] as const)('a helper who is a %s', (role) => {
  test('gets through the doors of that role, and no other', async () => {
    const { app, admin } = await openDesk()
    const { token } = await createHelper(app, admin, { role })
    const doors = adminDoors(app)

    const opened = []
    for (const door of doors)
      if ((await knock(app, door, token)) !== 'NOT_YOUR_ROLE') opened.push(door.name)

    expect(opened).toEqual(doors.map(({ name }) => name).filter((name) => OPEN_TO[role].test(name)))
    expect(opened.length).toBeGreaterThan(10)
  })
})

describe('an invitation', () => {
  test('works once, for three days, and gives nothing before', async () => {
    const { app, desk } = await openDesk()
    const { id } = await desk.team.invite.mutate({ ...HELPER, email: EMAIL })
    const accept = async () =>
      app.visitor.invitation.accept.mutate({ token: await mailedToken(app), password: PASSWORD })
    expect(await codeOf(logIn(app))).toBe('INVALID_CREDENTIALS')
    expect(await codeOf(desk.team.invite.mutate({ ...HELPER, email: EMAIL }))).toBe(
      'ALREADY_IN_TEAM',
    )

    app.clock.advance(3 * DAY)
    expect(await codeOf(accept())).toBe('LINK_INVALID')
    const { team } = (await createAdmin(app)).api.admin
    expect((await team.list.query()).helpers).toMatchObject([{ state: 'expired' }])
    await team.inviteAgain.mutate({ id })
    await accept()

    expect(await codeOf(accept())).toBe('LINK_INVALID')
    const { admin } = app.client((await logIn(app)).token)
    expect(await admin.dashboard.workload.query()).toMatchObject({
      role: 'cashier',
      capLeft: 200_000,
    })
  })

  test('takes a working one-time code in production, as each sign-in then does', async () => {
    const app = await createTestApp(PRODUCTION)
    await (await createAdmin(app)).api.admin.team.invite.mutate({ ...HELPER, email: EMAIL })
    const token = await mailedToken(app)
    const { oneTimeCodes } = await app.visitor.invitation.read.query({ token })
    const accept = (code: string) =>
      app.visitor.invitation.accept.mutate({ token, password: PASSWORD, code })

    expect(await codeOf(accept('12345'))).toBe('ONE_TIME_CODE_INVALID')
    expect(await app.db.user.count({ where: { email: EMAIL } })).toBe(0)
    await accept(
      totpOf(oneTimeCodes!.secret, '').generate({ timestamp: app.clock.now().getTime() }),
    )

    expect(await codeOf(logIn(app))).toBe('ONE_TIME_CODE_REQUIRED')
  })
})

test('a removed helper loses the desk at once, and their claim stays', async () => {
  const { app, admin, desk, player } = await openDesk({ balance: 1000 })
  const helper = await createHelper(app, admin)
  await helper.desk.withdrawals.claim.mutate({ id: await withdraw(player, 1000) })

  expect(await desk.team.remove.mutate({ id: helper.id })).toEqual({ claimsLeft: 1 })

  expect(await codeOf(helper.desk.withdrawals.list.query())).toBe('SIGN_IN_REQUIRED')
  const again = app.client((await logIn(app, helper.email)).token)
  expect(await codeOf(again.admin.withdrawals.list.query())).toBe('ADMIN_ONLY')
  expect(await desk.withdrawals.list.query()).toMatchObject([{ status: 'claimed' }])
})

test('a removed editor, who knows the answers, does not play for prizes', async () => {
  const { app, admin, desk } = await openDesk()
  await addQuestions(app, 5)
  const { id, email } = await createHelper(app, admin, { role: 'editor' })

  await desk.team.remove.mutate({ id })

  expect(await codeOf(startPlay(app.client((await logIn(app, email)).token)))).toBe(
    'ACCOUNT_SUSPENDED',
  )
})

test('mailed alerts go to the roles that can act on them', async () => {
  const { app, admin, player } = await openDesk({ balance: 1000 })
  const [cashier, editor] = [
    await createHelper(app, admin),
    await createHelper(app, admin, { role: 'editor' }),
  ]
  await withdraw(player, 1000)
  await app.runJobs('low-pools')

  const alertsTo = async ({ email }: { email: string }) =>
    (await app.mailsTo(email)).map(({ subject }) => subject).slice(1)
  expect(await alertsTo(cashier)).toEqual(['Nouvelle demande de retrait'])
  expect(await alertsTo(editor)).toEqual(['Il reste peu de questions'])
})

describe('a cashier’s daily cap', () => {
  test('counts credits, raises and claims, never blocks marking paid, and starts again at midnight', async () => {
    const { app, admin, player } = await openDesk({ balance: 9000 })
    const { desk, email } = await createHelper(app, admin, { dailyCap: 5000 })
    const deposit = await declare(player, 'TRANS1')
    await desk.deposits.approve.mutate({ id: deposit, amount: 1000 })
    await desk.deposits.correct.mutate({ id: deposit, from: 1000, amount: 2000, reason: 'Erreur' })
    const id = await withdraw(player, 3000)
    await desk.withdrawals.claim.mutate({ id })
    await desk.withdrawals.release.mutate({ id })
    await desk.withdrawals.claim.mutate({ id })
    await desk.withdrawals.markPaid.mutate({ id, reference: 'REF1' })

    const next = { id: await declare(player, 'TRANS2'), amount: 1 }
    expect(await codeOf(desk.deposits.approve.mutate(next))).toBe('DAILY_CAP_REACHED')
    const raise = { id: deposit, from: 2000, amount: 2001, reason: 'Erreur' }
    expect(await codeOf(desk.deposits.correct.mutate(raise))).toBe('DAILY_CAP_REACHED')
    expect(await codeOf(desk.withdrawals.claim.mutate({ id: await withdraw(player, 1000) }))).toBe(
      'DAILY_CAP_REACHED',
    )

    app.clock.set('2027-03-01T23:00:00Z')
    await app.client((await logIn(app, email)).token).admin.deposits.approve.mutate(next)
    expect(await player.balance()).toBe(7001)
  })

  test('holds when two players are credited at once', async () => {
    const { app, admin, player } = await openDesk()
    const { desk } = await createHelper(app, admin, { dailyCap: 1500 })
    const ids = [await declare(player, 'TRANS1'), await declare(await createPlayer(app), 'TRANS2')]

    const outcomes = await queueUp(
      app,
      'LOCK cap_uses IN EXCLUSIVE MODE',
      ids.map((id) => () => desk.deposits.approve.mutate({ id, amount: 1000 })),
    )

    expect(outcomes).toEqual(['ok', 'DAILY_CAP_REACHED'])
  })
})

describe('in the admin chat', () => {
  const CHANTAL = { id: 21, first_name: 'Chantal' }

  async function openChat(terms: Parameters<typeof createHelper>[2]) {
    const bot = await createBotApp()
    const admin = await createAdmin(bot.app)
    const helper = await createHelper(bot.app, admin, { telegramId: '21', ...terms })
    async function cardOf(user: FakeUser, amount: number) {
      await withdraw(await bot.player(user, { balance: amount }), amount)
      await bot.deliver()
      return bot.fake.lastMessageTo(ADMIN_CHAT)
    }
    return { ...bot, admin, helper, cardOf }
  }

  test('a cashier has the same claims and the same cap as at the desk, until removed', async () => {
    const { admin, helper, cardOf, press } = await openChat({ dailyCap: 3000 })
    const [first, second] = [await cardOf(ZOE, 2000), await cardOf(STRANGER, 2000)]

    expect(await press(CHANTAL, first, 'Prendre')).toContain('est à vous')
    expect(await helper.desk.withdrawals.list.query()).toMatchObject([
      { isMine: true },
      { isMine: false },
    ])
    expect(await press(CHANTAL, second, 'Prendre')).toContain('plafond')

    await admin.api.admin.team.remove.mutate({ id: helper.id })
    expect(await press(CHANTAL, second, 'Prendre')).toContain('réservée aux administrateurs')
    expect(await press(ALINE, second, 'Prendre')).toContain('est à vous')
  })

  test('an editor can do nothing', async () => {
    const { cardOf, press, type } = await openChat({ role: 'editor' })

    expect(await press(CHANTAL, await cardOf(ZOE, 2000), 'Prendre')).toContain('Votre rôle')
    expect((await type(CHANTAL, '/attente', ADMIN_CHAT)).text).toContain('Votre rôle')
  })

  test('a helper’s own Telegram account wins nothing, and is not theirs to pay', async () => {
    const { app, helper, player } = await openChat({})
    await addQuestions(app, 5)
    await addQuestions(app, 25, { pool: 'contest' })
    const own = await player(CHANTAL, { balance: 3000 })
    const contestId = (await nextContest(app)).id

    expect(await codeOf(startPlay(own.api))).toBe('ADMIN_CANNOT_PLAY')
    expect(await codeOf(own.api.contest.enter.mutate({ contestId }))).toBe('ADMIN_CANNOT_PLAY')
    expect(
      await codeOf(helper.desk.withdrawals.claim.mutate({ id: await withdraw(own, 1000) })),
    ).toBe('OWN_MONEY')
  })

  test('an id cannot be given twice, nor an owner’s', async () => {
    const { admin } = await openChat({})
    for (const telegramId of ['21', String(ALINE.id)]) {
      const invite = admin.api.admin.team.invite.mutate({ ...HELPER, email: EMAIL, telegramId })
      expect(await codeOf(invite)).toBe('TELEGRAM_ID_TAKEN')
    }
  })
})

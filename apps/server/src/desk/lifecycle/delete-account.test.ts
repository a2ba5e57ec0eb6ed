import { randomUUID } from 'node:crypto'
import { DAY, HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { createPlayer as createAccount } from '../../people/account/create-player.ts'
import { inTransaction } from '../../platform/deps.ts'
import {
  createTelegramPlayer,
  EMAIL,
  logIn,
  signUp,
  tablesHolding,
} from '../../testing/accounts.ts'
import {
  declareDeposit,
  scheduleContest,
  stockUp,
  useEverything,
} from '../../testing/busy-player.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  finishPlay,
  PASSWORD,
  PHONE,
  type Player,
  playQuiz,
  SECURITY_CODE,
  startPlay,
} from '../../testing/factories.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp, refusalOf } from '../../testing/test-app.ts'

const leave = (
  { api }: Player,
  extra: { giveUp?: number; securityCode?: string; password?: string } = {},
) => api.privacy.deleteAccount.mutate({ password: PASSWORD, ...extra })

describe('deleting an account', () => {
  test('leaves nothing that names the person, and keeps the ledger', async () => {
    const app = await createTestApp()
    const admin = await createAdmin(app)
    await app.db.user.update({
      where: { id: admin.id },
      data: { phone: null, lastName: '', birthDate: null },
    })
    const player = await createPlayer(app, { telegramId: '987654321987', nickname: 'Léopard' })
    await useEverything(app, admin, player, await stockUp(app, admin))
    await app.runJobs('mail')
    await app.visitor.auth.register.mutate({
      firstName: 'Grâce',
      lastName: 'Mbuyi',
      phone: PHONE,
      email: player.email,
      password: PASSWORD,
      securityCode: SECURITY_CODE,
    })
    const entries = await app.db.ledgerEntry.count()
    const details = [player.email, 'Mbuyi', 'Léopard', PHONE, '081 234 5678', '987654321987']
    expect(await tablesHolding(app, PHONE)).toEqual(['deposits', 'signups', 'users', 'withdrawals'])

    await leave(player, { giveUp: 6500, securityCode: SECURITY_CODE })

    for (const detail of details)
      expect([detail, await tablesHolding(app, detail)]).toEqual([detail, []])
    expect(await app.db.ledgerEntry.count()).toBe(entries + 1)
    expect(await player.balance()).toBe(0)
    expect(await codeOf(player.api.account.me.query())).toBe('SIGN_IN_REQUIRED')
    expect(await codeOf(logIn(app, player.email))).toBe('INVALID_CREDENTIALS')
    await app.runJobs()
  })

  test('needs the password, or the code of an account that has none, and is not for admins', async () => {
    const app = await createTestApp()
    const telegram = await createTelegramPlayer(app)
    await telegram.api.account.changeSecurityCode.mutate({ newCode: '7777' })

    expect(await codeOf(leave(await createPlayer(app), { password: undefined }))).toBe(
      'WRONG_PASSWORD',
    )
    expect(await codeOf(leave(await createAdmin(app)))).toBe('ADMIN_ACCOUNT')
    expect(await codeOf(leave(telegram))).toBe('SECURITY_CODE_REQUIRED')
    await leave(telegram, { securityCode: '7777' })
    expect(await app.db.user.count({ where: { closedAt: null } })).toBe(2)
  })

  test('gives up only the balance that was shown, with the code, and not just after its reset', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app, { balance: 700 })
    const securityCode = SECURITY_CODE

    expect(await codeOf(leave(player))).toBe('BALANCE_NOT_EMPTY')
    expect(await codeOf(leave(player, { giveUp: 700 }))).toBe('SECURITY_CODE_REQUIRED')
    expect(await codeOf(leave(player, { giveUp: 500, securityCode }))).toBe('BALANCE_NOT_EMPTY')
    await player.api.account.resetSecurityCode.mutate({ password: PASSWORD, newCode: securityCode })
    expect(await codeOf(leave(player, { giveUp: 700, securityCode }))).toBe('WITHDRAWALS_ON_HOLD')
    expect(await player.balance()).toBe(700)
    app.clock.advance(DAY)
    await leave(player, { giveUp: 700, securityCode })
    expect(
      await app.db.ledgerPosting.findFirst({
        where: { userId: player.id, entry: { type: 'forfeit' } },
      }),
    ).toMatchObject({ amount: -700 })
  })

  test('waits for a deposit, a play, a contest and the payout of a balance under the minimum', async () => {
    const app = await createTestApp()
    const admin = await createAdmin(app)
    const player = await createPlayer(app, { balance: 1000 })
    const waitingFor = async () => (await refusalOf(leave(player))).message
    await addQuestions(app, 5)

    const deposit = await declareDeposit(player)
    expect(await waitingFor()).toContain('votre dépôt')
    await admin.api.admin.deposits.reject.mutate({ ...deposit, reason: 'Introuvable' })

    const play = await startPlay(player.api)
    expect(await waitingFor()).toContain('la partie en cours')
    await finishPlay(player.api, play, 0)

    await player.api.contest.enter.mutate(await scheduleContest(app, admin))
    expect(await waitingFor()).toContain('la clôture du concours')
    app.clock.advance(3 * HOUR)
    await app.runJobs('contests')

    await admin.api.admin.players.adjustBalance.mutate({
      id: player.id,
      requestId: randomUUID(),
      amount: -700,
      reason: 'Correction',
    })
    const payout = await player.api.withdrawal.request.mutate({
      requestId: randomUUID(),
      amount: 300,
      phone: PHONE,
      securityCode: SECURITY_CODE,
      isClosing: true,
    })
    expect(await waitingFor()).toContain('retrait en cours')
    await admin.api.admin.withdrawals.claim.mutate(payout)
    await admin.api.admin.withdrawals.markPaid.mutate({ ...payout, reference: 'REF-1' })

    await leave(player)
    expect(await codeOf(player.api.account.me.query())).toBe('SIGN_IN_REQUIRED')
  })

  test('at the moment of a deposit’s declaration waits for that deposit', async () => {
    const app = await createTestApp()
    const player = await createPlayer(app)
    const calls = [() => declareDeposit(player), () => leave(player)]
    expect(await queueUp(app, holdPlayer(player), calls)).toEqual(['ok', 'DELETION_BLOCKED'])
  })
})

describe('signing up again', () => {
  test('resets neither trials, age, self-exclusion nor suspension', async () => {
    const app = await createTestApp()
    const admin = await createAdmin(app)
    await addQuestions(app, 10)
    const player = await createPlayer(app, {
      email: EMAIL,
      telegramId: '42',
      birthDate: '2012-05-04',
    })
    await playQuiz(player.api, 0)
    await playQuiz(player.api, 0)
    await player.api.limits.excludeSelf.mutate({ days: 30 })
    const { excludedUntil } = await player.api.limits.get.query()
    await admin.api.admin.players.setSuspended.mutate({
      id: player.id,
      isSuspended: true,
      reason: 'Triche',
    })
    await leave(player)

    const again = await signUp(app)
    expect(await again.wallet.summary.query()).toEqual({ balance: 0, freeQuizzesLeft: 8 })
    expect(await again.account.me.query()).toMatchObject({
      birthDate: '2012-05-04',
      isSuspended: true,
    })
    expect(await again.limits.get.query()).toMatchObject({ excludedUntil })
    const fromTelegram = await inTransaction(app.deps, (scope) =>
      createAccount(scope, { telegramId: '42', firstName: 'Zoé', lastName: '' }),
    )
    expect(fromTelegram).toMatchObject({
      freeQuizzesLeft: 8,
      birthDate: '2012-05-04',
      suspendedAt: app.clock.now(),
    })
    const stranger = await signUp(app, { email: 'autre@example.test' })
    expect(await stranger.wallet.summary.query()).toMatchObject({ freeQuizzesLeft: 10 })
  })
})

import { DAY, HOUR } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import {
  createTelegramPlayer,
  linkTokenOf,
  linkWeb,
  tablesHolding,
  withdraw,
} from '../../testing/accounts.ts'
import {
  declareDeposit,
  scheduleContest,
  stockUp,
  useEverything,
} from '../../testing/busy-player.ts'
import { openContest, SATURDAY } from '../../testing/contests.ts'
import { isPostgres } from '../../testing/database.ts'
import {
  addQuestions,
  createAdmin,
  createPlayer,
  finishPlay,
  PASSWORD,
  type Player,
  playQuiz,
  SECURITY_CODE,
  startPlay,
} from '../../testing/factories.ts'
import { holdPlayer, queueUp } from '../../testing/queue-up.ts'
import { codeOf, createTestApp, race, refusalOf } from '../../testing/test-app.ts'

type Columns = Parameters<typeof createPlayer>[1]

async function twoAccounts(webColumns: Columns = {}, telegramColumns: Columns = {}) {
  const app = await createTestApp()
  const admin = await createAdmin(app)
  const web = await createPlayer(app, webColumns)
  const telegram = await createTelegramPlayer(app, telegramColumns)
  const token = await linkTokenOf(app, web)
  const merge = () => telegram.api.link.confirm.mutate({ token, securityCode: SECURITY_CODE })
  return { app, admin, web, telegram, merge }
}

const historyOf = async ({ api }: Player) => (await api.wallet.history.query()).items

describe('a merge', () => {
  test.each(['the website', 'Telegram'])(
    'begun from %s adds up money, history, points and practice',
    async (side) => {
      const { app, admin, web, telegram, merge } = await twoAccounts()
      const stock = await stockUp(app, admin)
      for (const player of [web, telegram]) await useEverything(app, admin, player, stock)
      const histories = [...(await historyOf(telegram)), ...(await historyOf(web))]

      await (side === 'Telegram'
        ? linkWeb(telegram, web, { securityCode: SECURITY_CODE })
        : merge())

      expect(await web.api.wallet.summary.query()).toEqual({ balance: 13_000, freeQuizzesLeft: 8 })
      expect(await historyOf(web)).toEqual(histories)
      expect(await web.api.limits.get.query()).toMatchObject({
        won: 10_000,
        mine: { plays: 2, wins: 2 },
      })
      expect((await web.api.ranking.list.query()).me).toEqual({ rank: 1, points: 10 })
      expect(await web.api.wallet.deposits.query()).toHaveLength(2)
      expect(await web.api.withdrawal.list.query()).toHaveLength(2)
      expect(await web.api.practice.today.query()).toMatchObject({ due: 10 })
      expect(
        await app.db.practiceAnswer.count({ where: { userId: web.id } }),
      ).toBeGreaterThanOrEqual(20)
      // The ledger's keys and postings are final, and the old row stays for them to point at.
      expect(await tablesHolding(app, telegram.id)).toEqual([
        'ledger_entries',
        'ledger_postings',
        'ledger_subjects',
        'users',
      ])
    },
  )

  test('brings along what only the Telegram account had bought or seen', async () => {
    const { app, admin, web, telegram, merge } = await twoAccounts()
    const stock = await stockUp(app, admin)
    await useEverything(app, admin, telegram, stock)
    await merge()

    expect(await web.api.catalogue.course.query({ id: stock.itemId })).toMatchObject({
      title: 'Cours',
    })
    expect(await web.api.practice.today.query()).toMatchObject({ due: 10 })
    await playQuiz(web.api, 0)
    expect(await codeOf(startPlay(web.api))).toBe('NOT_ENOUGH_QUESTIONS')
  })

  test.each(['web', 'Telegram'])(
    'keeps the stricter limit, exclusion and age of the %s account',
    async (side) => {
      const excludedUntil = new Date('2027-06-01')
      const strict = {
        spendingLimit: 400,
        excludedUntil,
        birthDate: '2012-05-04',
        trialsUsed: 7,
        freeQuizzesLeft: 3,
      }
      const loose = {
        spendingLimit: 9000,
        excludedUntil: new Date('2027-04-01'),
        trialsUsed: 6,
        freeQuizzesLeft: 4,
      }
      const { web, merge } = await (side === 'web'
        ? twoAccounts(strict, loose)
        : twoAccounts(loose, strict))
      await merge()

      expect(await web.api.limits.get.query()).toMatchObject({
        spendingLimit: 400,
        excludedUntil: excludedUntil.toISOString(),
      })
      expect(await web.api.account.me.query()).toMatchObject({ birthDate: '2012-05-04' })
      expect(await web.api.wallet.summary.query()).toMatchObject({ freeQuizzesLeft: 0 })
    },
  )

  test('adds up the day’s wins and spending', async () => {
    const paying = { freeQuizzesLeft: 0, balance: 200 }
    const { app, web, telegram, merge } = await twoAccounts(paying, paying)
    await addQuestions(app, 25)
    for (const { api } of [web, telegram, telegram]) await playQuiz(api)
    await merge()

    expect(await web.api.limits.get.query()).toMatchObject({ spentToday: 600 })
    expect(await codeOf(startPlay(web.api))).toBe('DAILY_WINS_REACHED')
  })

  test('hands over a contest entry, whose prize reaches the one wallet', async () => {
    const { app, admin, web, telegram, merge } = await twoAccounts({}, { balance: 2000 })
    const contest = await scheduleContest(app, admin)
    await telegram.api.contest.enter.mutate(contest)
    await merge()
    await race([web.api.contest.enter.mutate(contest)])
    expect(await web.balance()).toBe(1000)

    app.clock.advance(HOUR)
    await finishPlay(web.api, (await web.api.contest.start.mutate(contest)) as any, 5, 'contest')
    app.clock.advance(2 * HOUR)
    await app.runJobs('contests')
    expect(await web.balance()).toBe(11_000)
  })
})

describe.each(['web', 'telegram'] as const)('on the %s side, a merge', (side) => {
  test('waits for a play, a withdrawal and a suspension to end', async () => {
    const accounts = await twoAccounts({ balance: 1000 }, { balance: 1000 })
    const { app, admin, web, merge, [side]: player } = accounts
    const waitingFor = async () => (await refusalOf(merge())).message
    const suspend = (isSuspended: boolean) =>
      admin.api.admin.players.setSuspended.mutate({
        id: player.id,
        isSuspended,
        reason: 'Contrôle',
      })
    await addQuestions(app, 5)

    const play = await startPlay(player.api)
    expect(await waitingFor()).toContain('la partie en cours')
    await finishPlay(player.api, play, 0)
    const withdrawal = await withdraw(player)
    expect(await waitingFor()).toContain('retrait en cours')
    await player.api.withdrawal.cancel.mutate(withdrawal)
    await suspend(true)
    expect(await waitingFor()).toContain('suspension')
    await suspend(false)

    await merge()
    expect(await web.balance()).toBe(2000)
  })

  test('is no way round the hold that follows a reset of the code', async () => {
    const { app, merge, [side]: player } = await twoAccounts()
    const withdrawalsHeldUntil = new Date(app.clock.now().getTime() + DAY)
    await app.db.user.update({ where: { id: player.id }, data: { withdrawalsHeldUntil } })
    expect(await codeOf(merge())).toBe('WITHDRAWALS_ON_HOLD')
  })
})

test('a merge waits for the close of a contest that both accounts entered', async () => {
  const { app, admin, web, telegram } = await twoAccounts({ balance: 1000 }, { balance: 1000 })
  const contest = await scheduleContest(app, admin)
  for (const { api } of [web, telegram]) await api.contest.enter.mutate(contest)

  expect((await refusalOf(linkWeb(telegram, web))).message).toContain('tous deux inscrits')
  app.clock.advance(3 * HOUR)
  await app.runJobs('contests')
  await linkWeb(telegram, web)
  expect(await web.balance()).toBe(2000)
})

describe('a merge at the same moment as', () => {
  // Stops a merge at its last step, while it holds both players.
  const HOLD_OUTBOX = 'LOCK outbox IN SHARE MODE'

  test('a play that started just before is refused', async () => {
    const { app, telegram, merge } = await twoAccounts()
    await addQuestions(app, 5)
    const calls = [() => startPlay(telegram.api), merge]
    expect(await queueUp(app, holdPlayer(telegram), calls)).toEqual(['ok', 'MERGE_BLOCKED'])
  })

  test('a play that starts just after charges nothing to the closed account', async () => {
    const { app, web, telegram, merge } = await twoAccounts()
    await addQuestions(app, 5)
    const outcomes = await queueUp(app, HOLD_OUTBOX, [merge, () => startPlay(telegram.api)])

    expect(outcomes).toEqual(['ok', isPostgres ? 'ACCOUNT_CLOSED' : 'ok'])
    expect(await app.db.play.count({ where: { userId: telegram.id } })).toBe(0)
    expect(await web.api.wallet.summary.query()).toMatchObject({
      freeQuizzesLeft: isPostgres ? 10 : 9,
    })
  })

  test('a contest attempt that starts in the middle is not left with the closed account', async () => {
    const { app, contestId } = await openContest()
    app.clock.set('2027-03-05T22:00:00Z')
    const web = await createPlayer(app)
    const telegram = await createTelegramPlayer(app, { balance: 1000 })
    await telegram.api.contest.enter.mutate({ contestId })
    app.clock.set(SATURDAY.start)
    const token = await linkTokenOf(app, web)
    // The merge stops here, after moving the plays and before moving the entries.
    const outcomes = await queueUp(app, 'LOCK TABLE ranking_scores', [
      () => telegram.api.link.confirm.mutate({ token, securityCode: SECURITY_CODE }),
      () => telegram.api.contest.start.mutate({ contestId }),
    ])

    expect(outcomes).toEqual(['ok', isPostgres ? 'ACCOUNT_CLOSED' : 'ok'])
    await finishPlay(web.api, await web.api.contest.start.mutate({ contestId }), 5, 'contest')
    expect(await app.db.play.findMany()).toMatchObject([{ userId: web.id, score: 5 }])
  })

  test.each(['before', 'after'])(
    'a deposit approved just %s credits the one wallet once',
    async (moment) => {
      const { app, admin, web, telegram, merge } = await twoAccounts({}, { balance: 500 })
      const deposit = await declareDeposit(telegram)
      const approve = () => admin.api.admin.deposits.approve.mutate({ ...deposit, amount: 2000 })

      expect(
        await queueUp(
          app,
          holdPlayer(telegram),
          moment === 'before' ? [approve, merge] : [merge, approve],
        ),
      ).toEqual(['ok', 'ok'])
      expect([await web.balance(), await telegram.balance()]).toEqual([2500, 0])
    },
  )

  test('another into the same web account lets one through', async () => {
    const { app, web, merge } = await twoAccounts({}, { balance: 500 })
    const rival = await createTelegramPlayer(app, { telegramId: '43', balance: 70 })
    const token = await linkTokenOf(app, web)
    const calls = [merge, () => rival.api.link.confirm.mutate({ token })]

    expect(await queueUp(app, HOLD_OUTBOX, calls)).toEqual(['ok', 'ALREADY_LINKED'])
    expect([await web.balance(), await rival.balance()]).toEqual([500, 70])
  })

  test('another of the same Telegram account moves its money once', async () => {
    const { app, web, telegram, merge } = await twoAccounts({}, { balance: 500 })
    const rival = await createPlayer(app)
    const outcomes = await queueUp(app, HOLD_OUTBOX, [
      merge,
      () => linkWeb(telegram, rival, { securityCode: SECURITY_CODE }),
    ])

    expect(outcomes).toEqual(['ok', isPostgres ? 'ACCOUNT_CLOSED' : 'ALREADY_LINKED'])
    expect([await web.balance(), await rival.balance()]).toEqual([500, 0])
  })

  test('the deletion of the web account leaves the money where it was', async () => {
    const { app, web, telegram, merge } = await twoAccounts({}, { balance: 500 })
    const leave = () => web.api.privacy.deleteAccount.mutate({ password: PASSWORD })

    expect(await queueUp(app, holdPlayer(web), [leave, merge])).toEqual([
      'ok',
      isPostgres ? 'ACCOUNT_CLOSED' : 'LINK_INVALID',
    ])
    expect(await telegram.balance()).toBe(500)
  })
})

import { DAY } from '@champion/shared/time'
import { describe, expect, test } from 'vitest'
import { openSession } from '../../people/auth/session.ts'
import { openContest, playContest, SATURDAY } from '../../testing/contests.ts'
import { addQuestions, createPlayer, playQuiz, startPlay } from '../../testing/factories.ts'
import { changeSettings, movesOf, openQuiz, PAYING, startPaidPlay } from '../../testing/plays.ts'
import { codeOf } from '../../testing/test-app.ts'

/** A player with trials and money, who could stake it on a play or on the contest. */
async function openBoth(columns: Parameters<typeof createPlayer>[1] = {}, env = {}) {
  const { app, contestId } = await openContest({ env })
  await addQuestions(app, 15)
  const player = await createPlayer(app, { balance: 5000, ...columns })
  const { api } = player
  const enter = () => api.contest.enter.mutate({ contestId })
  async function expectStakesRefused(appCode: string) {
    const before = await player.balance()
    expect((await api.contest.board.query()).upcoming[0]?.refusal).toMatchObject({ appCode })
    expect([await codeOf(startPaidPlay(api)), await codeOf(enter())]).toEqual([appCode, appCode])
    expect(await player.balance()).toBe(before)
  }
  return { app, contestId, player, api, enter, expectStakesRefused }
}

describe('who may stake money', () => {
  test('a birth date is asked once, before the first stake and not before a trial', async () => {
    const { api, player, expectStakesRefused } = await openBoth({ birthDate: null })
    await playQuiz(api, 0)
    await expectStakesRefused('BIRTH_DATE_REQUIRED')
    await api.account.declareBirthDate.mutate({ birthDate: '2001-02-03' })
    await startPaidPlay(api)

    expect(await player.balance()).toBe(4800)
    expect(await codeOf(api.account.declareBirthDate.mutate({ birthDate: '1999-02-03' }))).toBe(
      'BIRTH_DATE_ALREADY_SET',
    )
  })

  test('a minor wins trials, and can stake from their eighteenth birthday', async () => {
    const { app, api, enter, expectStakesRefused } = await openBoth({ birthDate: '2009-03-02' })
    await playQuiz(api)
    await expectStakesRefused('UNDER_AGE')
    app.clock.set('2027-03-01T23:00:00Z')
    await enter()
    expect(await movesOf(api)).toEqual(['fee 0', 'reward 5000', 'contest_fee -1000'])
  })

  test('the minimum age follows its setting', async () => {
    const { app, expectStakesRefused } = await openBoth()
    await changeSettings(app, { minimumAge: 30 })
    await expectStakesRefused('UNDER_AGE')
  })

  test.each([
    ['a suspended player', { suspendedAt: new Date(0) }, 'ACCOUNT_SUSPENDED'],
    ['an admin', { isAdmin: true }, 'ADMIN_CANNOT_PLAY'],
    ['an admin of the Telegram chat', { telegramId: '42' }, 'ADMIN_CANNOT_PLAY'],
  ])('%s cannot play at all, and keeps their balance', async (_who, columns, appCode) => {
    const { api, expectStakesRefused } = await openBoth(columns, { ADMIN_TELEGRAM_IDS: '42' })
    await expectStakesRefused(appCode)
    expect(await codeOf(startPlay(api))).toBe(appCode)
    expect(await api.wallet.summary.query()).toEqual({ balance: 5000, freeQuizzesLeft: 10 })
  })
})

describe('a player’s own limits', () => {
  test('the spending limit counts plays and contest entries, day by day', async () => {
    const { app, api, player, enter } = await openBoth({ freeQuizzesLeft: 0 })
    await api.limits.setSpendingLimit.mutate({ limit: 1200 })
    await enter()
    await playQuiz(api, 5)
    expect(await codeOf(startPlay(api))).toBe('SPENDING_LIMIT_REACHED')

    app.clock.set('2027-03-01T23:00:00Z')
    await startPlay(api)
    expect(await player.balance()).toBe(8600)
  })

  test.each([5000, null])(
    'lowering it is immediate, and changing it to %s takes 24 hours',
    async (limit) => {
      const { app, api, enter, expectStakesRefused } = await openBoth({ via: 'telegram' })
      await api.limits.setSpendingLimit.mutate({ limit: 100 })
      await api.limits.setSpendingLimit.mutate({ limit })
      app.clock.advance(DAY - 1)
      await expectStakesRefused('SPENDING_LIMIT_REACHED')
      app.clock.advance(1)
      await enter()
      expect(await api.limits.get.query()).toMatchObject({ spendingLimit: limit, spentToday: 1000 })
    },
  )

  test('lowering it cancels a raise that is waiting', async () => {
    const { app, api, expectStakesRefused } = await openBoth()
    for (const limit of [150, 5000, 100]) await api.limits.setSpendingLimit.mutate({ limit })
    app.clock.advance(2 * DAY)
    await expectStakesRefused('SPENDING_LIMIT_REACHED')
  })

  test('self-exclusion cannot be shortened, leaves trials, and ends by itself', async () => {
    const { app, api, player, enter, expectStakesRefused } = await openBoth()
    await api.limits.excludeSelf.mutate({ days: 3 })
    await api.limits.excludeSelf.mutate({ days: 1 })
    app.clock.advance(3 * DAY - 1)
    await expectStakesRefused('SELF_EXCLUDED')
    await playQuiz(api, 0)
    app.clock.advance(1)
    await enter()
    expect(await player.balance()).toBe(4000)
  })

  test('a player sees their net spending and the real share of plays won', async () => {
    const { app, api } = await openQuiz(PAYING)
    for (const score of [5, 2, 3]) await playQuiz(api, score)
    await playQuiz((await createPlayer(app)).api, 4)
    expect(await api.limits.get.query()).toMatchObject({
      staked: 600,
      won: 5000,
      netSpending: -4400,
      mine: { plays: 3, wins: 1 },
      everyone: { plays: 4, wins: 1 },
    })
  })
})

test('with Stars checkout, Telegram offers trials and a contest already entered, but no stake', async () => {
  const { app, api, player, contestId, expectStakesRefused } = await openBoth(
    { via: 'telegram' },
    { TELEGRAM_CHECKOUT: 'stars' },
  )
  await expectStakesRefused('WALLET_UNAVAILABLE_IN_TELEGRAM')
  await playQuiz(api)
  const website = app.client(await openSession(app.deps, player.id, 'web'))
  await website.contest.enter.mutate({ contestId })
  await startPaidPlay(website)
  expect(await movesOf(api)).toEqual(['fee 0', 'reward 5000', 'contest_fee -1000', 'fee -200'])

  app.clock.set(SATURDAY.start)
  const inTelegram = app.client(await openSession(app.deps, player.id, 'telegram'))
  await playContest({ ...player, api: inTelegram }, contestId)
  expect((await inTelegram.contest.board.query()).upcoming[0]?.entry?.attempt).toBe('played')
})

import { describe, expect, test } from 'vitest'
import {
  balancesOf,
  closeContest,
  createEntrant,
  nextContest,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { isPostgres } from '../../testing/database.ts'
import { openDesk } from '../../testing/desk.ts'
import { addQuestions, createAdmin, createPlayer } from '../../testing/factories.ts'
import { changeSettings } from '../../testing/plays.ts'
import { queueUp } from '../../testing/queue-up.ts'
import { codeOf, type TestApp } from '../../testing/test-app.ts'

async function openPot(contestPotMinimum = 0) {
  const { app, contestId } = await openContest()
  await changeSettings(app, { contestPotPercent: 75, contestPotMinimum })
  return { app, contestId }
}

/** Null is an entrant who does not play. */
async function playOut(app: TestApp, contestId: string, scores: (number | null)[]) {
  const players = []
  for (const _ of scores) players.push(await createEntrant(app, contestId))
  app.clock.set(SATURDAY.start)
  const playIds = []
  for (const [index, score] of scores.entries())
    playIds.push(score === null ? '' : await playContest(players[index]!, contestId, score))
  await closeContest(app)
  return { players, playIds }
}

describe('a pot', () => {
  test.each([
    [
      'goes to the best scores, rounded down, without refunded fees',
      0,
      [4, 4, 4, 4, 4, 4, 4, 2, null],
      [857, 857, 857, 857, 857, 857, 857, 0, 1000],
    ],
    ['is topped up to its minimum', 5000, [1, 0], [5000, 0]],
    ['needs one right answer', 5000, [0, 0], [0, 0]],
  ])('%s', async (_, minimum, scores, balances) => {
    const { app, contestId } = await openPot(minimum)

    const { players } = await playOut(app, contestId, scores)
    await app.runJobs('contests')

    expect(await balancesOf(players)).toEqual(balances)
  })

  test('shows its rule and its estimate, and can cost nothing without a minimum', async () => {
    const { app, contestId } = await openPot()
    await createEntrant(app, contestId)
    await createEntrant(app, contestId)

    expect(await nextContest(app)).toMatchObject({ pot: { percent: 75, minimum: 0 }, prize: 1500 })
    expect((await (await createAdmin(app)).api.admin.prizes.worstDay.query()).contests).toBe(0)
  })

  test('refuses whoever was shown another rule, and keeps its own once someone has entered', async () => {
    const { app, contestId } = await openPot()
    const { api } = await createPlayer(app, { balance: 1000 })
    for (const shown of [{ expectedPrize: 10_000 }, { expectedPot: { percent: 80, minimum: 0 } }])
      expect(await codeOf(api.contest.enter.mutate({ contestId, ...shown }))).toBe(
        'CONTEST_RULE_CHANGED',
      )
    await api.contest.enter.mutate({ contestId, expectedPot: { percent: 75, minimum: 0 } })

    await changeSettings(app, { contestPotPercent: null })

    expect((await nextContest(app)).pot).toEqual({ percent: 75, minimum: 0 })
  })

  test('does not replace a prize that entrants were promised, even as they enter', async () => {
    const { app, contestId } = await openContest()
    const [player, admin] = [await createPlayer(app, { balance: 1000 }), await createAdmin(app)]

    await queueUp(app, `SELECT FROM contests WHERE id = '${contestId}' FOR NO KEY UPDATE`, [
      () => player.api.contest.enter.mutate({ contestId }),
      () =>
        admin.api.admin.settings.update
          .mutate({ contestPotPercent: 50 })
          .then(() => app.runJobs('contests')),
    ])

    const { pot, seatsLeft } = await nextContest(app)
    expect([pot?.percent, seatsLeft]).toBeOneOf([
      [undefined, 49],
      [50, 50],
    ])
  })

  test.runIf(isPostgres)(
    'refuses an entry that was promised the prize just before the pot came',
    async () => {
      const { app, contestId } = await openContest()
      const [early, late] = [
        await createPlayer(app, { balance: 1000 }),
        await createPlayer(app, { balance: 1000 }),
      ]
      const { settings } = (await createAdmin(app)).api.admin

      const outcomes = await queueUp(app, 'LOCK ledger_entries IN EXCLUSIVE MODE', [
        () => early.api.contest.enter.mutate({ contestId }),
        async () => {
          await settings.update.mutate({ contestPotPercent: 50 })
          await app.runJobs('contests')
          await late.api.contest.enter.mutate({ contestId })
        },
      ])

      expect([outcomes, await early.balance()]).toEqual([['CONTEST_RULE_CHANGED', 'ok'], 1000])
    },
  )

  test('pays a winner made by a report one share, from the house', async () => {
    const { app, contestId } = await openPot()
    const { players, playIds } = await playOut(app, contestId, [3, 3, 2, 1])
    const { reports } = (await createAdmin(app)).api.admin
    for (const index of [2, 3])
      await players[index]!.api.reports.send.mutate({
        playId: playIds[index]!,
        position: 5,
        comment: 'Ambigu',
      })

    for (const { id } of await reports.list.query())
      await reports.settle.mutate({ id, decision: 'acceptChoice' })

    expect(await balancesOf(players)).toEqual([1500, 1500, 1500, 1000])
    expect((await players[2]!.api.contest.board.query()).lastResult).toMatchObject({
      outcome: 'won',
      prize: 1500,
    })
  })

  test('can be given to a special contest, in place of a prize', async () => {
    const { app, desk } = await openDesk()
    await addQuestions(app, 50, { pool: 'contest' })
    const times = { startsAt: '2027-03-01T15:00:00Z', endsAt: '2027-03-01T16:00:00Z' }
    for (const terms of [
      { potPercent: 50, prize: 100 },
      { potPercent: 50, fee: 0 },
      { potPercent: 101 },
      { potMinimum: 10 },
    ])
      expect(await codeOf(desk.contests.create.mutate({ ...times, ...terms }))).toBe(
        'INVALID_INPUT',
      )

    const { id } = await desk.contests.create.mutate({ ...times, potPercent: 50, potMinimum: 3000 })

    expect((await desk.contests.list.query())[0]).toMatchObject({
      id,
      potPercent: 50,
      worstCost: 2000,
    })
  })
})

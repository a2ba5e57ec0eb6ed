import { addMs, DAY, HOUR } from '@champion/shared/time'
import { expect, test } from 'vitest'
import {
  createGuest,
  type Guest,
  inboxOf,
  newBrowser,
  openPractice,
  practise,
} from '../../testing/free-side.ts'
import { warmPool } from '../../testing/plays.ts'
import { queueUp } from '../../testing/queue-up.ts'
import type { TestApp } from '../../testing/test-app.ts'

const NEXT_MONDAY = '2027-03-07T23:00:00Z'
const leagueOf = ({ api }: Guest) => api.league.mine.query()

/** Guests in the order of their rank, each with `rightAnswers` of their index. */
async function playWeek(
  app: TestApp,
  count: number,
  rightAnswers = (index: number) => count - index,
) {
  const guests = []
  for (let index = 0; index < count; index++) {
    guests.push(await createGuest(app))
    await practise(guests[index]!, rightAnswers(index))
    app.clock.advance(1000)
  }
  return guests
}

test('three players share a league, and still do once one has gone up', async () => {
  const app = await openPractice()
  const guests = await playWeek(app, 3)
  expect((await leagueOf(guests[1]!)).rows).toMatchObject([
    { xp: 30, move: 1 },
    { xp: 20, move: 0, isMe: true },
    { xp: 10, move: 0 },
  ])

  app.clock.set(addMs(new Date(NEXT_MONDAY), -1))
  await app.runJobs('leagues')
  expect(await inboxOf(guests[0]!)).toEqual([])

  app.clock.set(NEXT_MONDAY)
  await app.runJobs('leagues')
  expect(await leagueOf(guests[0]!)).toMatchObject({
    tier: 1,
    rows: [],
    lastWeek: { rank: 1, move: 1 },
  })
  for (const guest of guests) await practise(guest, 1)
  expect((await leagueOf(guests[0]!)).rows).toHaveLength(3)
})

test('a week is closed once, by servers that were down for a month and a player who is quicker', async () => {
  const app = await openPractice()
  const guests = await playWeek(app, 3)
  app.clock.advance(30 * DAY)
  await warmPool(app)

  await Promise.all([practise(guests[0]!, 1), ...[1, 2, 3].map(() => app.runJobs('leagues'))])

  expect(await Promise.all(guests.map(inboxOf))).toEqual([
    ['Vous montez en ligue Cobalt 🏆'],
    ['Vous restez en ligue Cuivre'],
    ['Vous restez en ligue Cuivre'],
  ])
  expect(await leagueOf(guests[0]!)).toMatchObject({ tier: 1, rows: [{ xp: 10 }] })
})

test('a crowd is split into thirties, then by tier; seven go up and five down, the earlier of equals ahead', async () => {
  const app = await openPractice(2)
  const guests = await Promise.all(Array.from({ length: 61 }, () => createGuest(app)))
  for (const guest of guests.slice(0, 59)) await practise(guest, 1)
  await queueUp(
    app,
    'SELECT FROM league_pools FOR UPDATE',
    guests.slice(59).map((guest) => () => practise(guest, 1)),
  )
  const groups = await app.db.leagueMember.groupBy({
    by: 'groupNo',
    _count: true,
    orderBy: { groupNo: 'asc' },
  })
  expect(groups.map(({ _count }) => _count)).toEqual([30, 30, 1])

  await app.db.leagueMember.updateMany({ data: { tier: 2 } })
  app.clock.set(NEXT_MONDAY)
  await app.runJobs('leagues')
  const tiers = await Promise.all(guests.map(async (guest) => (await leagueOf(guest)).tier))
  expect([1, 2, 3].map((tier) => tiers.filter((each) => each === tier).length)).toEqual([
    10, 36, 15,
  ])

  const demoted = guests.filter((_, index) => tiers[index] === 1)
  for (const guest of [...demoted, guests[tiers.indexOf(3)]!]) {
    await practise(guest, 1)
    app.clock.advance(1000)
  }
  expect((await leagueOf(demoted[0]!)).rows.map(({ playerId }) => playerId)).toEqual(
    demoted.map(({ id }) => id),
  )
})

test('the result is in the inbox at midnight, and rings no phone before the morning', async () => {
  const app = await openPractice()
  const [guest] = await playWeek(app, 1)
  await guest!.api.inbox.subscribe.mutate(newBrowser().subscription)
  app.clock.set(NEXT_MONDAY)

  await app.runJobs('leagues', 'push')
  expect([(await inboxOf(guest!)).length, app.pushService.received.length]).toEqual([1, 0])

  app.clock.advance(7 * HOUR)
  await app.runJobs('push')
  expect(app.pushService.received).toHaveLength(1)
})

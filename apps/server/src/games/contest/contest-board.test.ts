import { randomUUID } from 'node:crypto'
import { addMs, HOUR, MINUTE } from '@champion/shared/time'
import { expect, test } from 'vitest'
import {
  closeContest,
  createEntrant,
  openContest,
  playContest,
  SATURDAY,
} from '../../testing/contests.ts'
import { addQuestions, createAdmin } from '../../testing/factories.ts'
import { changeSettings } from '../../testing/plays.ts'
import { CHANNEL, createBotApp, ZOE } from '../../testing/telegram.ts'
import { codeOf, type TestApp } from '../../testing/test-app.ts'
import { runContests } from './run-contests.ts'

function timesIn(app: TestApp, ms: number) {
  const startsAt = addMs(app.clock.now(), ms)
  return { startsAt: startsAt.toISOString(), endsAt: addMs(startsAt, MINUTE).toISOString() }
}

test('each entry shows its own terms after the fee and the prize have changed', async () => {
  const { app, contestId } = await openContest()
  const early = await createEntrant(app, contestId, { nickname: 'Tôt' })
  await changeSettings(app, { contestFee: 500, contestPrize: 3000 })
  app.clock.advance(MINUTE)
  const late = await createEntrant(app, contestId, { nickname: 'Tard' })
  await changeSettings(app, { contestFee: 2000, contestPrize: 50_000 })
  const { upcoming } = await early.api.contest.board.query()
  expect(upcoming[0]!.entry).toMatchObject({ fee: 1000, prize: 10_000 })

  app.clock.set(SATURDAY.start)
  for (const entrant of [early, late]) await playContest(entrant, contestId)
  await closeContest(app)

  expect((await app.visitor.contest.board.query()).past[0]).toMatchObject({
    prize: 10_000,
    winners: { names: ['Tôt', 'Tard'], prizes: [10_000, 3000] },
  })
})

test('a player’s last result stays when other contests end', async () => {
  const { app, contestId } = await openContest({ questions: 75 })
  const player = await createEntrant(app, contestId)
  app.clock.set(SATURDAY.start)
  await playContest(player, contestId, 3)
  await closeContest(app)

  for (let round = 0; round < 6; round++) {
    const { contests } = (await createAdmin(app)).api.admin
    await createEntrant(app, (await contests.create.mutate(timesIn(app, MINUTE))).id)
    app.clock.advance(10 * MINUTE)
    await app.runJobs('contests')
  }

  const { lastResult, past } = await player.api.contest.board.query()
  expect(lastResult).toMatchObject({ name: 'concours du 06/03/2027', score: 3, outcome: 'lost' })
  expect(past[0]!.name).toBe('concours spécial du 06/03/2027')
})

test('a cancelled Saturday contest is named until its time has passed', async () => {
  const { app, contestId } = await openContest()
  await (await createAdmin(app)).api.admin.contests.cancel.mutate({ id: contestId })
  const cancelled = async () => (await app.visitor.contest.board.query()).cancelled

  expect(await cancelled()).toEqual([{ id: contestId, name: 'concours du 06/03/2027' }])
  app.clock.set(SATURDAY.end)
  expect(await cancelled()).toEqual([])
})

test('a Saturday cancelled on the weekend before gives way to the next', async () => {
  const { app } = await openContest({ questions: 75 })
  await closeContest(app)
  const { contests } = (await createAdmin(app)).api.admin
  const starts = async () => (await app.visitor.contest.board.query()).upcoming
  await contests.cancel.mutate({ id: (await starts())[0]!.id })

  expect(await starts()).toMatchObject([{ startsAt: '2027-03-20T15:00:00.000Z' }])
})

test('a contest’s requestId is refused with other terms, however much later', async () => {
  const { app } = await openContest()
  const { contests } = (await createAdmin(app)).api.admin
  const request = { requestId: randomUUID(), ...timesIn(app, HOUR), prize: 2000 }
  const { id } = await contests.create.mutate(request)
  await app.db.request.deleteMany()

  expect(await codeOf(contests.create.mutate({ ...request, prize: 9000 }))).toBe('REQUEST_REUSED')
  expect(await contests.create.mutate(request)).toEqual({ id })
})

test('a settlement that is told to stop ends between two entries, and the next run finishes', async () => {
  const { app, contestId } = await openContest()
  for (let count = 0; count < 3; count++) await createEntrant(app, contestId)
  app.clock.set(SATURDAY.afterClose)
  const stopping = new AbortController()
  const db = app.db.$extends({
    query: { contestEntry: { updateMany: ({ args, query }) => (stopping.abort(), query(args)) } },
  }) as typeof app.db
  const settled = () => app.db.contestEntry.count({ where: { outcome: 'refunded' } })

  await runContests({ ...app.deps, db, signal: stopping.signal })
  expect(await settled()).toBe(1)
  await app.runJobs('contests')
  expect(await settled()).toBe(3)
})

test.each([
  ['wallet', true],
  ['stars', false],
])(
  'with %s checkout, the bot and the channel offer an entry in francs: %s',
  async (checkout, isOffered) => {
    const { app, fake, type } = await createBotApp({ TELEGRAM_CHECKOUT: checkout })
    await addQuestions(app, 25, { pool: 'contest' })
    await app.runJobs('contests')

    const { text } = await type(ZOE, '/concours')

    expect(text).toContain('Concours du samedi')
    expect(text.includes('FC')).toBe(isOffered)
    expect(fake.messagesTo(CHANNEL).some((post) => post.text.includes('FC'))).toBe(isOffered)
  },
)

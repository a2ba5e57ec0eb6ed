import { randomUUID } from 'node:crypto'
import { addMs, HOUR } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { addQuestions, createAdmin, createPlayer } from '../../testing/factories.ts'
import { codeOf, createTestApp } from '../../testing/test-app.ts'

test('a prize lowered since it was shown starts no play and takes no seat', async () => {
  const app = await createTestApp()
  await addQuestions(app, 5)
  await addQuestions(app, 25, { pool: 'contest' })
  const player = await createPlayer(app, { balance: 2000, freeQuizzesLeft: 0 })
  const contestId = (await player.api.contest.board.query()).upcoming[0]!.id
  await (
    await createAdmin(app)
  ).api.admin.settings.update.mutate({ quizReward: 1000, contestPrize: 3000 })

  expect(
    await codeOf(player.api.quiz.start.mutate({ requestId: randomUUID(), expectedReward: 5000 })),
  ).toBe('PRIZE_LOWERED')
  expect(await codeOf(player.api.contest.enter.mutate({ contestId, expectedPrize: 10_000 }))).toBe(
    'PRIZE_LOWERED',
  )
  expect(await player.balance()).toBe(2000)
})

test('declaring a deposit again with its purchase unticked withdraws the purchase', async () => {
  const app = await createTestApp()
  await addQuestions(app, 25, { pool: 'contest' })
  const player = await createPlayer(app)
  const contestId = (await player.api.contest.board.query()).upcoming[0]!.id
  const declaration = { phone: '0812345678', transactionId: 'AB12CD34' }
  const { id } = await player.api.wallet.declareDeposit.mutate({
    ...declaration,
    wish: { kind: 'contest', id: contestId, price: 1000 },
  })
  await player.api.wallet.declareDeposit.mutate({ ...declaration, wish: null })

  await (await createAdmin(app)).api.admin.deposits.approve.mutate({ id, amount: 1000 })

  expect(await player.balance()).toBe(1000)
})

test('a special contest scheduled twice by one request exists once', async () => {
  const app = await createTestApp()
  const { contests } = (await createAdmin(app)).api.admin
  const inHours = (hours: number) => addMs(app.clock.now(), hours * HOUR).toISOString()
  const request = { requestId: randomUUID(), startsAt: inHours(1), endsAt: inHours(2) }

  const [first, second] = await Promise.all([
    contests.create.mutate(request),
    contests.create.mutate(request),
  ])

  expect(second).toEqual(first)
  expect(await app.db.contest.count({ where: { week: null } })).toBe(1)
})

test('an entry waiting for a deposit is not bought once its prize is lowered', async () => {
  const app = await createTestApp()
  await addQuestions(app, 25, { pool: 'contest' })
  const player = await createPlayer(app)
  const { admin } = (await createAdmin(app)).api
  const wish = {
    kind: 'contest' as const,
    id: (await player.api.contest.board.query()).upcoming[0]!.id,
    price: 1000,
    prize: 10_000,
  }
  const { id } = await player.api.wallet.declareDeposit.mutate({
    phone: '0812345678',
    transactionId: 'AB12CD34',
    wish,
  })
  await admin.settings.update.mutate({ contestPrize: 3000 })
  await app.runJobs('contests')

  await admin.deposits.approve.mutate({ id, amount: 1000 })

  expect(await player.balance()).toBe(1000)
  expect((await player.api.wallet.deposits.query())[0]!.wishOutcome).toContain(
    'Le gain est maintenant',
  )
})

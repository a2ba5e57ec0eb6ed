import { expect, test } from 'vitest'
import { installStarterBank } from '../bank/questions/starter-bank.ts'
import { DEMO, seedDemoAccounts } from '../desk/demo/demo-accounts.ts'
import { logIn } from '../testing/accounts.ts'
import { createPlayer } from '../testing/factories.ts'
import { createBotApp } from '../testing/telegram.ts'
import { createTestApp } from '../testing/test-app.ts'
import { seedDemoActivity } from './demo-activity.ts'

test.each(['2027-03-01T09:00:00Z', '2027-03-08T14:10:00Z'])(
  'a new demo has a week of activity, once, of which Telegram hears nothing: %s',
  async (now) => {
    const { app } = await createBotApp()
    app.clock.set(new Date(now))
    await installStarterBank(app.deps)
    const password = await seedDemoAccounts(app.deps)
    await seedDemoActivity(app.deps)
    await seedDemoActivity(app.deps)

    expect([
      await app.db.user.count(),
      await app.db.session.count(),
      await app.db.outboxMessage.count(),
    ]).toEqual([10, 0, 0])
    const { admin } = app.client((await logIn(app, DEMO.admin, password)).token)
    expect(await admin.dashboard.workload.query()).toMatchObject({
      deposits: 1,
      withdrawals: 1,
      messages: 1,
      reports: 1,
    })
    expect((await app.visitor.contest.board.query()).past).toMatchObject([
      { entrants: 8, winners: { count: 1 } },
    ])
    const player = app.client((await logIn(app, DEMO.player, DEMO.password)).token)
    expect(await player.wallet.summary.query()).toEqual({ balance: 0, freeQuizzesLeft: 10 })
    expect(JSON.stringify(await player.classes.mine.query())).toContain('3e des humanités')
  },
)

test.each([{ STARTER_QUESTIONS: 'false' }, { DEMO_ACTIVITY: 'false' }])(
  'there is none with %o',
  async (env) => {
    const app = await createTestApp(env)
    await seedDemoAccounts(app.deps)
    await seedDemoActivity(app.deps)
    expect(await app.db.user.count()).toBe(2)
  },
)

test('a demo that someone has used gets none', async () => {
  const app = await createTestApp()
  await seedDemoAccounts(app.deps)
  await createPlayer(app)
  await seedDemoActivity(app.deps)
  expect(await app.db.user.count()).toBe(3)
})

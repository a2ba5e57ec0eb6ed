import { DAY } from '@champion/shared/time'
import { expect, test } from 'vitest'
import { once } from './platform/once.ts'
import { enqueue } from './platform/outbox/message.ts'
import { registration } from './testing/accounts.ts'
import { addQuestions, createPlayer, playQuiz } from './testing/factories.ts'
import { createTestApp } from './testing/test-app.ts'

test('the clean-up removes each kind of row when its time is up, and not before', async () => {
  const app = await createTestApp()
  const { db } = app
  await addQuestions(app, 5)
  await playQuiz((await createPlayer(app)).api)
  await app.visitor.auth.register.mutate(registration())
  await app.runJobs('mail')
  await enqueue(app.deps, { payload: { kind: 'text', chatId: '42', html: 'En attente' } })
  await db.onceKey.deleteMany()
  for (const key of ['update:1', 'demo-catalogue']) await once(app.deps, key, async () => {})
  const start = app.clock.now().getTime()

  async function leftAfter(days: number) {
    app.clock.set(new Date(start + days * DAY))
    await app.runJobs('clean-up')
    return {
      limits: await db.rateLimit.count(),
      messages: await db.outboxMessage.count(),
      tokens: await db.linkToken.count(),
      signups: await db.signup.count(),
      keys: await db.onceKey.count(),
      sessions: await db.session.count(),
      views: await db.questionView.count(),
    }
  }

  expect(await leftAfter(0)).toEqual({
    limits: 2,
    messages: 2,
    tokens: 1,
    signups: 1,
    keys: 2,
    sessions: 1,
    views: 5,
  })
  expect(await leftAfter(1.5)).toMatchObject({ limits: 0, messages: 1, tokens: 1 })
  expect(await leftAfter(6)).toMatchObject({ tokens: 0, signups: 1, keys: 2 })
  expect(await leftAfter(29)).toMatchObject({ signups: 0, keys: 1, sessions: 1 })
  expect(await leftAfter(89)).toMatchObject({ sessions: 0, views: 5 })
  expect(await leftAfter(91)).toMatchObject({ views: 0, messages: 1, keys: 1 })
})

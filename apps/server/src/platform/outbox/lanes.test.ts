import { addMs, HOUR, MINUTE, SECOND } from '@champion/shared/time'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { JOBS } from '../../jobs.ts'
import { isPostgres } from '../../testing/database.ts'
import { createAdmin } from '../../testing/factories.ts'
import { analyzeOnly, rowsRead } from '../../testing/query-cost.ts'
import { createTestApp, type TestApp } from '../../testing/test-app.ts'
import { inTransaction } from '../deps.ts'
import { enqueue } from './message.ts'

const PATIENT = { timeout: 50_000 }
const addresses = (count: number, name: string) =>
  Array.from({ length: count }, (_, index) => `${name}${index}@example.test`)

function queue({ deps }: TestApp, recipients: string[], subject = 'Lien') {
  const mails = recipients.map((to) => ({ kind: 'mail' as const, to, subject, text: 'a' }))
  return enqueue(deps, ...mails.map((payload) => ({ payload })))
}

/** Mails to `stuck…` hang until `end` is called. */
function hang(app: TestApp) {
  const started: string[] = []
  let end!: () => void
  const ended = new Promise<void>((resolve) => (end = resolve))
  onTestFinished(end)
  app.deps.mailer = {
    async send({ to }) {
      started.push(to)
      if (to.startsWith('stuck')) await ended
    },
  }
  return { started, end }
}

test.each([30, 300])('mails others while the server hangs on %i recipients', async (count) => {
  const app = await createTestApp()
  const { started, end } = hang(app)
  await queue(app, [...addresses(count, 'stuck'), 'avant@example.test'])
  const sending = app.runJobs('mail')
  await vi.waitUntil(() => started.includes('avant@example.test'), PATIENT)
  await queue(app, ['apres@example.test'])
  await vi.waitUntil(() => started.includes('apres@example.test'), PATIENT)
  end()
  await sending
  expect(started).toHaveLength(count + 2)
})

test('sends a new mail before old retries', async () => {
  const app = await createTestApp()
  const { started } = hang(app)
  await queue(app, addresses(30, 'ancien'))
  await app.db.outboxMessage.updateMany({ data: { attempts: 3 } })
  app.clock.advance(MINUTE)
  await queue(app, ['nouveau@example.test'])
  await app.runJobs('mail')
  expect(started.slice(0, 10)).toContain('nouveau@example.test')
})

test('keeps a slow send from other servers, and from the desk, for longer than a lease', async () => {
  const app = await createTestApp()
  const { outbox } = (await createAdmin(app)).api.admin
  const { started, end } = hang(app)
  await queue(app, ['stuck@example.test'])
  await app.db.outboxMessage.updateMany({ data: { hasFailed: true } })
  const sending = app.runJobs('mail')
  await vi.waitUntil(() => started.length, PATIENT)
  await outbox.resolve.mutate({ id: (await outbox.failed.query())[0]!.id, resend: true })
  const isHeld = () =>
    app.db.outboxMessage.count({
      where: { availableAt: { gt: addMs(app.clock.now(), 40 * SECOND) } },
    })
  for (let step = 0; step < 4; step++) {
    await vi.waitUntil(isHeld, 20_000)
    app.clock.advance(30 * SECOND)
    await app.runJobs('mail')
  }
  end()
  await sending
  expect(started).toHaveLength(1)
})

describe('behind a mail that is to be tried again', () => {
  async function blocked() {
    const app = await createTestApp()
    vi.spyOn(app.deps.mailer, 'send').mockRejectedValueOnce(new Error('Busy'))
    await queue(app, ['zoe@example.test'], 'Premier')
    await app.runJobs('mail')
    const { id } = await app.db.outboxMessage.findFirstOrThrow()
    await queue(app, ['zoe@example.test'], 'Second')
    const subjects = async () => (await app.mailsTo('zoe@example.test')).map((mail) => mail.subject)
    return { app, id, subjects }
  }

  test('the next waits its turn', async () => {
    const { app, subjects } = await blocked()
    expect(await subjects()).toEqual([])
    app.clock.advance(MINUTE)
    expect(await subjects()).toEqual(['Premier', 'Second'])
  })

  test('the next leaves when that one is erased', async () => {
    const { app, id, subjects } = await blocked()
    expect(await subjects()).toEqual([])
    await app.db.outboxMessage.delete({ where: { id } })
    expect(await subjects()).toEqual(['Second'])
  })

  // It needs a second connection.
  test.runIf(isPostgres)('the next is not stranded by a claim made as that one ends', async () => {
    const { app, id, subjects } = await blocked()
    await app.db.outboxMessage.deleteMany({ where: { id: { not: id } } })
    await inTransaction(app.deps, async ({ db }) => {
      await db.outboxMessage.update({ where: { id }, data: { doneAt: app.clock.now() } })
      await queue(app, ['zoe@example.test'], 'Second')
      await app.runJobs('mail')
    })
    expect(await subjects()).toEqual(['Second'])
  })
})

describe.runIf(isPostgres)('with 100,000 messages waiting', () => {
  function startFromQuietDay(app: TestApp) {
    return analyzeOnly(app, 'outbox', () =>
      app.pool.query(
        `INSERT INTO outbox (lane, payload, "availableAt", "createdAt", "doneAt")
         SELECT 'mail:' || n, '{"kind":"mail"}', $1, $1, $1 FROM generate_series(1, 30) n`,
        [app.clock.now()],
      ),
    )
  }

  function rowsReadToSend(app: TestApp, count: number) {
    const stopping = new AbortController()
    let sent = 0
    const send = async () => {
      if (++sent === count) stopping.abort()
    }
    const job = JOBS.find(({ name }) => name === 'mail')!
    return rowsRead(app, 'outbox', async (deps) => {
      await job.run({ ...deps, mailer: { send }, signal: stopping.signal })
      expect(sent).toBeGreaterThanOrEqual(count)
    })
  }

  test.each([
    ['all due', `'mail:' || n`, 0, 0],
    ['all waiting to be tried again', `'mail:' || n`, 3, HOUR],
    ['all for Telegram', `'chat:' || n`, 0, 0],
    ['all behind one', `'mail:one'`, 0, 0],
  ])('%s, ten mails cost few rows', async (name, lane, attempts, delayMs) => {
    const app = await createTestApp()
    await startFromQuietDay(app)
    await app.pool.query(
      `INSERT INTO outbox (lane, payload, attempts, "availableAt", "createdAt")
       SELECT ${lane}, '{"kind":"mail","to":"a@example.test"}', $1, $2, $2 FROM generate_series(1, 100000) n`,
      [attempts, addMs(app.clock.now(), delayMs)],
    )
    if (name === 'all behind one') {
      await app.pool.query(`UPDATE outbox SET "availableAt" = "availableAt" + interval '1 hour'
        WHERE id = (SELECT min(id) FROM outbox WHERE "doneAt" IS NULL)`)
      // Each is read once, as it would have been on arriving.
      await app.runJobs('mail')
      await app.pool.query('VACUUM outbox')
    }
    for (const statistics of ['outdated', 'fresh']) {
      await queue(app, addresses(10, statistics))
      expect(await rowsReadToSend(app, 10)).toBeLessThan(1000)
      await app.pool.query('ANALYZE outbox')
    }
  })
})

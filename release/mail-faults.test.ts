import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { startFakeSmtp } from '../apps/server/src/testing/fake-smtp.ts'
import { clientOf } from './testing/client.ts'
import { query, startPostgres } from './testing/postgres.ts'
import { CHAMPION_QUIZ, eventually, startServer, temporaryDirectory } from './testing/processes.ts'
import { PHONE, SECURITY_CODE } from './testing/production.ts'

/** What Docker gives a container by default before it kills it. */
const STOP_GRACE_MS = 10_000
/** Longer than a lease. */
const SLOW_ACKNOWLEDGEMENT_MS = 50_000

async function startWithMail(serverCount: number) {
  const smtp = await startFakeSmtp()
  onTestFinished(smtp.close)
  const databaseUrl = await (await startPostgres()).createDatabase('champion')
  const env = {
    MODE: 'production',
    PUBLIC_URL: 'https://quiz.example.test',
    DATABASE_URL: databaseUrl,
    SMTP_URL: smtp.url,
    STARTER_QUESTIONS: 'false',
  }
  const place = { cwd: temporaryDirectory(), env }
  const servers = await Promise.all(
    Array.from({ length: serverCount }, () => startServer([...CHAMPION_QUIZ, 'start'], place)),
  )
  const server = servers[0]!
  const signUp = (email: string) =>
    clientOf(server.url).auth.register.mutate({
      firstName: 'Grâce',
      lastName: 'Mbuyi',
      phone: PHONE,
      email,
      password: 'mot-de-passe-solide',
      securityCode: SECURITY_CODE,
    })
  return {
    smtp,
    server,
    signUp,
    copiesTo: (email: string) => smtp.received.filter(({ to }) => to.includes(email)).length,
    waiting: () => query(databaseUrl, 'SELECT attempts FROM outbox WHERE "doneAt" IS NULL'),
  }
}

test('mail leaves, and SIGTERM ends the server, while SMTP hangs on 30 recipients', async () => {
  const { smtp, server, signUp, copiesTo, waiting } = await startWithMail(1)
  const stuck = Array.from({ length: 30 }, (_, index) => `bloque${index}@example.test`)
  // Half hang on the recipient, and half once the server has their text.
  const releases = stuck.map((email, index) => smtp.hold(index % 2 ? 'to' : 'data', email))
  for (const email of stuck) await signUp(email)
  await eventually(() => expect(new Set(smtp.hanging).size).toBe(30), 1)

  await signUp('zoe@example.test')
  await eventually(async () => {
    expect(copiesTo('zoe@example.test')).toBe(1)
    expect(await waiting()).toHaveLength(30)
  }, 1)

  const killed = sleep(STOP_GRACE_MS, 'still running', { ref: false })
  expect(await Promise.race([server.stop('SIGTERM'), killed])).toBe(0)

  for (const release of releases) release()
  await server.start()
  await eventually(async () => expect(await waiting()).toEqual([]))
  expect(stuck.filter((email) => copiesTo(email) === 0)).toEqual([])
  expect(server.output).not.toContain('"level":"error"')
})

test('two servers send one copy of a mail that is acknowledged after 50 s', async () => {
  const { smtp, signUp, copiesTo, waiting } = await startWithMail(2)
  const acknowledge = smtp.hold('data', 'zoe@example.test')
  await signUp('zoe@example.test')
  await eventually(() => expect(copiesTo('zoe@example.test')).toBe(1))
  await sleep(SLOW_ACKNOWLEDGEMENT_MS)
  acknowledge()

  await eventually(async () => expect(await waiting()).toEqual([]))
  expect(copiesTo('zoe@example.test')).toBe(1)
})

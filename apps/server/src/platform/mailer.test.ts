import { MINUTE } from '@champion/shared/time'
import { expect, onTestFinished, test, vi } from 'vitest'
import { EMAIL, logIn, registration } from '../testing/accounts.ts'
import { createAdmin } from '../testing/factories.ts'
import { startFakeSmtp } from '../testing/fake-smtp.ts'
import { createTestApp, PRODUCTION } from '../testing/test-app.ts'
import { createMailer } from './mailer.ts'
import { enqueue } from './outbox/message.ts'
import { mailMessage } from './outbox/notice.ts'

function decodeQuotedPrintable(message: string) {
  const escaped = message.replaceAll('=\r\n', '').replaceAll('%', '%25')
  const body = escaped.slice(escaped.indexOf('\r\n\r\n'))
  return decodeURIComponent(body.replace(/=([\dA-F]{2})/g, '%$1'))
}

async function withSmtp(handOverMs?: number) {
  const smtp = await startFakeSmtp()
  onTestFinished(smtp.close)
  const app = await createTestApp({ ...PRODUCTION, SMTP_URL: smtp.url })
  app.deps.mailer = createMailer(app.deps.config, handOverMs)
  const queue = (to = EMAIL) => enqueue(app.deps, mailMessage({ to, subject: 'Lien', text: 'a' }))
  return { smtp, app, queue }
}

test('a confirmation link arrives by SMTP, after a retry if the mail server is busy', async () => {
  const { smtp, app } = await withSmtp()

  smtp.refusals.to = '451 Try later'
  await app.visitor.auth.register.mutate(registration())
  await app.runJobs('mail')
  expect(smtp.received).toEqual([])
  delete smtp.refusals.to
  app.clock.advance(MINUTE)
  await app.runJobs('mail')

  expect(smtp.received).toMatchObject([{ to: [EMAIL] }])
  const { message } = smtp.received[0]!
  expect(message).toContain('From: Champion Quiz <no-reply@quiz.example.test>')
  const body = decodeQuotedPrintable(message)
  expect(body).toContain('Il ne reste qu’à confirmer votre adresse.')
  const token = /https:\/\/quiz\.example\.test\/confirmer-email\?token=([\w-]+)/.exec(body)![1]!
  await app.visitor.auth.confirmEmail.mutate({ token })
  expect(await logIn(app)).toHaveProperty('token')
})

test('greets the mail server with the public host', async () => {
  const { smtp, app, queue } = await withSmtp()
  await queue()
  await app.runJobs('mail')
  expect(smtp.received).toMatchObject([{ greeting: 'quiz.example.test' }])
})

test.each([
  ['auth', '535 Wrong password', true],
  ['from', '550 Not your address', true],
  ['data', '554 Looks like spam', false],
] as const)('shows at the desk at once a refusal at %s', async (step, reply, isRetrying) => {
  const { smtp, app, queue } = await withSmtp()
  const { outbox, dashboard } = (await createAdmin(app)).api.admin
  smtp.refusals[step] = reply
  await queue()
  await app.runJobs('mail')
  expect(await outbox.failed.query()).toMatchObject([
    { recipient: EMAIL, error: expect.stringContaining(reply), isRetrying },
  ])
  expect((await dashboard.workload.query()).failedMessages).toBe(1)

  delete smtp.refusals[step]
  app.clock.advance(MINUTE)
  await app.runJobs('mail')
  expect(smtp.received).toHaveLength(isRetrying ? 1 : 0)
  expect(await outbox.failed.query()).toHaveLength(isRetrying ? 0 : 1)
})

test('gives up on a silent server before the hand-over, and waits for it after', async () => {
  const { smtp, app, queue } = await withSmtp(5000)
  const acknowledge = smtp.hold('data', EMAIL)
  smtp.hold('to', 'muet@example.test')
  await queue()
  await queue('muet@example.test')
  const sending = app.runJobs('mail')
  const retried = () => app.db.outboxMessage.findMany({ where: { attempts: { gt: 0 } } })
  await vi.waitUntil(async () => (await retried()).length > 0, 30_000)
  acknowledge()
  await sending

  expect(await retried()).toMatchObject([{ lastError: expect.stringContaining('took no mail') }])
  expect(smtp.received).toMatchObject([{ to: [EMAIL] }])
})

test('gives a mail the same Message-ID at each attempt', async () => {
  const { smtp, app, queue } = await withSmtp()
  const acknowledge = smtp.hold('data', EMAIL)
  await queue()
  const sending = app.runJobs('mail')
  await vi.waitUntil(() => smtp.received.length, 30_000)
  acknowledge(Object.assign(new Error('Try later'), { responseCode: 451 }))
  await sending
  app.clock.advance(MINUTE)
  await app.runJobs('mail')

  const [first, second] = smtp.received.map(
    ({ message }) => /^Message-ID:\s+(\S+)/m.exec(message)![1],
  )
  expect(second).toBe(first)
})

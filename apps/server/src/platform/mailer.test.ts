import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { MINUTE } from '@champion/shared/time'
import { SMTPServer } from 'smtp-server'
import { expect, onTestFinished, test } from 'vitest'
import { EMAIL, logIn, registration } from '../testing/accounts.ts'
import { createTestApp, PRODUCTION } from '../testing/test-app.ts'
import { createMailer } from './mailer.ts'

const SMTP_PASSWORD = 'p@ss/word'

function decodeQuotedPrintable(message: string) {
  const escaped = message.replaceAll('=\r\n', '').replaceAll('%', '%25')
  const body = escaped.slice(escaped.indexOf('\r\n\r\n'))
  return decodeURIComponent(body.replace(/=([\dA-F]{2})/g, '%$1'))
}

async function startSmtpServer() {
  const smtp = { isBusy: false, received: [] as { to: string[]; message: string }[] }
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ password }, _session, done) =>
      password === SMTP_PASSWORD ? done(null, { user: 'quiz' }) : done(new Error('Refused')),
    onRcptTo: (_address, _session, done) =>
      done(smtp.isBusy ? Object.assign(new Error('Try later'), { responseCode: 451 }) : null),
    onData(stream, { envelope }, done) {
      void text(stream).then((message) => {
        smtp.received.push({ to: envelope.rcptTo.map(({ address }) => address), message })
        done()
      })
    },
  })
  const socket = server.listen(0, '127.0.0.1')
  await once(socket, 'listening')
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)))
  const { port } = socket.address() as AddressInfo
  return { smtp, SMTP_URL: `smtp://quiz:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${port}` }
}

test('a confirmation link arrives by SMTP, after a retry if the mail server is busy', async () => {
  const { smtp, SMTP_URL } = await startSmtpServer()
  const app = await createTestApp({ ...PRODUCTION, SMTP_URL })
  app.deps.mailer = createMailer(app.deps.config)

  smtp.isBusy = true
  await app.visitor.auth.register.mutate(registration())
  await app.runJobs('mail')
  expect(smtp.received).toEqual([])
  smtp.isBusy = false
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

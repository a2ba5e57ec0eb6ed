import { createTransport } from 'nodemailer'
import type { Config } from './config.ts'

/** Plain text only, so that nothing a user typed can become markup. */
export interface Mail {
  to: string
  subject: string
  text: string
}

export interface Mailer {
  send(mail: Mail): Promise<void>
}

const SMTP_TIMEOUT_MS = 15_000

export function createMailer({ smtpUrl, mailFrom }: Config): Mailer {
  if (!smtpUrl) {
    return {
      send({ to, subject, text }) {
        process.stdout.write(`\n--- Mail to ${to}: ${subject}\n${text}\n---\n`)
        return Promise.resolve()
      },
    }
  }
  const transport = createTransport({
    url: smtpUrl,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  })
  return {
    async send(mail) {
      await transport.sendMail({ from: mailFrom, ...mail })
    },
  }
}

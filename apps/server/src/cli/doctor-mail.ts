import type { Config } from '../platform/config.ts'
import { withoutSecrets } from '../platform/log.ts'
import { trySender } from '../platform/mailer.ts'
import type { Finding } from './doctor-finding.ts'

const CONNECTION_FIX =
  'Check the host, port, user and password in SMTP_URL: smtps://…:465, or smtp://…:587?requireTLS=true.'
/** Many servers judge the sender only once they know the recipient, and no-reply has no mailbox. */
const NO_SUCH_MAILBOX = /\b5\.1\.1\b|user unknown|unknown user|no such (user|mailbox|recipient)/i

/** A demo that mails through this machine, with no password, needs no encryption. */
export function adviceOnTls({ smtpUrl, mode }: Config): string | undefined {
  if (!smtpUrl || !URL.canParse(smtpUrl)) return undefined
  const { protocol, port, hostname, password, searchParams } = new URL(smtpUrl)
  const isOn = (option: string): boolean => searchParams.get(option) === 'true'
  if (protocol === 'smtps:' || port === '465' || isOn('requireTLS') || isOn('secure'))
    return undefined
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)
  if (isLocal && !password && mode === 'demo') return undefined
  return 'add ?requireTLS=true to SMTP_URL. Without it, the password and the mails travel in clear whenever the server does not offer STARTTLS.'
}

/** Connects, signs in and offers the sender, without sending a mail. */
export async function examineMail(config: Config): Promise<Finding> {
  const { smtpUrl, mailFrom } = config
  const subject = 'SMTP'
  if (!smtpUrl)
    return { subject, state: 'SMTP_URL is not set, so mails are printed on standard output' }
  const advice = adviceOnTls(config)
  try {
    await trySender({ ...config, smtpUrl })
  } catch (error) {
    const { message, command = '' } = error as Error & { command?: string }
    const state = withoutSecrets(message)
    if (!['MAIL FROM', 'RCPT TO', 'DATA'].includes(command))
      return { subject, state, fix: CONNECTION_FIX }
    if (command !== 'RCPT TO' || !NO_SUCH_MAILBOX.test(message) || /sender/i.test(message)) {
      const fix = `The server refuses mail from ${mailFrom}. Set MAIL_FROM to an address that this account may send from, and check the user in SMTP_URL.`
      return { subject, state, fix, advice }
    }
  }
  return { subject, state: 'the mail server accepts the connection', advice }
}

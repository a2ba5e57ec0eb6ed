import { isIPv4 } from 'node:net'
import { Readable } from 'node:stream'
import { MINUTE, SECOND } from '@champion/shared/time'
import { createTransport, type Transporter } from 'nodemailer'
import addressParser from 'nodemailer/lib/addressparser'
import type { Config } from './config.ts'

/** Plain text only, so that nothing a user typed can become markup. */
export interface Mail {
  to: string
  subject: string
  text: string
}

export interface Mailer {
  /** `id` is the same at each attempt, so that a mailbox can tell a second copy for what it is. */
  send(mail: Mail, attempt?: { id: string; signal?: AbortSignal }): Promise<void>
}

type MailSettings = Pick<Config, 'mailFrom' | 'publicUrl'> & { smtpUrl: string }

const CONNECTION_MS = 15 * SECOND
/** Until the server has the whole mail, giving up is safe. */
const HAND_OVER_MS = 30 * SECOND
/** After that, giving up risks a second copy, so RFC 5321 (4.5.3.2.6) asks for this long. */
const ACKNOWLEDGEMENT_MS = 10 * MINUTE

/** What to say after EHLO. A container's own name has no dot, and relays refuse its stand-in. */
function publicHost(publicUrl: string): string | undefined {
  const { hostname } = new URL(publicUrl)
  if (isIPv4(hostname)) return `[${hostname}]`
  if (hostname.startsWith('[')) return hostname.replace('[', '[IPv6:')
  return hostname.includes('.') ? hostname : undefined
}

const senderAddress = (mailFrom: string): string =>
  addressParser(mailFrom, { flatten: true })[0]?.address ?? mailFrom

/** By the signal of a send, what takes its text on the way to the server. */
const textHooks = new WeakMap<AbortSignal, (text: Readable) => Readable>()

function openTransport({ smtpUrl, publicUrl }: MailSettings): Transporter {
  const transport = createTransport({
    url: smtpUrl,
    name: publicHost(publicUrl),
    connectionTimeout: CONNECTION_MS,
    greetingTimeout: CONNECTION_MS,
    socketTimeout: ACKNOWLEDGEMENT_MS,
    // A server that hangs never closes its side, and the socket would keep the process alive.
    socketCloseTimeout: SECOND / 2,
  })
  return transport.use('stream', ({ data, message }, done) => {
    const hook = data.signal && textHooks.get(data.signal)
    if (hook) message.processFunc(hook)
    done()
  })
}

/** A signal that aborts with the server's silence as its cause, unless it is lifted first. */
function handOverDeadline(ms: number): { controller: AbortController; lift: () => void } {
  const controller = new AbortController()
  const timer = setTimeout(
    () => controller.abort(new Error(`The mail server took no mail within ${ms / SECOND} s`)),
    ms,
  )
  return { controller, lift: () => clearTimeout(timer) }
}

export function createMailer(config: Config, handOverMs = HAND_OVER_MS): Mailer {
  const { smtpUrl, mailFrom } = config
  if (!smtpUrl) {
    return {
      send({ to, subject, text }) {
        process.stdout.write(`\n--- Mail to ${to}: ${subject}\n${text}\n---\n`)
        return Promise.resolve()
      },
    }
  }
  const transport = openTransport({ ...config, smtpUrl })
  const domain = senderAddress(mailFrom).split('@').at(-1)
  return {
    async send(mail, attempt) {
      attempt?.signal?.throwIfAborted()
      const { controller, lift } = handOverDeadline(handOverMs)
      const { signal } = controller
      const stop = (): void => controller.abort()
      attempt?.signal?.addEventListener('abort', stop)
      textHooks.set(signal, (text) => text.once('end', lift))
      const messageId = attempt && `<${attempt.id}@${domain}>`
      try {
        await transport.sendMail({ from: mailFrom, ...mail, messageId, signal })
      } catch (error) {
        throw signal.aborted ? signal.reason : error
      } finally {
        lift()
        attempt?.signal?.removeEventListener('abort', stop)
      }
    },
  }
}

/** Starts a mail from the sender to itself, and hangs up when the server asks for its text. */
export async function trySender(settings: MailSettings): Promise<void> {
  const transport = openTransport(settings)
  const { controller, lift } = handOverDeadline(CONNECTION_MS)
  const { signal } = controller
  const accepted = Symbol('accepted')
  textHooks.set(signal, () => new Readable({ read: () => controller.abort(accepted) }))
  try {
    await transport.sendMail({ from: settings.mailFrom, to: settings.mailFrom, text: '', signal })
  } catch (error) {
    if (signal.reason !== accepted) throw signal.aborted ? signal.reason : error
  } finally {
    lift()
    transport.close()
  }
}

/** Whether the server refused this one mail, or our settings and so every mail. Null if it may pass. */
export function mailRefusalOf(error: unknown): 'message' | 'settings' | null {
  const { code, command, responseCode } = (error ?? {}) as {
    code?: string
    command?: string
    responseCode?: number
  }
  if (responseCode === undefined) {
    if (code === 'EENVELOPE') return 'message'
    return code === 'EAUTH' || code === 'ETLS' ? 'settings' : null
  }
  if (responseCode < 500) return null
  return command === 'RCPT TO' || command === 'DATA' ? 'message' : 'settings'
}

import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

type Step = 'auth' | 'from' | 'to' | 'data'

const PASSWORD = 'p@ss/word'

/** A mail server on loopback. It needs no test runner. */
export async function startFakeSmtp() {
  const received: { to: string[]; message: string; greeting: string }[] = []
  /** The reply to give at a step, such as `550 No`. */
  const refusals: Partial<Record<Step, string>> = {}
  const holds = new Map<string, Promise<Error | undefined>>()
  const hanging: string[] = []

  async function verdict(step: Step, recipient = '') {
    const reply = refusals[step]
    if (reply) return Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) })
    const hold = holds.get(`${step} ${recipient}`)
    if (hold) hanging.push(recipient)
    return hold
  }

  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    socketTimeout: 3_600_000,
    onAuth: ({ password }, _session, done) =>
      void verdict('auth').then((refusal) =>
        password === PASSWORD ? done(refusal, { user: 'quiz' }) : done(new Error('Refused')),
      ),
    onMailFrom: (_address, _session, done) => void verdict('from').then(done),
    onRcptTo: ({ address }, _session, done) => void verdict('to', address).then(done),
    onData(stream, { envelope, hostNameAppearsAs: greeting }, done) {
      text(stream).then(async (message) => {
        const to = envelope.rcptTo.map(({ address }) => address)
        if (!refusals.data) received.push({ to, message, greeting })
        done(await verdict('data', to[0]))
      }, done)
    },
  })
  // A sender that gives up resets its connection.
  server.on('error', () => undefined)
  const socket = server.listen(0, '127.0.0.1')
  await once(socket, 'listening')
  const { port } = socket.address() as AddressInfo

  return {
    url: `smtp://quiz:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
    received,
    refusals,
    /** The recipient of each connection that met a hold. */
    hanging,
    /** Keeps silent on a recipient, or once it has their mail, until the returned function is called. */
    hold(step: 'to' | 'data', recipient: string) {
      const key = `${step} ${recipient}`
      let end!: (refusal?: Error) => void
      holds.set(key, new Promise((resolve) => (end = resolve)))
      return (refusal?: Error) => {
        holds.delete(key)
        end(refusal)
      }
    },
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  }
}

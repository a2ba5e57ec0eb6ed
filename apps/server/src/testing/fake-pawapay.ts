import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  createStandIn,
  describePayment,
  type StandInPayment,
} from '../desk/demo/pawapay-stand-in.ts'

export type FakePawapay = Awaited<ReturnType<typeof startFakePawapay>>

export interface Call {
  method: string
  path: string
  body?: any
}

/** `drop` never reaches pawaPay; `lose`, `500` and `hang` come after it has acted. */
export type Fault =
  | 'drop'
  | 'lose'
  | '500'
  | 'hang'
  | 'notFound'
  | { lateMs: number }
  | { instead: object; status?: number }

/** The stand-in on loopback, behind a network that `faultOf` spoils. Nothing ends until `settle`. */
export async function startFakePawapay() {
  const token = 'pawapay-test-token'
  const standIn = createStandIn(token, (payment) => fake.onAccepted(payment))
  const calls: Call[] = []

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { method = 'GET', url: path = '', headers } = request
    const body = await text(request).catch(() => null)
    if (body === null) return
    const call = { method, path, body: body ? JSON.parse(body) : undefined }
    calls.push(call)
    const fault = await fake.faultOf(call)
    const reply = (status: number, json: unknown) =>
      void response
        .writeHead(status, { 'Content-Type': 'application/json' })
        .end(JSON.stringify(json))
    if (fault === 'drop') return void response.destroy()
    if (fault === 'notFound') return reply(200, { status: 'NOT_FOUND' })
    if (typeof fault === 'object' && 'instead' in fault)
      return reply(fault.status ?? 200, fault.instead)

    const init = {
      method,
      headers: { Authorization: headers.authorization ?? '' },
      ...(body && { body }),
    }
    const answer = await standIn.http.request(path, init)
    if (fault === 'lose') return void response.destroy()
    if (fault === '500')
      return reply(500, { status: 'REJECTED', failureReason: { failureCode: 'UNKNOWN_ERROR' } })
    if (typeof fault === 'object') await sleep(fault.lateMs)
    if (fault !== 'hang') reply(answer.status, await answer.json())
  }
  const server = createServer((request, response) => void handle(request, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const fake = {
    ...standIn,
    calls,
    env: {
      PAWAPAY_TOKEN: token,
      PAWAPAY_API_ROOT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    },
    onAccepted: (_payment: StandInPayment): void => undefined,
    faultOf: (_call: Call): Fault | undefined | Promise<Fault | undefined> => undefined,
    posts: () => calls.filter(({ method }) => method === 'POST'),
    last: () => [...standIn.payments.values()].at(-1)!,
    callbackOf: (payment: StandInPayment) => ({
      method: 'POST',
      body: JSON.stringify(describePayment(payment)),
    }),
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
  return fake
}

import { Agent, request } from 'node:http'
import type { Socket } from 'node:net'
import { MINUTE } from '@champion/shared/time'
import type { inferRouterInputs, inferRouterOutputs } from '@trpc/server'
import type { AppRouter } from '../apps/server/src/router.ts'

type At<Tree, Path> = Path extends `${infer Head}.${infer Rest}`
  ? At<Tree[Head & keyof Tree], Rest>
  : Tree[Path & keyof Tree]

type Call = <Path extends string>(
  token: string,
  path: Path,
  input: At<inferRouterInputs<AppRouter>, Path>,
) => Promise<At<inferRouterOutputs<AppRouter>, Path>>

export interface Client {
  /** A POST when there is a body. Rejects on any status but 200. */
  send: (token: string, path: string, body?: string | Buffer) => Promise<string>
  /** As a browser asks for it, with the body left unread. */
  fetch: (token: string, path: string) => Promise<void>
  query: Call
  mutate: Call
  /** Both ways, with headers. */
  bytes: () => number
  close: () => void
}

/** Keeps its connections open, and costs far less than fetch, as it shares the server's cores. */
export function connect(
  port: number,
  moreHeaders = (): Record<string, string> => ({}),
  maxSockets = Infinity,
): Client {
  // Like Caddy, it drops an idle connection before the server does, which a request could cross.
  const agent = new Agent({
    keepAlive: true,
    timeout: MINUTE,
    maxSockets,
    maxFreeSockets: maxSockets,
  })
  const sockets = new Set<Socket>()

  const exchange = (
    token: string,
    path: string,
    body?: string | Buffer,
    encodings?: string,
  ): Promise<string> =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST'
      const headers = {
        Authorization: `Bearer ${token}`,
        'Content-Type': 'application/json',
        ...(encodings && { 'Accept-Encoding': encodings }),
        ...moreHeaders(),
      }
      const options = { host: '127.0.0.1', port, path, method, headers, agent, timeout: MINUTE }
      const call = request(options, (response) => {
        let text = ''
        response.on('error', reject)
        if (encodings) response.resume()
        else response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk))
        response.on('end', () => {
          if (response.statusCode === 200) resolve(text)
          else reject(new Error(`${path} answered ${response.statusCode}: ${text}`))
        })
      })
      call.on('socket', (socket) => sockets.add(socket))
      call.on('timeout', () => call.destroy(new Error(`${path} timed out`)))
      call.on('error', reject).end(body)
    })

  const send: Client['send'] = (token, path, body) => exchange(token, path, body)

  const dataOf = (text: string): never =>
    (JSON.parse(text) as { result: { data: never } }).result.data
  return {
    send,
    async fetch(token, path) {
      await exchange(token, path, undefined, 'gzip, br')
    },
    query: (token, path, input) => {
      const search = input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : ''
      return send(token, `/trpc/${path}${search}`).then(dataOf)
    },
    mutate: (token, path, input) =>
      send(token, `/trpc/${path}`, JSON.stringify(input)).then(dataOf),
    bytes: () => [...sockets].reduce((sum, each) => sum + each.bytesRead + each.bytesWritten, 0),
    close: () => agent.destroy(),
  }
}

import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { connect, type IncomingHttpHeaders } from 'node:http2'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'
import { packagePath } from '../../apps/server/src/platform/package-root.ts'
import { eventually, run, type Server, temporaryDirectory } from './processes.ts'
import { findProgram, startDaemon } from './programs.ts'

/** Stands in for Docker's DNS, which gives a service's name the address of each container. */
async function startResolver(addresses: string[]) {
  const socket = createSocket('udp4').on('message', (query, { port, address }) => {
    const question = query.subarray(12, query.indexOf(0, 12) + 5)
    const isForApp = question.equals(Buffer.from('\x03app\0\0\x01\0\x01'))
    const records = (isForApp ? addresses : []).map((each) =>
      Buffer.from([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, ...each.split('.').map(Number)]),
    )
    const header = Buffer.from([0x85, 0x80, 0, 1, 0, records.length, 0, 0, 0, 0])
    socket.send(Buffer.concat([query.subarray(0, 2), header, question, ...records]), port, address)
  })
  await once(socket.bind(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void socket.close())
  return `udp/127.0.0.1:${socket.address().port}`
}

export type Caddy = Awaited<ReturnType<typeof startCaddy>>

/**
 * Runs the shipped Caddyfile on loopback, with a certificate authority that only this test trusts.
 * Its routes are untouched, but for the servers' port and the DNS server that knows their name.
 * `scale` multiplies its bounds on connections.
 */
export async function startCaddy(publicUrl: string, servers: Server[], scale = 1) {
  const { hostname, port, host } = new URL(publicUrl)
  const program = await findProgram('caddy')
  const cwd = temporaryDirectory()
  const env = { PUBLIC_URL: publicUrl, HOME: cwd, XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd }
  writeFileSync(
    join(cwd, 'Caddyfile'),
    readFileSync(packagePath('Caddyfile'), 'utf8').replace(
      /^\{$/m,
      `{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust`,
    ),
  )
  await run(['sh', '-c', '"$0" adapt > adapted.json', program], { cwd, env })
  const resolver = { addresses: [await startResolver(servers.map(({ host }) => host))] }
  const adapted = readFileSync(join(cwd, 'adapted.json'), 'utf8')
  const config = JSON.parse(adapted, (key, value) => {
    if (key === 'dynamic_upstreams') return { ...value, port: String(servers[0]!.port), resolver }
    return key.endsWith('conns_per_host') ? value * scale : value
  })
  // Checked before it runs: without these, it would reach beyond this test.
  expect(config).toMatchObject({
    admin: { disabled: true },
    apps: {
      http: { servers: { srv0: { listen: [`127.0.0.1:${port}`] } } },
      pki: { certificate_authorities: { local: { install_trust: false } } },
      tls: { automation: { policies: [{ issuers: [{ module: 'internal' }] }] } },
    },
  })
  writeFileSync(join(cwd, 'caddy.json'), JSON.stringify(config))
  const daemon = await startDaemon(
    [program, 'run', '--config', 'caddy.json'],
    { cwd, env },
    /certificate obtained successfully/,
  )
  const ca = readFileSync(join(cwd, 'caddy', 'pki', 'authorities', 'local', 'root.crt'))

  /** One HTTP/2 connection, as a phone has. It never sends a request twice. */
  async function dial() {
    const session = connect(`https://127.0.0.1:${port}`, { ca, servername: hostname })
    await once(session, 'connect')
    session.on('error', () => undefined)
    onTestFinished(() => session.destroy())
    const open = (path: string, headers: object = {}, signal?: AbortSignal) =>
      session.request({ ':authority': host, ':path': path, ...headers }, { signal })

    async function fetch(url: string | URL | Request, init?: RequestInit) {
      const request = new Request(url instanceof Request ? url : new URL(url, publicUrl), init)
      const body = request.body && Buffer.from(await request.arrayBuffer())
      const stream = open(
        request.url.slice(publicUrl.length),
        {
          ...Object.fromEntries(request.headers),
          ':method': request.method,
          ...(body && { 'content-length': body.length }),
        },
        AbortSignal.timeout(30_000),
      )
      stream.end(body ?? undefined)
      const [{ ':status': status, ...headers }] = (await once(stream, 'response')) as [
        IncomingHttpHeaders,
      ]
      return new Response(await buffer(stream), {
        status: Number(status),
        headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
      })
    }
    return { open, fetch }
  }

  await eventually(dial, 1)
  return { dial, daemon, adapted }
}

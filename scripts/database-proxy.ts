import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

export interface DatabaseProxy {
  /** The database's URL, through the proxy. */
  url: string
  /** Cuts off, without a word, the open connections that have carried `text`. Returns how many. */
  blackHole(text?: string): number
  /** While frozen, new connections are cut off too. */
  setFrozen(isFrozen: boolean): void
  setRoundTrip(ms: number): void
  close(): void
}

interface Link {
  sockets: [Socket, Socket]
  /** The start of what the client sent. */
  sent: string
  isCut: boolean
}

const REMEMBERED = 100_000

/** A network between the product and a PostgreSQL on loopback, which can be slow or drop all. */
export async function startDatabaseProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const target = new URL(databaseUrl)
  const links = new Set<Link>()
  let isFrozen = false
  let delayMs = 0

  function relay(link: Link, from: Socket, to: Socket): void {
    const later = (step: () => unknown): void => {
      const run = (): unknown => link.isCut || step()
      if (delayMs > 0) setTimeout(run, delayMs)
      else run()
    }
    from.on('data', (bytes: Buffer) => later(() => to.write(bytes)))
    from.on('end', () => later(() => to.end()))
    from.on('error', () => later(() => to.destroy()))
  }

  const options = { allowHalfOpen: true, noDelay: true }
  const server = createServer(options, (client) => {
    const database = connect({ ...options, host: target.hostname, port: Number(target.port) })
    const link: Link = { sockets: [client, database], sent: '', isCut: isFrozen }
    links.add(link)
    database.on('close', () => link.isCut || links.delete(link))
    client.on('data', (bytes: Buffer) => {
      if (link.sent.length < REMEMBERED) link.sent += bytes.toString('latin1')
    })
    relay(link, client, database)
    relay(link, database, client)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  function blackHole(text = ''): number {
    const chosen = [...links].filter(({ sent, isCut }) => !isCut && sent.includes(text))
    for (const link of chosen) link.isCut = true
    return chosen.length
  }

  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`
  return {
    url: Object.assign(new URL(databaseUrl), { host }).href,
    blackHole,
    setFrozen(next) {
      isFrozen = next
      if (next) blackHole()
    },
    setRoundTrip: (ms) => void (delayMs = ms / 2),
    close() {
      for (const { sockets } of links) for (const socket of sockets) socket.destroy()
      server.close()
    },
  }
}

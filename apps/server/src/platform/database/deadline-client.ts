import type { Socket } from 'node:net'
import { SECOND } from '@champion/shared/time'
import pg from 'pg'

const CONNECT_MS = 5 * SECOND
/** Leaves PostgreSQL the time to cancel a statement itself, and to say so. */
export const CANCEL_MS = 2 * SECOND
const EXTENSION = /^SET LOCAL statement_timeout = (\d+)$/

/** Gives the rest of a transaction's statements more time, on both ends of the connection. */
export const extendDeadlineSql = (ms: number): string => `SET LOCAL statement_timeout = ${ms}`

/**
 * A connection that ends itself when a statement gets no reply. pg's `query_timeout` fails the
 * statement but, inside a transaction, hands the dead connection back to the pool.
 */
export class DeadlineClient extends pg.Client {
  declare readonly readyForQuery: boolean

  constructor(config?: pg.ClientConfig) {
    // The pool's own value also bounds the wait for a free connection, which may be much longer.
    super({ ...config, connectionTimeoutMillis: CONNECT_MS })
  }

  get socket(): Socket {
    return this.connection.stream as Socket
  }

  watch(silenceMs: number, onSilence: () => void): void {
    const { socket } = this
    socket.setTimeout(silenceMs).on('timeout', () => {
      const heard = socket.bytesRead + socket.bytesWritten
      // After a pause of this process, timers run before the replies that have come are read.
      setImmediate(() => {
        if (this.readyForQuery || socket.bytesRead + socket.bytesWritten > heard) return
        socket.destroy(new Error('Connection terminated: the database did not reply in time'))
        onSilence()
      })
    })
    this.connection.on('readyForQuery', ({ status }: { status: string }) => {
      if (status === 'I' && socket.timeout !== silenceMs) socket.setTimeout(silenceMs)
    })
  }

  // Typed as loosely as the many overloads that it stands in front of.
  override query(...args: [statement: unknown, ...rest: unknown[]]): never {
    const [statement] = args
    const text = typeof statement === 'string' ? statement : (statement as pg.QueryConfig).text
    const extension = EXTENSION.exec(text)
    if (extension) this.socket.setTimeout(Number(extension[1]) + CANCEL_MS)
    return super.query(...(args as [string])) as never
  }
}

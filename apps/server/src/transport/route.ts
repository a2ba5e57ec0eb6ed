import { Readable } from 'node:stream'
import type { HttpBindings } from '@hono/node-server'
import type { Deps } from '../platform/deps.ts'
import type { Context } from './trpc.ts'

/** The Hono environment of plain routes, which carry what JSON cannot: files and streams. */
export interface RouteEnv {
  Bindings: Partial<HttpBindings>
  Variables: Context
}

/** `fileName` must be plain ASCII. Telegram Web fetches the file itself, hence the origin. */
export function attachment(fileName: string): Record<string, string> {
  return {
    'Content-Disposition': `attachment; filename="${fileName}"`,
    'Access-Control-Allow-Origin': 'https://web.telegram.org',
  }
}

/**
 * A response body that is produced only as fast as the client reads it. A failure on the way cuts
 * the connection, so that half a file never passes for a whole one.
 */
export function streamOf(
  { log }: Pick<Deps, 'log'>,
  chunks: AsyncIterable<string | Uint8Array>,
): ReadableStream {
  const body = Readable.from(chunks, { objectMode: false }).on('error', (err) => {
    if (err.name !== 'AbortError') log.error({ err }, 'download failed')
  })
  return Readable.toWeb(body) as ReadableStream
}

import { Readable } from 'node:stream'
import type { HttpBindings } from '@hono/node-server'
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

/** A response body that is produced only as fast as the client reads it. */
export function streamOf(chunks: AsyncIterable<string | Uint8Array>): ReadableStream {
  return Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream
}

import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Context as HonoContext } from 'hono'

/** Under this, compression saves less than it costs. */
const MIN_COMPRESSED_BYTES = 1000

const compress = promisify(gzip)
const kept = new WeakMap<object, Promise<Buffer>>()

function compressOnce(body: string, source: object): Promise<Buffer> {
  const bytes = kept.get(source) ?? compress(body)
  kept.set(source, bytes)
  return bytes
}

/** With `source`, an object that stands for this very body, it is compressed only once. */
export async function respondCompressed(
  c: HonoContext,
  body: string,
  status: number,
  type: string,
  source?: object,
): Promise<Response> {
  const headers = { 'Content-Type': type }
  if (
    body.length < MIN_COMPRESSED_BYTES ||
    !/\bgzip\b/.test(c.req.header('Accept-Encoding') ?? '')
  ) {
    return c.body(body, status as 200, headers)
  }
  const bytes = await (source ? compressOnce(body, source) : compress(body))
  return c.body(new Uint8Array(bytes), status as 200, {
    ...headers,
    'Content-Encoding': 'gzip',
    Vary: 'Accept-Encoding',
  })
}

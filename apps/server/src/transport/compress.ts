import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Context as HonoContext } from 'hono'

/** Under this, compression saves less than it costs. */
const MIN_COMPRESSED_BYTES = 1000

const compress = promisify(gzip)

export async function respondCompressed(
  c: HonoContext,
  body: string,
  status: number,
  type: string,
): Promise<Response> {
  const headers = { 'Content-Type': type }
  if (
    body.length < MIN_COMPRESSED_BYTES ||
    !/\bgzip\b/.test(c.req.header('Accept-Encoding') ?? '')
  ) {
    return c.body(body, status as 200, headers)
  }
  return c.body(new Uint8Array(await compress(body)), status as 200, {
    ...headers,
    'Content-Encoding': 'gzip',
    Vary: 'Accept-Encoding',
  })
}

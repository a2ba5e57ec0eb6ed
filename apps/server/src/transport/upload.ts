import { AppError } from '@champion/shared/errors'
import { formatFileSize } from '@champion/shared/text'
import { malformedRequest } from './failure.ts'

/** Sees the first bytes of a body, and may throw to refuse the rest unread. */
type Inspect = (head: Uint8Array) => unknown

const HEAD_BYTES = 1024

/** A body that stops short is a dropped connection, which is no fault of the server's. */
function cutShort(): never {
  throw malformedRequest()
}

async function* chunksOf({ body }: Request): AsyncGenerator<Uint8Array> {
  try {
    yield* (body ?? []) as AsyncIterable<Uint8Array>
  } catch {
    cutShort()
  }
}

/** A request's body, refused on its declared length or as soon as it passes `maxBytes`. */
export async function readBody(
  request: Request,
  maxBytes: number,
  inspect?: Inspect,
): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = (): AppError =>
    new AppError('TOO_LARGE', { limit: formatFileSize(maxBytes).replace(',0', '') })
  const declared = request.headers.get('Content-Length')
  if (Number(declared) > maxBytes) throw tooLarge()
  // Node holds a client to the length it declared, and this way avoids a web stream.
  if (declared && !inspect) return new Uint8Array(await request.arrayBuffer().catch(cutShort))

  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunksOf(request)) {
    chunks.push(chunk)
    if (size < HEAD_BYTES && size + chunk.length >= HEAD_BYTES) inspect?.(Buffer.concat(chunks))
    size += chunk.length
    if (size > maxBytes) throw tooLarge()
  }
  return Buffer.concat(chunks)
}

export async function readUpload(
  request: Request,
  maxBytes: number,
  inspect?: Inspect,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await readBody(request, maxBytes, inspect)
  if (bytes.length === 0) throw new AppError('FILE_UNREADABLE', { cause: 'Ce fichier est vide.' })
  return bytes
}

export function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(Buffer.from(body.buffer, body.byteOffset, body.length).toString())
  } catch {
    throw malformedRequest()
  }
}

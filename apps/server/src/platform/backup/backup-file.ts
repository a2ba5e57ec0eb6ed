import { createHash, randomUUID } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { open, rename, rm, stat, writeFile } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { z } from 'zod'
import { OperatorError } from '../operator-error.ts'

// A backup is gzipped lines of JSON: a header, batches of rows, then the SHA-256 of those lines.
// Every later release must read this shape.
const SIGNATURE = '{"product":"champion-quiz","format":'
const FORMAT = 1

const headerSchema = z.object({
  createdAt: z.iso.datetime(),
  mode: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
})
/** Each row is in PostgreSQL's own text form, which loses nothing. */
const batchSchema = z.object({ table: z.string(), rows: z.array(z.string()) })

export type Header = z.infer<typeof headerSchema>
export type Batch = z.infer<typeof batchSchema>

const NEWLINE = 0x0a
const trailerOf = (sha256: string): string => JSON.stringify({ sha256 })
const isSystemError = (error: unknown): error is Error =>
  error instanceof Error && 'syscall' in error

async function* encode(header: Header, batches: AsyncIterable<Batch>): AsyncGenerator<string> {
  const hash = createHash('sha256')
  const toLine = (record: object): string => {
    const json = JSON.stringify(record)
    hash.update(json)
    return `${json}\n`
  }
  yield toLine({ product: 'champion-quiz', format: FORMAT, ...header })
  for await (const batch of batches) yield toLine(batch)
  yield `${trailerOf(hash.digest('hex'))}\n`
}

/** `path` ends up holding the whole backup, or what it held before. */
export async function writeBackupFile(
  path: string,
  header: Header,
  batches: AsyncIterable<Batch>,
): Promise<void> {
  const cannotWrite = (cause: string): OperatorError =>
    new OperatorError(`Cannot write ${path} (${cause}).`)
  const existing = await stat(path).catch(() => null)
  if (existing && !existing.isFile()) throw cannotWrite('it is not a regular file')

  const draftPath = `${path}.${randomUUID().slice(0, 8)}.partial`
  const draft = await open(draftPath, 'wx', 0o600).catch((error: Error) => {
    throw cannotWrite(error.message)
  })
  try {
    await pipeline(encode(header, batches), createGzip({ level: 3 }), (bytes) =>
      writeFile(draft, bytes),
    )
    await draft.sync()
    await draft.close()
    await rename(draftPath, path)
  } catch (error) {
    await draft.close()
    await rm(draftPath, { force: true })
    throw isSystemError(error) ? new OperatorError(`The backup failed (${error.message}).`) : error
  }
}

// Not node:readline, which reads a thousand lines ahead however long they are.
async function* readLines(path: string): AsyncGenerator<string> {
  const text = createGunzip()
  // A failure of either stream comes out of the loop below.
  pipeline(createReadStream(path), text).catch(() => undefined)
  let parts: Buffer[] = []
  for await (let chunk of text as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString()
      parts = []
      chunk = chunk.subarray(end + 1)
    }
    parts.push(chunk)
  }
}

function parseHeader(line: string): Header {
  if (!line.startsWith(SIGNATURE)) throw new Error('no header')
  if (Number.parseInt(line.slice(SIGNATURE.length)) > FORMAT) {
    throw new OperatorError('This backup is newer than this release. Upgrade Champion Quiz.')
  }
  return headerSchema.parse(JSON.parse(line))
}

/** Yields the header, then the batches. Only reaching the end shows that the file is whole. */
export async function* readBackupFile(path: string): AsyncGenerator<Header | Batch> {
  const hash = createHash('sha256')
  let [isFirst, isWhole] = [true, false]
  try {
    for await (const line of readLines(path)) {
      isWhole = !isFirst && line === trailerOf(hash.copy().digest('hex'))
      hash.update(line)
      if (!isWhole) yield isFirst ? parseHeader(line) : batchSchema.parse(JSON.parse(line))
      isFirst = false
    }
  } catch (error) {
    if (error instanceof OperatorError) throw error
    if (isSystemError(error)) throw new OperatorError(`Cannot read ${path} (${error.message}).`)
    isWhole = false
  }
  if (!isWhole) {
    throw new OperatorError(`${path} is damaged, cut short, or not a Champion Quiz backup.`)
  }
}

/** Reads the file to its end, and returns its header. */
export async function checkBackupFile(path: string): Promise<Header> {
  let header: Header | undefined
  for await (const record of readBackupFile(path)) if ('migrations' in record) header = record
  if (!header) throw new Error('A whole backup starts with its header')
  return header
}

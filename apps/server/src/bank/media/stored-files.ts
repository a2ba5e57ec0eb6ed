import type { Scope, Tx } from '../../platform/deps.ts'

const CHUNK_BYTES = 256 * 1024

/** Keeps a file in the database, so that every server and every backup has it. Returns its id. */
export async function storeFile(
  { db, clock }: Tx,
  format: string,
  bytes: Uint8Array,
): Promise<string> {
  const { id } = await db.file.create({
    data: { format, size: bytes.length, createdAt: clock.now() },
  })
  for (let index = 0; index * CHUNK_BYTES < bytes.length; index++) {
    const chunk = new Uint8Array(bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES))
    await db.fileChunk.createMany({ data: { fileId: id, index, bytes: chunk } })
  }
  return id
}

/** For a file of one chunk that is named after its content: storing it again changes nothing. */
export async function storeSmallFile(
  { db, clock }: Tx,
  { bytes, ...file }: { id: string; format: string; userId: string | null; bytes: Uint8Array },
): Promise<void> {
  const skipDuplicates = true
  await db.file.createMany({
    data: { ...file, size: bytes.length, createdAt: clock.now() },
    skipDuplicates,
  })
  await db.fileChunk.createMany({
    data: { fileId: file.id, index: 0, bytes: new Uint8Array(bytes) },
    skipDuplicates,
  })
}

export async function deleteFile({ db }: Tx, id: string): Promise<void> {
  await db.file.delete({ where: { id } })
}

/** Bytes `start` to `end` inclusive, one chunk in memory at a time. */
export async function* readFileBytes(
  { db }: Scope,
  fileId: string,
  start: number,
  end: number,
): AsyncGenerator<Uint8Array> {
  for (let index = Math.floor(start / CHUNK_BYTES); index * CHUNK_BYTES <= end; index++) {
    const { bytes } = await db.fileChunk.findUniqueOrThrow({
      where: { fileId_index: { fileId, index } },
    })
    const offset = index * CHUNK_BYTES
    yield bytes.subarray(Math.max(0, start - offset), end - offset + 1)
  }
}

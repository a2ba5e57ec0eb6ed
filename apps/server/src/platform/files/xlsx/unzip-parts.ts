import { setImmediate } from 'node:timers/promises'
import { Unzip, UnzipInflate } from 'fflate'
import type { TableLimits } from '../table.ts'
import { unreadable } from '../unreadable.ts'

const MAX_ENTRIES = 5000
const END_RECORD = 'PK\x05\x06'
const END_RECORD_REACH = 65_557
// Deflate expands at most about 1,000 times, so one slice overshoots the limit by 16 MB at worst.
const SLICE_BYTES = 16_384

export function tooLargeUnzipped({ unzippedBytes }: TableLimits): Error {
  return unreadable(
    `Ce classeur est trop volumineux : ${unzippedBytes / 1_000_000} Mo au maximum une fois décompressé. Divisez-le en plusieurs fichiers ou enregistrez-le en CSV.`,
  )
}

export const DAMAGED_WORKBOOK =
  'Ce classeur est abîmé ou incomplet. Ouvrez-le dans Excel, puis enregistrez-le à nouveau en .xlsx.'

/** The XML parts under `xl/`, by lower-case path. Counts real bytes: declared sizes can lie. */
export async function unzipParts(
  bytes: Uint8Array,
  limits: TableLimits,
): Promise<Map<string, Buffer>> {
  // A download cut between two entries is told only by its missing end record.
  if (!Buffer.from(bytes.subarray(-END_RECORD_REACH)).includes(END_RECORD)) {
    throw unreadable(DAMAGED_WORKBOOK)
  }
  const parts = new Map<string, Buffer>()
  let size = 0
  let entries = 0
  const unzip = new Unzip((file) => {
    entries++
    const path = file.name.replaceAll('\\', '/').toLowerCase()
    if (!path.startsWith('xl/') || !/\.(?:xml|rels)$/.test(path)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, final) => {
      if (error) throw error
      size += chunk.length
      chunks.push(chunk)
      if (final) parts.set(path, Buffer.concat(chunks))
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES
    try {
      unzip.push(bytes.subarray(start, end), end >= bytes.length)
    } catch {
      throw unreadable(DAMAGED_WORKBOOK)
    }
    if (size > limits.unzippedBytes || entries > MAX_ENTRIES) throw tooLargeUnzipped(limits)
    await setImmediate()
  }
  return parts
}

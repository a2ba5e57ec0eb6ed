import { crc32 } from 'node:zlib'
import { Unzip, UnzipInflate } from 'fflate'
import type { TableLimits } from './table.ts'
import { unreadable } from './unreadable.ts'
import { readXml, type XmlElement } from './xml.ts'

/** The XML files of an Office archive, and Word's pictures, by lower-case path, each in the pieces it unzipped to. */
export type Parts = Map<string, Uint8Array[]>

const MAX_ENTRIES = 5000
const END_RECORD = 'PK\x05\x06'
const END_RECORD_REACH = 65_557
// Deflate expands at most about 1,000 times, so one slice overshoots the limit by 16 MB at worst.
const SLICE_BYTES = 16_384

export function tooLargeUnzipped({ unzippedBytes }: TableLimits): Error {
  return unreadable(
    `Ce fichier est trop volumineux : ${unzippedBytes / 1_000_000} Mo au maximum une fois décompressé. Divisez-le en plusieurs fichiers ou enregistrez-le en CSV.`,
  )
}

export function damagedArchive(): Error {
  return unreadable(
    'Ce fichier est abîmé ou incomplet. Ouvrez-le dans Excel ou dans Word, puis enregistrez-le à nouveau.',
  )
}

/** fflate checks no checksum, and a damaged part can still unzip, to other letters. */
function listsChecksum(archive: Buffer, pieces: readonly Uint8Array[]): boolean {
  const checksum = Buffer.alloc(4)
  checksum.writeUInt32LE(pieces.reduce((sum, piece) => crc32(piece, sum), 0))
  return archive.lastIndexOf(checksum) !== -1
}

/** Counts real bytes: declared sizes can lie. */
export function unzipParts(bytes: Uint8Array, limits: TableLimits): Parts {
  const archive = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  // A download cut between two entries is told only by its missing end record.
  if (!archive.subarray(-END_RECORD_REACH).includes(END_RECORD)) throw damagedArchive()
  const parts: Parts = new Map()
  let size = 0
  let entries = 0
  const unzip = new Unzip((file) => {
    entries++
    const path = file.name.replaceAll('\\', '/').toLowerCase()
    if (!/^(?:xl|word)\/.*\.(?:xml|rels)$|^word\/media\/.*\.(?:png|jpe?g|gif|webp)$/.test(path))
      return
    const pieces: Uint8Array[] = []
    parts.set(path, pieces)
    file.ondata = (error, piece) => {
      if (error) throw error
      size += piece.length
      if (piece.length > 0) pieces.push(piece)
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES
    try {
      unzip.push(bytes.subarray(start, end), end >= bytes.length)
    } catch {
      throw damagedArchive()
    }
    if (size > limits.unzippedBytes || entries > MAX_ENTRIES) throw tooLargeUnzipped(limits)
  }
  if (![...parts.values()].every((pieces) => listsChecksum(archive, pieces))) throw damagedArchive()
  return parts
}

function* decoded(pieces: Uint8Array[]): Generator<string> {
  const decoder = new TextDecoder()
  for (let piece = pieces.shift(); piece; piece = pieces.shift()) {
    for (let start = 0; start < piece.length; start += SLICE_BYTES) {
      yield decoder.decode(piece.subarray(start, start + SLICE_BYTES), { stream: true })
    }
  }
}

/** Reads a part once, freeing it on the way. A part that is absent has no elements. */
export function* readPart(parts: Parts, path: string, ...names: string[]): Generator<XmlElement> {
  const pieces = parts.get(path)
  parts.delete(path)
  if (pieces?.length) yield* readXml(decoded(pieces), names, damagedArchive)
}

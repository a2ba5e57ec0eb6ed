import { isAppError } from '@champion/shared/errors'
import { PICTURE_PATH } from '@champion/shared/pictures'
import { limitConcurrency } from '../../platform/concurrency.ts'
import { unreadable } from '../../platform/files/unreadable.ts'
import { sha256 } from '../../platform/secrets.ts'

export interface EncodedPicture {
  /** Where it is served once stored. */
  src: string
  bytes: Uint8Array
}

/** 32 kB as text, which still fits a spreadsheet's cell. */
export const MAX_ENCODED_BYTES = 24_000
const MAX_PIXELS = 52_000_000
const STEPS = [
  [900, 75],
  [800, 55],
  [640, 50],
  [520, 40],
  [400, 30],
  [240, 20],
] as const
const FORMATS = ['jpeg', 'png', 'webp', 'gif']

const NOT_A_PICTURE =
  'Cette image est illisible ou dans un format inconnu. Enregistrez-la en JPEG, en PNG ou en WebP.'

/** One at a time: it shares Node's four threads with passwords and compression. */
const inTurn = limitConcurrency(1, 50)

/** Its name comes from its content, so nobody can guess it, and from its owner, who can delete it. */
export function nameOfPicture(
  bytes: Uint8Array,
  { width, height, format }: { width: number; height: number; format: string },
  ownerId: string | null,
): EncodedPicture {
  const id = sha256(`${ownerId} ${sha256(bytes)}`).replace(
    /^(.{8})(.{4})(.{4})(.{4})(.{12}).*/,
    '$1-$2-$3-$4-$5',
  )
  return { src: `/pictures/${id}-${width}x${height}.${format}`, bytes }
}

export const idOfPicture = (src: string): string | undefined => PICTURE_PATH.exec(src)?.[1]

/** One image chunk and nothing else, so no room for metadata: what an export of ours holds. */
function isAlreadyEncoded(file: Buffer): boolean {
  if (file.length > MAX_ENCODED_BYTES || file.toString('latin1', 8, 15) !== 'WEBPVP8') return false
  return file[15] !== 0x58 && file.length - file.readUInt32LE(16) <= 21
}

async function encode(bytes: Uint8Array, ownerId: string | null): Promise<EncodedPicture> {
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  const image = sharp(bytes, { limitInputPixels: false }).timeout({ seconds: 15 })
  const { format, width, height } = await image.metadata()
  // A drawing can cost far more to draw than its size tells, so only the team may send one.
  if (!FORMATS.includes(format) && !(format === 'svg' && ownerId === null))
    throw unreadable(NOT_A_PICTURE)
  if (width * height > MAX_PIXELS)
    throw unreadable(
      'Cette image dépasse 50 millions de pixels. Réduisez-la, ou envoyez une capture d’écran.',
    )
  const fit = { fit: 'inside', withoutEnlargement: true } as const
  const { data, info } = await image
    .rotate()
    .resize(STEPS[0][0], STEPS[0][0], fit)
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
  if (isAlreadyEncoded(Buffer.from(bytes)) && info.width === width && info.height === height)
    return nameOfPicture(bytes, { width, height, format }, ownerId)
  for (const [side, quality] of STEPS) {
    const encoded = await sharp(data, { raw: info })
      .resize(side, side, fit)
      .webp({ quality })
      .toBuffer({ resolveWithObject: true })
    if (encoded.data.length <= MAX_ENCODED_BYTES)
      return nameOfPicture(encoded.data, encoded.info, ownerId)
  }
  throw unreadable(NOT_A_PICTURE)
}

/** Upright, on white, without its metadata, and light enough for 3G. `ownerId` is null for the team. */
export function encodePicture(bytes: Uint8Array, ownerId: string | null): Promise<EncodedPicture> {
  return inTurn(() =>
    encode(bytes, ownerId).catch((error: unknown) => {
      throw isAppError(error) ? error : unreadable(NOT_A_PICTURE)
    }),
  )
}

/** For the link previews of chats, some of which show no WebP. */
export function toJpeg(bytes: Uint8Array): Promise<Uint8Array> {
  return inTurn(async () => (await import('sharp')).default(bytes).jpeg().toBuffer())
}

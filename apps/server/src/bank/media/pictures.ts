import { AppError } from '@champion/shared/errors'
import type { Display } from '@champion/shared/question'
import { remembered } from '@champion/shared/remembered'
import { addMs, DAY } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Deps, Scope, Tx } from '../../platform/deps.ts'
import { toDataUri } from '../../platform/files/data-uri.ts'
import { type EncodedPicture, idOfPicture } from './encode-picture.ts'
import { storeSmallFile } from './stored-files.ts'

export const MAX_PICTURES_PER_PLAYER = 300
export const PICTURE_TYPES: Record<string, string> = { webp: 'image/webp', svg: 'image/svg+xml' }

/** Frees those that none of the player's sets, rooms or homework shows, and that no draft can still hold. */
async function dropUnused({ db, clock }: Tx, userId: string): Promise<void> {
  await db.$executeRaw`
    DELETE FROM files WHERE "userId" = ${userId}::uuid AND "createdAt" < ${addMs(clock.now(), -DAY)} AND id::text NOT IN (
      SELECT (regexp_matches(questions::text, '/pictures/(.{36})', 'g'))[1] FROM (
        SELECT questions FROM question_sets WHERE "userId" = ${userId}::uuid
        UNION ALL SELECT questions FROM rooms WHERE "userId" = ${userId}::uuid
        UNION ALL SELECT questions FROM homework h JOIN classrooms c ON c.id = "classroomId" WHERE "userId" = ${userId}::uuid) own)`
}

/** `userId` is null for the team's, which are kept for good. */
export async function storePictures(
  scope: Tx,
  pictures: readonly EncodedPicture[],
  userId: string | null,
): Promise<void> {
  if (userId && pictures.length > 0) {
    await lockPlayer(scope, userId)
    const others = { userId, id: { notIn: pictures.flatMap(({ src }) => idOfPicture(src) ?? []) } }
    const isFull = async (): Promise<boolean> =>
      (await scope.db.file.count({ where: others })) + pictures.length > MAX_PICTURES_PER_PLAYER
    if (await isFull()) await dropUnused(scope, userId)
    if (await isFull())
      throw new AppError('TOO_MANY_OWNED', { max: MAX_PICTURES_PER_PLAYER, what: 'images' })
  }
  for (const { src, bytes } of pictures)
    await storeSmallFile(scope, {
      id: idOfPicture(src) ?? '',
      format: src.split('.').at(-1) ?? '',
      userId,
      bytes,
    })
}

export async function readPicture(
  { db }: Scope,
  src: string,
): Promise<{ type: string; bytes: Uint8Array } | null> {
  const id = idOfPicture(src)
  // Never a book, whose file is in the same table.
  const file =
    id &&
    (await db.file.findFirst({
      where: { id, format: { in: Object.keys(PICTURE_TYPES) } },
      include: { chunks: true },
    }))
  const [type, bytes] = file ? [PICTURE_TYPES[file.format], file.chunks[0]?.bytes] : []
  return type && bytes ? { type, bytes } : null
}

/** The picture itself, as a data URI; its address if it is gone. */
export async function inlineSrc(scope: Scope, src: string): Promise<string> {
  const picture = await readPicture(scope, src)
  return picture ? toDataUri(picture.type, picture.bytes) : src
}

const sent = new WeakMap<Deps['db'], (src: string) => Promise<string>>()

/** A timed question carries its picture, which then costs no second round trip. */
export async function withPictureInline<Question extends { display?: Display }>(
  deps: Deps,
  question: Question,
): Promise<Question> {
  const picture = question.display?.picture
  if (!picture) return question
  // A whole room asks for it in the same instant.
  const read = sent.get(deps.db) ?? remembered(50, (src) => inlineSrc(deps, src).catch(() => src))
  sent.set(deps.db, read)
  return {
    ...question,
    display: { ...question.display, picture: { ...picture, src: await read(picture.src) } },
  }
}

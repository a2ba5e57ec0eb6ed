import { AppError, isAppError } from '@champion/shared/errors'
import { unreadableFormulaIn } from '@champion/shared/formula/render'
import { MAX_LESSON_LENGTH } from '@champion/shared/papers'
import { countOf } from '@champion/shared/text'
import type { SkippedItem } from '../../../bank/formats/question-draft.ts'
import { type EncodedPicture, encodePicture } from '../../../bank/media/encode-picture.ts'
import { storePictures } from '../../../bank/media/pictures.ts'
import type { Admin } from '../../../platform/actor.ts'
import type { Deps } from '../../../platform/deps.ts'
import { bytesOfDataUri, isDataUri } from '../../../platform/files/data-uri.ts'
import { readApart, type Reader } from '../../../platform/files/read-apart.ts'
import { quote, unreadable } from '../../../platform/files/unreadable.ts'
import { editItem } from '../edit-catalogue.ts'
import type { CourseFile } from './read-course-file.ts'

export interface CourseReport {
  titles: string[]
  /** Lessons that the course already had, word for word. */
  duplicates: number
  warnings: SkippedItem[]
}

const READER: Reader = { entry: 'shop/catalogue/course-file/course.worker.ts', heapMb: 512 }
const IMAGE = /!\[([^[\]]*)\]\(([^()\s]*)[^()]*\)/g
const MAX_PICTURES = 200

/** Nothing is ever fetched: a picture that the file only names is left out. */
async function adoptPictures(
  body: string,
  pictures: EncodedPicture[],
  warn: (reason: string) => void,
): Promise<string> {
  const images = []
  for (const [, description, src = ''] of body.matchAll(IMAGE)) {
    try {
      if (!isDataUri(src))
        throw unreadable(
          `L’image ${quote(src)} n’est pas dans le fichier. Ajoutez-la dans la leçon.`,
        )
      if (pictures.length >= MAX_PICTURES)
        throw unreadable(`Un fichier peut apporter ${MAX_PICTURES} images au plus.`)
      const picture = await encodePicture(bytesOfDataUri(src), null)
      pictures.push(picture)
      images.push(`![${description}](${picture.src})`)
      if (!description?.trim())
        warn('Une image n’a pas de description. Écrivez-la entre ses crochets.')
    } catch (error) {
      if (!isAppError(error)) throw error
      warn(error.message)
      images.push('')
    }
  }
  const inOrder = images.values()
  return body.replace(IMAGE, () => inOrder.next().value ?? '')
}

/** Adds a document's lessons after those that the course has. The first of a course is its sample. */
export async function importCourse(
  deps: Deps,
  admin: Admin,
  itemId: string,
  bytes: Uint8Array,
): Promise<CourseReport> {
  const { lessons, warnings } = await readApart<CourseFile>(READER, bytes)
  const pictures: EncodedPicture[] = []
  for (const lesson of lessons) {
    const where = `leçon ${quote(lesson.title)}`
    lesson.body = await adoptPictures(lesson.body, pictures, (reason) =>
      warnings.push({ where, reason }),
    )
    if (lesson.body.length > MAX_LESSON_LENGTH)
      throw unreadable(
        `La ${where} dépasse 30 000 caractères. Coupez-la par des titres (style « Titre 1 » dans Word, « # » en Markdown).`,
      )
    const formula = unreadableFormulaIn(lesson.body)
    if (formula !== undefined)
      warnings.push({
        where,
        reason: `La formule ${quote(formula)} est illisible : corrigez-la dans la leçon.`,
      })
  }
  let added = lessons
  await editItem(deps, admin, itemId, async (scope, { kind, isPublished }) => {
    if (kind !== 'course') throw new AppError('NOT_FOUND')
    const known = await scope.db.lesson.findMany({ where: { itemId } })
    added = lessons.filter(
      ({ title, body }) => !known.some((each) => each.title === title && each.body === body),
    )
    await storePictures(scope, pictures, null)
    await scope.db.lesson.createMany({
      data: added.map((lesson, index) => {
        const position = known.length + index
        return {
          ...lesson,
          itemId,
          position,
          readsFormulas: true,
          isSample: position === 0 && added.length > 1 && !isPublished,
        }
      }),
    })
    return countOf(added.length, 'leçon importée', 'leçons importées')
  })
  return {
    titles: added.map(({ title }) => title),
    duplicates: lessons.length - added.length,
    warnings,
  }
}

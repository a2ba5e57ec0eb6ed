import { AppError } from '@champion/shared/errors'
import type { WrittenQuestion } from '@champion/shared/question'
import { writtenOf } from '../../bank/questions/content.ts'
import { drawablesIn, toDrawables } from '../../bank/questions/own-questions.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Lesson } from '../../platform/database/generated/client.ts'
import type { Deps, Scope } from '../../platform/deps.ts'
import { editItem } from './edit-catalogue.ts'
import { assertFormulasReadable, showLesson, type ShownLesson } from './lessons.ts'

export async function findLesson({ db }: Scope, id: string): Promise<Lesson> {
  const lesson = await db.lesson.findUnique({ where: { id } })
  if (!lesson) throw new AppError('NOT_FOUND')
  return lesson
}

export async function readDeskLesson(
  scope: Scope,
  id: string,
): Promise<Omit<Lesson, 'questions'> & { quiz: WrittenQuestion[] }> {
  const { questions, ...lesson } = await findLesson(scope, id)
  return { ...lesson, quiz: drawablesIn({ questions }).map(writtenOf) }
}

/** Every lesson, as a buyer gets it. */
export async function previewLessons({ db }: Scope, itemId: string): Promise<ShownLesson[]> {
  return (await db.lesson.findMany({ where: { itemId }, orderBy: { position: 'asc' } })).map(
    showLesson,
  )
}

export interface LessonForm extends Pick<Lesson, 'itemId' | 'title' | 'body'> {
  id?: string
  /** These two stay as they are when left out. */
  isSample?: boolean
  quiz?: WrittenQuestion[]
}

export function saveLesson(
  deps: Deps,
  admin: Admin,
  { id, itemId, quiz, ...form }: LessonForm,
): Promise<void> {
  assertFormulasReadable(form.body)
  const data = { ...form, readsFormulas: true, questions: quiz && toDrawables(quiz) }
  return editItem(deps, admin, itemId, async ({ db }, { kind, lessons }) => {
    if (kind !== 'course' || (id && !lessons.some((lesson) => lesson.id === id)))
      throw new AppError('NOT_FOUND')
    if (id) await db.lesson.update({ where: { id }, data })
    else await db.lesson.create({ data: { ...data, itemId, position: lessons.length } })
    return `leçon « ${form.title} » ${id ? 'modifiée' : 'ajoutée'}`
  })
}

async function renumber({ db }: Scope, lessonIds: string[]): Promise<void> {
  for (const [position, id] of lessonIds.entries())
    await db.lesson.update({ where: { id }, data: { position } })
}

export async function moveLesson(
  deps: Deps,
  admin: Admin,
  { id, position }: { id: string; position: number },
): Promise<void> {
  const { itemId, title } = await findLesson(deps, id)
  await editItem(deps, admin, itemId, async (scope, { lessons }) => {
    const others = lessons.map((lesson) => lesson.id).filter((other) => other !== id)
    if (others.length === lessons.length) throw new AppError('NOT_FOUND')
    await renumber(scope, others.toSpliced(position, 0, id))
    return `leçon « ${title} » déplacée`
  })
}

export async function deleteLesson(deps: Deps, admin: Admin, id: string): Promise<void> {
  const { itemId, title } = await findLesson(deps, id)
  await editItem(deps, admin, itemId, async (scope, { lessons, isPublished }) => {
    const others = lessons.map((lesson) => lesson.id).filter((other) => other !== id)
    if (
      others.length === 0 &&
      (isPublished || (await scope.db.purchase.count({ where: { itemId } })))
    ) {
      throw new AppError('LAST_LESSON')
    }
    await scope.db.lesson.deleteMany({ where: { id } })
    await renumber(scope, others)
    return `leçon « ${title} » supprimée`
  })
}

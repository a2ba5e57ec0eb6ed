import { AppError } from '@champion/shared/errors'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import { isOwned, readShopItems, type ShopItem } from './shop.ts'

export interface Course {
  id: string
  title: string
  lessons: { id: string; title: string; body: string; isRead: boolean }[]
}

export async function assertOwned(scope: Scope, userId: string, itemId: string): Promise<void> {
  if (!(await isOwned(scope, userId, itemId))) throw new AppError('ITEM_NOT_OWNED')
}

/** All that the player bought, on sale or not. */
export async function readLibrary(
  scope: Scope,
  actor: Actor,
): Promise<(ShopItem & { lessonsRead: number })[]> {
  const { userId } = actor
  const items = await readShopItems(scope, actor, { purchases: { some: { userId } } })
  const read = await scope.db.lesson.findMany({
    where: { progress: { some: { userId } } },
    select: { itemId: true },
  })
  return items.map((item) => ({
    ...item,
    lessonsRead: read.filter(({ itemId }) => itemId === item.id).length,
  }))
}

export async function readCourse(scope: Scope, { userId }: Actor, id: string): Promise<Course> {
  await assertOwned(scope, userId, id)
  const { title, lessons } = await scope.db.item.findUniqueOrThrow({
    where: { id },
    include: {
      lessons: { orderBy: { position: 'asc' }, include: { progress: { where: { userId } } } },
    },
  })
  return {
    id,
    title,
    lessons: lessons.map((lesson) => ({
      id: lesson.id,
      title: lesson.title,
      body: lesson.body,
      isRead: lesson.progress.length > 0,
    })),
  }
}

export async function markLessonRead(
  scope: Scope,
  { userId }: Actor,
  lessonId: string,
): Promise<void> {
  const lesson = await scope.db.lesson.findUnique({
    where: { id: lessonId },
    select: { itemId: true },
  })
  if (!lesson) throw new AppError('NOT_FOUND')
  await assertOwned(scope, userId, lesson.itemId)
  await scope.db.lessonProgress.createMany({ data: { userId, lessonId }, skipDuplicates: true })
}

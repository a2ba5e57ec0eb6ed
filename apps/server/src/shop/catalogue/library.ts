import { AppError } from '@champion/shared/errors'
import { XP } from '@champion/shared/progress'
import { dayOf } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { earnXp } from '../../people/progress/earn-xp.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'
import { showLesson, type ShownLesson } from './lessons.ts'
import { isOwned, readShopItems, type ShopItem } from './shop.ts'

export interface Course {
  id: string
  title: string
  /** Changes with its title and lessons, not with the player's progress. */
  version: string
  lessons: (ShownLesson & { isRead: boolean })[]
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
  const content = [
    title,
    ...lessons.map((lesson) => Object.values<unknown>({ ...showLesson(lesson) })),
  ]
  return {
    id,
    title,
    version: sha256(JSON.stringify(content)).slice(0, 8),
    lessons: lessons.map((lesson) => ({
      ...showLesson(lesson),
      isRead: lesson.progress.length > 0,
    })),
  }
}

/** What differs from the courses that a phone keeps. */
export async function readCourseChanges(
  scope: Scope,
  actor: Actor,
  held: { id: string; version?: string }[],
): Promise<{ changed: Course[]; removed: string[] }> {
  const changed = []
  const removed = []
  for (const [id, version] of new Map(held.map((copy) => [copy.id, copy.version]))) {
    const course = (await isOwned(scope, actor.userId, id)) && (await readCourse(scope, actor, id))
    if (!course) removed.push(id)
    else if (course.version !== version) changed.push(course)
  }
  return { changed, removed }
}

export async function markLessonRead(
  deps: Deps,
  { userId }: Actor,
  lessonId: string,
): Promise<void> {
  const lesson = await deps.db.lesson.findUnique({
    where: { id: lessonId },
    select: { itemId: true },
  })
  if (!lesson) throw new AppError('NOT_FOUND')
  await assertOwned(deps, userId, lesson.itemId)
  await inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    await scope.db.lessonProgress.createMany({ data: { userId, lessonId }, skipDuplicates: true })
    const day = dayOf(scope.clock.now())
    await earnXp(scope, player, [{ key: `lesson:${lessonId}`, amount: XP.lesson, day }])
  })
}

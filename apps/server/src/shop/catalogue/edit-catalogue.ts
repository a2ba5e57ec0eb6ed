import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import type { Admin } from '../../platform/actor.ts'
import type { Item, Lesson } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'

type ItemDetails = Pick<
  Item,
  'kind' | 'title' | 'description' | 'category' | 'features' | 'price' | 'starsPrice'
>

export interface DeskItem extends Item {
  buyers: number
  file: { format: string; size: number } | null
  lessons: Pick<Lesson, 'id' | 'title'>[]
}

export async function listDeskItems({ db }: Scope): Promise<DeskItem[]> {
  const items = await db.item.findMany({
    include: {
      file: { select: { format: true, size: true } },
      lessons: { select: { id: true, title: true }, orderBy: { position: 'asc' } },
      _count: { select: { purchases: true } },
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  })
  return items.map(({ _count, ...item }) => ({ ...item, buyers: _count.purchases }))
}

export async function findLesson({ db }: Scope, id: string): Promise<Lesson> {
  const lesson = await db.lesson.findUnique({ where: { id } })
  if (!lesson) throw new AppError('NOT_FOUND')
  return lesson
}

/** Runs an edit on an existing item, and logs what `edit` says it did. */
function editItem(
  deps: Deps,
  admin: Admin,
  id: string,
  edit: (scope: Scope, item: Item & { lessons: Pick<Lesson, 'id'>[] }) => Promise<string>,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    await scope.db.$executeRaw`SELECT FROM items WHERE id = ${id}::uuid FOR NO KEY UPDATE`
    const item = await scope.db.item.findUnique({
      where: { id },
      include: { lessons: { select: { id: true }, orderBy: { position: 'asc' } } },
    })
    if (!item) throw new AppError('NOT_FOUND')
    const summary = `« ${item.title} » : ${await edit(scope, item)}`
    await audit(scope, admin, { action: 'catalogue.edit', targetId: id, summary })
  })
}

export function createItem(
  deps: Deps,
  admin: Admin,
  details: ItemDetails,
): Promise<{ id: string }> {
  return inTransaction(deps, async (scope) => {
    const { id } = await scope.db.item.create({
      data: { ...details, createdAt: scope.clock.now() },
    })
    const summary = `« ${details.title} » : créé à ${formatFc(details.price)}`
    await audit(scope, admin, { action: 'catalogue.create', targetId: id, summary })
    return { id }
  })
}

export function updateItem(
  deps: Deps,
  admin: Admin,
  { id, ...data }: Omit<ItemDetails, 'kind'> & { id: string },
): Promise<void> {
  return editItem(deps, admin, id, async ({ db }) => {
    await db.item.update({ where: { id }, data })
    return `fiche modifiée, prix ${formatFc(data.price)}`
  })
}

export function setPublished(
  deps: Deps,
  admin: Admin,
  { id, isPublished }: { id: string; isPublished: boolean },
): Promise<void> {
  return editItem(deps, admin, id, async ({ db }, item) => {
    if (isPublished && !item.fileId && item.lessons.length === 0) throw new AppError('ITEM_EMPTY')
    await db.item.update({ where: { id }, data: { isPublished } })
    return isPublished ? 'mis en vente' : 'retiré de la vente'
  })
}

export function saveLesson(
  deps: Deps,
  admin: Admin,
  { id, itemId, title, body }: Pick<Lesson, 'itemId' | 'title' | 'body'> & { id?: string },
): Promise<void> {
  return editItem(deps, admin, itemId, async ({ db }, { kind, lessons }) => {
    if (kind !== 'course' || (id && !lessons.some((lesson) => lesson.id === id)))
      throw new AppError('NOT_FOUND')
    if (id) await db.lesson.update({ where: { id }, data: { title, body } })
    else await db.lesson.create({ data: { itemId, title, body, position: lessons.length } })
    return `leçon « ${title} » ${id ? 'modifiée' : 'ajoutée'}`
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

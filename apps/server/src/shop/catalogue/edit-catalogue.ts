import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import { countOf } from '@champion/shared/text'
import type { Admin } from '../../platform/actor.ts'
import type { Item, Lesson, Paper } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { assertFormulasReadable } from './lessons.ts'

type ItemDetails = Pick<
  Item,
  'kind' | 'title' | 'description' | 'category' | 'features' | 'price' | 'starsPrice'
> &
  Partial<Pick<Item, 'author' | 'level' | 'cover' | 'contents' | 'extract'>>

export interface DeskItem extends Item {
  buyers: number
  file: { format: string; size: number } | null
  lessons: Pick<Lesson, 'id' | 'title' | 'isSample'>[]
  papers: { paperId: string }[]
}

export async function listDeskItems({ db }: Scope): Promise<DeskItem[]> {
  const items = await db.item.findMany({
    include: {
      file: { select: { format: true, size: true } },
      lessons: { select: { id: true, title: true, isSample: true }, orderBy: { position: 'asc' } },
      papers: { select: { paperId: true } },
      _count: { select: { purchases: true } },
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  })
  return items.map(({ _count, ...item }) => ({ ...item, buyers: _count.purchases }))
}

/** Runs an edit on an existing item, and logs what `edit` says it did. */
export function editItem(
  deps: Deps,
  admin: Admin,
  id: string,
  edit: (scope: Tx, item: Item & { lessons: Pick<Lesson, 'id'>[] }) => Promise<string>,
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
  { paperIds = [], ...details }: ItemDetails & { paperIds?: string[] },
): Promise<{ id: string }> {
  assertFormulasReadable(details.extract ?? '')
  return inTransaction(deps, async (scope) => {
    const { id } = await scope.db.item.create({
      data: { ...details, createdAt: scope.clock.now() },
    })
    if (paperIds.length > 0) await addPapers(scope, { id, kind: details.kind }, paperIds)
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
  assertFormulasReadable(data.extract ?? '')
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
    const papers = await db.packPaper.count({ where: { itemId: id, paper: { isPublished: true } } })
    if (isPublished && !item.fileId && item.lessons.length + papers === 0)
      throw new AppError(item.kind === 'pack' ? 'PACK_UNPUBLISHED' : 'ITEM_EMPTY')
    await db.item.update({ where: { id }, data: { isPublished } })
    return isPublished ? 'mis en vente' : 'retiré de la vente'
  })
}

async function addPapers(
  { db }: Tx,
  { id: itemId, kind }: Pick<Item, 'id' | 'kind'>,
  paperIds: string[],
): Promise<Paper[]> {
  const papers = await db.paper.findMany({ where: { id: { in: paperIds } } })
  if (kind !== 'pack' || papers.length < new Set(paperIds).size) throw new AppError('NOT_FOUND')
  await db.packPaper.createMany({
    data: papers.map(({ id }) => ({ itemId, paperId: id })),
    skipDuplicates: true,
  })
  return papers
}

/** Whoever bought a pack keeps all its papers. */
export function setPackPapers(
  deps: Deps,
  admin: Admin,
  { id: itemId, paperIds }: { id: string; paperIds: string[] },
): Promise<void> {
  return editItem(deps, admin, itemId, async (scope, item) => {
    const { db } = scope
    const papers = await addPapers(scope, item, paperIds)
    if (item.isPublished && !papers.some((paper) => paper.isPublished))
      throw new AppError('PACK_UNPUBLISHED')
    const { count } = await db.packPaper.deleteMany({
      where: { itemId, paperId: { notIn: paperIds } },
    })
    if (count > 0 && (await db.purchase.count({ where: { itemId } })))
      throw new AppError('PACK_ALREADY_SOLD')
    await db.packPaper.createMany({
      data: papers.map(({ id }) => ({ itemId, paperId: id })),
      skipDuplicates: true,
    })
    return `${countOf(papers.length, 'épreuve')} dans le pack`
  })
}

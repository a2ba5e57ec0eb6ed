import { AppError } from '@champion/shared/errors'
import { type Paper, Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

/** A paper that was paid for stays open, even once it is withdrawn. */
export function openTo(userId: string | undefined): Prisma.PaperWhereInput {
  const bought = userId ? [{ packs: { some: { item: { purchases: { some: { userId } } } } } }] : []
  return { OR: [{ isPublished: true, isFree: true }, ...bought] }
}

export const ON_SALE = {
  isPublished: true,
  packs: { some: { item: { isPublished: true } } },
} satisfies Prisma.PaperWhereInput

export const IN_SERVICE = { question: { retiredAt: null } }

export async function findOpenPaper({ db }: Scope, userId: string, id: string): Promise<Paper> {
  const paper = await db.paper.findFirst({ where: { id, ...openTo(userId) } })
  if (paper) return paper
  throw new AppError(
    (await db.paper.count({ where: { id, ...ON_SALE } })) ? 'ITEM_NOT_OWNED' : 'NOT_FOUND',
  )
}

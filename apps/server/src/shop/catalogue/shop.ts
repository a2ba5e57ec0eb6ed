import { AppError } from '@champion/shared/errors'
import { formatFc } from '@champion/shared/money'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { assertWalletOffered } from '../../money/protections/limits.rules.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor } from '../../platform/actor.ts'
import type { Item, ItemKind, Prisma } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'

export interface ShopItem extends Pick<
  Item,
  | 'id'
  | 'kind'
  | 'title'
  | 'description'
  | 'category'
  | 'features'
  | 'price'
  | 'starsPrice'
  | 'author'
  | 'level'
  | 'cover'
> {
  isOwned: boolean
  lessonCount: number
  paperCount: number
  file: { format: string; size: number } | null
}

export async function readShopItems(
  { db }: Scope,
  actor: Actor | null,
  where: Prisma.ItemWhereInput,
): Promise<ShopItem[]> {
  const items = await db.item.findMany({
    where,
    omit: { isPublished: true, fileId: true, createdAt: true, contents: true, extract: true },
    include: {
      file: { select: { format: true, size: true } },
      _count: { select: { lessons: true, papers: { where: { paper: { isPublished: true } } } } },
    },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  })
  const owned = actor
    ? await db.purchase.findMany({ where: { userId: actor.userId }, select: { itemId: true } })
    : []
  return items.map(({ _count, ...item }) => ({
    ...item,
    lessonCount: _count.lessons,
    paperCount: _count.papers,
    isOwned: owned.some(({ itemId }) => itemId === item.id),
  }))
}

export async function listItems(
  scope: Scope,
  actor: Actor | null,
  kind: ItemKind,
): Promise<{ items: ShopItem[] }> {
  return { items: await readShopItems(scope, actor, { kind, isPublished: true }) }
}

export async function readItem(scope: Scope, actor: Actor | null, id: string): Promise<ShopItem> {
  const [item] = await readShopItems(scope, actor, { id, isPublished: true })
  if (!item) throw new AppError('ITEM_NOT_FOR_SALE')
  return item
}

export async function isOwned({ db }: Scope, userId: string, itemId: string): Promise<boolean> {
  return (await db.purchase.count({ where: { userId, itemId } })) > 0
}

export function sendReceipt(scope: Tx, userId: string, title: string, paid: string): Promise<void> {
  return notify(scope, userId, {
    title: 'Achat confirmé',
    text: `« ${title} » est dans votre bibliothèque. Montant payé : ${paid}.`,
    link: { label: 'Ouvrir ma bibliothèque', path: '/bibliotheque' },
  })
}

/**
 * Pays for an item from the wallet; one already owned costs nothing. Every refusal comes before
 * any write, so that the caller's transaction can go on after one.
 */
export async function purchaseItem(
  scope: Tx,
  userId: string,
  itemId: string,
  acceptsPrice: (price: number) => boolean,
): Promise<void> {
  const player = await lockPlayer(scope, userId)
  if (await isOwned(scope, userId, itemId)) return
  const { price, title } = await readItem(scope, null, itemId)
  if (!acceptsPrice(price)) throw new AppError('PRICE_CHANGED', { price })
  if (player.balance < price)
    throw new AppError('BALANCE_TOO_LOW', { missing: price - player.balance })

  const { id } = await scope.db.purchase.create({
    data: { userId, itemId, price, createdAt: scope.clock.now() },
  })
  await post(scope, {
    key: `purchase:${id}`,
    type: 'purchase',
    subject: { kind: 'purchase', id },
    userId,
    amount: price,
    description: `Achat : ${title}`,
  })
  await sendReceipt(scope, userId, title, formatFc(price))
}

export function buyItem(
  deps: Deps,
  actor: Actor,
  input: { id: string; expectedPrice: number },
): Promise<void> {
  assertWalletOffered(deps.config, actor)
  return inTransaction(deps, (scope) =>
    purchaseItem(scope, actor.userId, input.id, (price) => price === input.expectedPrice),
  )
}

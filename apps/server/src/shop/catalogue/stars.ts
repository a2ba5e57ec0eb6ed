import { AppError } from '@champion/shared/errors'
import { idField } from '@champion/shared/fields'
import { countOf } from '@champion/shared/text'
import { MINUTE } from '@champion/shared/time'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { isWalletOffered } from '../../money/protections/limits.rules.ts'
import { assertNotOwnMoney } from '../../money/protections/own-money.ts'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor, Admin } from '../../platform/actor.ts'
import type { StarsPayment } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { noticeInChat } from '../../platform/outbox/notice.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { isOwned, readItem, sendReceipt, type ShopItem } from './shop.ts'
import { queueRefund } from './stars-refund.ts'

/** What Telegram says of a payment. Its payload is the item's id; the payer is the buyer. */
export interface StarsOrder {
  telegramId: string
  payload: string
  currency: string
  stars: number
}

export interface DeskStarsPayment extends Pick<
  StarsPayment,
  'chargeId' | 'userId' | 'stars' | 'refundedAt' | 'createdAt'
> {
  playerName: string
  title: string
}

// Each invoice is a call to Telegram, whose patience all players share.
const INVOICES: Limit = { name: 'stars-invoice', max: 10, windowMs: MINUTE }

export const chargeKey = (chargeId: string): string => `stars-charge:${chargeId}`

const starsOf = (count: number): string => countOf(count, 'Étoile')

function cut(text: string, maxLength: number): string {
  return text.length > maxLength
    ? `${text.slice(0, maxLength - 1).replace(/\p{Surrogate}$/u, '')}…`
    : text
}

async function readOffer(
  scope: Scope,
  actor: Actor,
  itemId: string,
): Promise<ShopItem & { starsPrice: number }> {
  const item = await readItem(scope, actor, itemId)
  if (isWalletOffered(scope.config, actor) || item.starsPrice === null)
    throw new AppError('STARS_NOT_OFFERED')
  if (item.isOwned) throw new AppError('ITEM_ALREADY_OWNED')
  return { ...item, starsPrice: item.starsPrice }
}

export async function createInvoice(
  scope: Scope,
  actor: Actor,
  itemId: string,
): Promise<{ url: string }> {
  const { title, description, starsPrice } = await readOffer(scope, actor, itemId)
  await enforceLimit(scope, INVOICES, actor.userId)
  const label = cut(title, 32)
  const url = await scope.telegram?.api
    .createInvoiceLink(label, cut(description, 255), itemId, '', 'XTR', [
      { label, amount: starsPrice },
    ])
    .catch((err: unknown) => scope.log.warn({ err }, 'invoice not created'))
  if (!url) throw new AppError('TELEGRAM_UNAVAILABLE')
  return { url }
}

/** Throws the reason to stop a payment before Telegram takes the Stars. */
export async function checkOrder(scope: Scope, order: StarsOrder): Promise<void> {
  const buyer = await scope.db.user.findUnique({ where: { telegramId: order.telegramId } })
  if (!buyer) throw new AppError('SIGN_IN_REQUIRED')
  const itemId = idField.safeParse(order.payload).data
  if (!itemId) throw new AppError('ITEM_NOT_FOR_SALE')
  const { starsPrice } = await readOffer(scope, { userId: buyer.id, via: 'telegram' }, itemId)
  if (order.currency !== 'XTR' || order.stars !== starsPrice)
    throw new AppError('STARS_PRICE_CHANGED')
}

/**
 * Whether this is the first that we hear of a charge, be it its payment or its refund. Whoever
 * hears of it at the same moment waits for this transaction.
 */
async function isNewCharge({ db, clock }: Scope, chargeId: string): Promise<boolean> {
  const { count } = await db.onceKey.createMany({
    data: { key: chargeKey(chargeId), createdAt: clock.now() },
    skipDuplicates: true,
  })
  return count === 1 && (await db.starsPayment.count({ where: { chargeId } })) === 0
}

/** Delivers what was paid for, or gives the Stars back. */
export async function deliverOrder(scope: Tx, order: StarsOrder, chargeId: string): Promise<void> {
  const { db, clock } = scope
  const { telegramId, stars } = order
  if (!(await isNewCharge(scope, chargeId))) return
  // Finds and locks at once: an account closed meanwhile must lead to a refund, not to a refusal.
  const [buyer] = await db.user.updateManyAndReturn({
    where: { telegramId },
    data: { version: { increment: 1 } },
  })
  const id = idField.safeParse(order.payload).data
  const item = id ? await db.item.findUnique({ where: { id } }) : null
  if (!buyer || !item) {
    await queueRefund(scope, telegramId, chargeId)
    const text = `Votre achat n’a pas pu être livré. Nous vous rendons ${starsOf(stars)}.`
    return enqueue(scope, noticeInChat(telegramId, { title: 'Paiement remboursé', text }))
  }

  const purchase = { userId: buyer.id, itemId: item.id, createdAt: clock.now() }
  const isSecondPayment = await isOwned(scope, buyer.id, item.id)
  await db.starsPayment.create({
    data: {
      ...purchase,
      chargeId,
      stars,
      payerTelegramId: telegramId,
      refundedAt: isSecondPayment ? clock.now() : null,
    },
  })
  if (!isSecondPayment) {
    await db.purchase.create({ data: purchase })
    return sendReceipt(scope, buyer.id, item.title, starsOf(stars))
  }
  await queueRefund(scope, telegramId, chargeId)
  await notify(scope, buyer.id, {
    title: 'Paiement remboursé',
    text: `« ${item.title} » était déjà dans votre bibliothèque. Nous vous rendons ${starsOf(stars)}.`,
  })
}

/** Marks a payment refunded and ends the access it gave. Returns null if it already was. */
async function revokePayment(scope: Tx, chargeId: string): Promise<StarsPayment | null> {
  const payment = await lockOwnerOf(scope, () =>
    scope.db.starsPayment.findUnique({ where: { chargeId } }),
  )
  if (payment.refundedAt) return null
  await scope.db.starsPayment.update({
    where: { chargeId },
    data: { refundedAt: scope.clock.now() },
  })
  // After a merge, the item may also have been paid for in francs.
  await scope.db.purchase.deleteMany({
    where: { userId: payment.userId, itemId: payment.itemId, price: null },
  })
  return payment
}

/** Telegram gave the Stars back. If the payment is yet to arrive, it will deliver nothing. */
export async function recordRefund(scope: Tx, chargeId: string): Promise<void> {
  if (await isNewCharge(scope, chargeId)) return
  if (await scope.db.starsPayment.count({ where: { chargeId } }))
    await revokePayment(scope, chargeId)
}

export function refundStars(deps: Deps, admin: Admin, chargeId: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const payment = await revokePayment(scope, chargeId)
    if (!payment) return
    assertNotOwnMoney(admin, payment.userId)
    if (!scope.telegram || !payment.payerTelegramId) throw new AppError('TELEGRAM_NOT_LINKED')
    await queueRefund(scope, payment.payerTelegramId, chargeId)
    await audit(scope, admin, {
      action: 'stars.refund',
      targetId: chargeId,
      summary: `Remboursement de ${starsOf(payment.stars)}`,
    })
    await notify(scope, payment.userId, {
      title: 'Achat remboursé',
      text: `Nous vous rendons ${starsOf(payment.stars)}. Cet achat ne donne plus accès à l’article.`,
    })
  })
}

export async function listStarsPayments({ db }: Scope): Promise<DeskStarsPayment[]> {
  const payments = await db.starsPayment.findMany({
    omit: { payerTelegramId: true, itemId: true },
    include: { user: { select: NAME_FIELDS }, item: { select: { title: true } } },
    orderBy: { createdAt: 'desc' },
    take: 200,
  })
  return payments.map(({ user, item, ...payment }) => ({
    ...payment,
    playerName: fullName(user),
    title: item.title,
  }))
}

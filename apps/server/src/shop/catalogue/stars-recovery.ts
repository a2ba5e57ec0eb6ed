import { idField } from '@champion/shared/fields'
import { SECOND } from '@champion/shared/time'
import { GrammyError, HttpError } from 'grammy'
import type { StarTransaction } from 'grammy/types'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { requireTelegram } from '../../platform/telegram/send.ts'
import { chargeKey, deliverOrder, recordRefund } from './stars.ts'

const PAGE = 100
const PAGES_PER_RUN = 20

/** A bot may have sold other things before this site, and those are not ours to refund. */
async function isOurs({ db }: Deps, payload: string, paidAt: Date): Promise<boolean> {
  const id = idField.safeParse(payload).data
  if (!id) return false
  if (await db.item.count({ where: { id } })) return true
  return (await db.installation.count({ where: { createdAt: { lte: paidAt } } })) > 0
}

async function recover(deps: Deps, transaction: StarTransaction): Promise<void> {
  const { id, amount, date, source, receiver } = transaction
  const partner = source ?? receiver
  if (partner?.type !== 'user' || partner.transaction_type !== 'invoice_payment') return
  if (receiver) return inTransaction(deps, (scope) => recordRefund(scope, id))

  const payload = partner.invoice_payload ?? ''
  if (await deps.db.onceKey.count({ where: { key: chargeKey(id) } })) return
  if (!(await isOurs(deps, payload, new Date(date * SECOND)))) return
  const order = { telegramId: String(partner.user.id), payload, currency: 'XTR', stars: amount }
  await inTransaction(deps, (scope) => deliverOrder(scope, order, id))
}

/** Returns true when more pages are left. */
async function readOn(deps: Deps): Promise<boolean> {
  const { db, clock } = deps
  const telegram = requireTelegram(deps)
  // The history comes oldest first, so a full page never changes, and a key marks it as read.
  const pageKey = `stars-page:${(await telegram.me()).id}:`
  const firstPage = await db.onceKey.count({ where: { key: { startsWith: pageKey } } })
  const history: StarTransaction[] = []
  for (let read = 0; read < PAGES_PER_RUN && history.length === read * PAGE; read++) {
    const offset = (firstPage + read) * PAGE
    history.push(...(await telegram.api.getStarTransactions({ offset, limit: PAGE })).transactions)
  }

  // Refunds first, so that nothing is delivered only to be taken back.
  const refunds = history.filter(({ receiver }) => receiver)
  for (const transaction of [...refunds, ...history.filter(({ source }) => source)]) {
    if (deps.signal?.aborted) return false
    await recover(deps, transaction)
  }
  const fullPages = Math.floor(history.length / PAGE)
  await db.onceKey.createMany({
    data: Array.from({ length: fullPages }, (_, page) => ({
      key: `${pageKey}${firstPage + page}`,
      createdAt: clock.now(),
    })),
    skipDuplicates: true,
  })
  return fullPages === PAGES_PER_RUN
}

/** Telegram drops an update after a day, but keeps every payment and refund in the bot's history. */
export async function recoverStarsPayments(deps: Deps): Promise<boolean> {
  if (!deps.telegram) return false
  const sellsOrSold =
    deps.config.telegramCheckout === 'stars' || (await deps.db.starsPayment.findFirst()) !== null
  if (!sellsOrSold) return false
  return readOn(deps).catch((err: unknown) => {
    if (!(err instanceof HttpError || err instanceof GrammyError)) throw err
    deps.log.warn({ err }, 'Stars history not read')
    return false
  })
}

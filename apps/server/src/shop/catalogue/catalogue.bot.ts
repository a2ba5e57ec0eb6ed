import { Composer } from 'grammy'
import { inTransaction } from '../../platform/deps.ts'
import type { BotContext } from '../../transport/bot-context.ts'
import { toFailure } from '../../transport/failure.ts'
import { checkOrder, deliverOrder, recordRefund, type StarsOrder } from './stars.ts'

function toOrder(
  payerId: number,
  payment: { invoice_payload: string; currency: string; total_amount: number },
): StarsOrder {
  return {
    telegramId: String(payerId),
    payload: payment.invoice_payload,
    currency: payment.currency,
    stars: payment.total_amount,
  }
}

export const catalogueBot = new Composer<BotContext>()

// Telegram waits 10 s for this answer, so it does not go through the outbox.
catalogueBot.on('pre_checkout_query', async (ctx) => {
  const refusal = await checkOrder(ctx.deps, toOrder(ctx.from.id, ctx.preCheckoutQuery)).then(
    () => null,
    (err: unknown) => {
      const failure = toFailure(err)
      if (failure.status === 500) ctx.deps.log.error({ err }, 'order not checked')
      return failure
    },
  )
  await ctx
    .answerPreCheckoutQuery(refusal === null, { error_message: refusal?.message })
    .catch((err: unknown) => ctx.deps.log.warn({ err }, 'pre-checkout not answered'))
})

catalogueBot.on('message:successful_payment', async (ctx) => {
  const payment = ctx.message.successful_payment
  await inTransaction(ctx.deps, (scope) =>
    deliverOrder(scope, toOrder(ctx.from.id, payment), payment.telegram_payment_charge_id),
  )
})

// Telegram can also refund on its own, after a dispute.
catalogueBot.on('message:refunded_payment', async (ctx) => {
  const chargeId = ctx.message.refunded_payment.telegram_payment_charge_id
  await inTransaction(ctx.deps, (scope) => recordRefund(scope, chargeId))
})

import type { MiddlewareFn } from 'grammy'
import { olderThan } from '../platform/clean-up.ts'
import type { Scope } from '../platform/deps.ts'
import { once } from '../platform/once.ts'
import { enqueue } from '../platform/outbox/message.ts'
import { escapeHtml } from '../platform/telegram/html.ts'
import { type BotContext, say } from './bot-context.ts'
import { toFailure } from './failure.ts'

const MAX_TOAST = 200

async function answerButton(
  ctx: BotContext,
  text: string | undefined,
  isAlert = false,
): Promise<void> {
  if (!ctx.callbackQuery) return
  // An old button press can no longer be answered, and that is no reason to redo its work.
  await ctx
    .answerCallbackQuery({
      text: text?.slice(0, MAX_TOAST).replace(/\p{Surrogate}$/u, ''),
      show_alert: isAlert,
    })
    .catch((err: unknown) => ctx.deps.log.warn({ err }, 'button not answered'))
}

/**
 * Gives an update one effect however often it arrives: use cases are safe to repeat, and replies
 * are queued under the update's id. A refusal is worded to the user; any other error is thrown, so
 * that Telegram sends the update again.
 */
export const handleOnce: MiddlewareFn<BotContext> = async (ctx, next) => {
  const key = `update:${ctx.me.id}:${ctx.update.update_id}`
  if (await ctx.deps.db.onceKey.findUnique({ where: { key } })) return answerButton(ctx, undefined)

  let refusal: string | undefined
  try {
    await next()
  } catch (error) {
    const { status, message } = toFailure(error)
    if (status === 500) {
      await answerButton(ctx, message, true)
      throw error
    }
    refusal = message
    if (!ctx.callbackQuery) say(ctx, escapeHtml(message))
  }
  await once(ctx.deps, key, (scope) => enqueue(scope, ...ctx.outgoing))
  await answerButton(ctx, refusal ?? ctx.toast, refusal !== undefined)
}

/** Telegram stops resending an update after a day. */
export async function forgetOldUpdates(scope: Scope): Promise<void> {
  await scope.db.onceKey.deleteMany({
    where: { key: { startsWith: 'update:' }, createdAt: olderThan(scope, 7) },
  })
}

import type { Context } from 'grammy'
import type { Actor } from '../platform/actor.ts'
import type { Deps } from '../platform/deps.ts'
import type { Outgoing } from '../platform/outbox/message.ts'
import type { Button } from '../platform/telegram/buttons.ts'

export interface BotContext extends Context {
  deps: Deps
  /** Replies, queued once the update is handled, and only the first time that it arrives. */
  outgoing: Outgoing[]
  /** What a pressed button is answered with. */
  toast?: string
}

export function say(ctx: BotContext, html: string, buttons: Button[][] = []): void {
  if (!ctx.chat) return
  const chatId = String(ctx.chat.id)
  ctx.outgoing.push({ payload: { kind: 'text', chatId, html, buttons }, isUrgent: true })
}

/** Rewrites the message whose button was pressed, so that it offers only what is still true. */
export function sayInstead(ctx: BotContext, html: string, buttons: Button[][] = []): void {
  const pressed = ctx.callbackQuery?.message
  if (!pressed) return say(ctx, html, buttons)
  const place = { chatId: String(pressed.chat.id), messageId: pressed.message_id }
  ctx.outgoing.push({ payload: { kind: 'edit', ...place, html, buttons }, isUrgent: true })
}

/** The sender's account, if they have opened the Mini App before. */
export async function findActor({ deps, from }: BotContext): Promise<Actor | null> {
  const player =
    from &&
    (await deps.db.user.findUnique({
      where: { telegramId: String(from.id) },
      select: { id: true },
    }))
  return player ? { userId: player.id, via: 'telegram' } : null
}

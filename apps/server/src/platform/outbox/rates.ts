import { MINUTE, SECOND } from '@champion/shared/time'
import type { Scope } from '../deps.ts'
import { countUse, type Limit } from '../rate-limit.ts'
import { isPrivateChat } from '../telegram/buttons.ts'

const PER_CHAT: Limit = { name: 'telegram-chat', max: 1, windowMs: SECOND }
const PER_GROUP: Limit = { name: 'telegram-group', max: 18, windowMs: MINUTE }
const OVERALL: Limit = { name: 'telegram', max: 25, windowMs: SECOND }

/** The key in `rate_limits` that keeps broadcasts waiting until it resets. */
export const BROADCAST_HOLD = 'telegram-broadcast-hold'

/** Counts a message against Telegram's rates. Returns how long it must wait, if at all. */
export async function takeTurn(
  scope: Scope,
  chatId: string,
): Promise<{ ms: number; isForAllChats: boolean } | null> {
  const chatMs =
    (await countUse(scope, PER_CHAT, chatId)) ||
    (isPrivateChat(chatId) ? 0 : await countUse(scope, PER_GROUP, chatId))
  const ms = chatMs || (await countUse(scope, OVERALL, ''))
  return ms > 0 ? { ms, isForAllChats: chatMs === 0 } : null
}

/** A 429 may be about the whole bot, and pressing on with a broadcast would prolong it. */
export async function holdBroadcasts({ db }: Scope, until: Date): Promise<void> {
  await db.$executeRaw`
    INSERT INTO rate_limits AS held (key, count, "resetsAt") VALUES (${BROADCAST_HOLD}, 1, ${until})
    ON CONFLICT (key) DO UPDATE SET "resetsAt" = greatest(held."resetsAt", excluded."resetsAt")`
}

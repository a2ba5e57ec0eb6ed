import type { Scope } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { type Notice, noticeInChat } from '../../platform/outbox/notice.ts'

export function channelChatId({ telegram, config }: Scope): string | null {
  return telegram && config.channel ? `@${config.channel}` : null
}

/** To the public Telegram channel, if there is one. */
export async function announce(scope: Scope, notice: Notice): Promise<void> {
  const chatId = channelChatId(scope)
  if (chatId) await enqueue(scope, { ...noticeInChat(chatId, notice), isBroadcast: true })
}

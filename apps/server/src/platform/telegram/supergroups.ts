import type { Scope } from '../deps.ts'
import { isPrivateChat } from './buttons.ts'

/** A group gets a new id when Telegram upgrades it to a supergroup. */
export async function presentChatId({ db }: Scope, chatId: string): Promise<string> {
  if (isPrivateChat(chatId)) return chatId
  const upgrade = await db.chatMigration.findUnique({ where: { fromChatId: chatId } })
  return upgrade?.toChatId ?? chatId
}

export async function recordUpgrade(
  { db }: Scope,
  fromChatId: string,
  toChatId: string,
): Promise<void> {
  await db.chatMigration.createMany({ data: { fromChatId, toChatId }, skipDuplicates: true })
}

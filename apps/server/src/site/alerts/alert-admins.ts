import type { Scope } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { type Notice, noticeInChat, noticeMail } from '../../platform/outbox/notice.ts'
import { gatherAlert } from './gathered-alerts.ts'

/**
 * To the admin chat, or by mail to each admin when there is none. What a player (or with null, a
 * visitor) left at the desk may be mailed in a digest instead; any other alert leaves at once.
 */
export async function alertAdmins(
  scope: Scope,
  notice: Notice,
  aboutUserId?: string | null,
): Promise<void> {
  const chatId = scope.config.bot?.adminChatId
  if (chatId) return enqueue(scope, { ...noticeInChat(chatId, notice), userId: aboutUserId })
  if (aboutUserId !== undefined && (await gatherAlert(scope))) return
  const admins = await scope.db.user.findMany({ where: { isAdmin: true }, select: { email: true } })
  await enqueue(
    scope,
    ...admins.flatMap(({ email }) =>
      email ? [noticeMail(scope, email, notice, aboutUserId)] : [],
    ),
  )
}

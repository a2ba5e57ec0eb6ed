import { mayOpen, SCREENS_OF } from '@champion/shared/roles'
import type { Scope } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { type Notice, noticeInChat, noticeMail } from '../../platform/outbox/notice.ts'
import { gatherAlert } from './gathered-alerts.ts'

/**
 * To the admin chat, or by mail to each admin whom it concerns when there is none. What a player (or with null, a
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
  // A digest links to the desk's front door, and is mostly a cashier's work.
  const screen = notice.link?.path === '/admin' ? SCREENS_OF.cashier[0] : (notice.link?.path ?? '')
  const admins = await scope.db.user.findMany({
    where: { isAdmin: true },
    select: { email: true, helper: { select: { role: true } } },
  })
  await enqueue(
    scope,
    ...admins.flatMap(({ email, helper }) =>
      email && mayOpen(helper?.role ?? 'owner', screen)
        ? [noticeMail(scope, email, notice, aboutUserId)]
        : [],
    ),
  )
}

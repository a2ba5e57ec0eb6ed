import type { Scope } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import type { Notice } from '../../platform/outbox/notice.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'

export type CardSubject = 'deposit' | 'withdrawal'

declare module '../../platform/outbox/message.ts' {
  interface ChatTasks {
    /** Sends or edits the admin chat's message about something to decide, as it then stands. */
    card: {
      subject: CardSubject
      subjectId: string
      /** A message that an admin has just used as this card. */
      seenAt?: { chatId: string; messageId: number }
    }
  }
}

/** Brings the admin chat's card up to date. With no such chat, sends `otherwise` if given. */
export async function refreshCard(
  scope: Scope,
  subject: CardSubject,
  subjectId: string,
  otherwise?: Notice,
): Promise<void> {
  const chatId = scope.config.bot?.adminChatId
  if (chatId) return enqueue(scope, { payload: { kind: 'card', chatId, subject, subjectId } })
  if (!otherwise) return
  // The mail quotes the player's number, so it must be erased with their account.
  const query = { where: { id: subjectId }, select: { userId: true } } as const
  const owner = await (subject === 'deposit'
    ? scope.db.deposit.findUnique(query)
    : scope.db.withdrawal.findUnique(query))
  await alertAdmins(scope, otherwise, owner?.userId)
}

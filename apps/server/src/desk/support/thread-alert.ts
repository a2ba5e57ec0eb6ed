import type { ContactMessage } from '../../platform/database/generated/client.ts'
import type { Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { markup } from '../../platform/telegram/html.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { describeAttachment } from './read-threads.ts'

/** The alert's button, by which a reply to the alert also finds its thread. */
export const THREAD_BUTTON = /^thread:([0-9a-f-]{36}):(\d{1,6})$/

export async function alertOfMessage(
  scope: Tx,
  thread: ContactMessage,
  { position, text }: { position: number; text: string },
): Promise<void> {
  const { id, name, email, userId } = thread
  const about = await describeAttachment(scope, thread)
  const notice = {
    title: position === 0 ? 'Nouveau message de contact' : 'Nouvelle réponse d’un joueur',
    text: `De ${name}${email && ` (${email})`}${about ? `\n${about}` : ''}\n\n${text}`,
    link: { label: 'Ouvrir les messages', path: '/admin/messages' },
  }
  const chatId = scope.config.bot?.adminChatId
  if (!chatId) return alertAdmins(scope, notice, userId)
  const html = markup`<b>${notice.title}</b>\n${notice.text}\n\n<i>Toute réponse à ce message lui sera envoyée.</i>`
  const buttons = [
    [{ text: '✅ Marquer traité', data: `thread:${id}:${position}` }],
    [{ text: notice.link.label, path: notice.link.path }],
  ]
  await enqueue(scope, { payload: { kind: 'text', chatId, html, buttons }, userId })
}

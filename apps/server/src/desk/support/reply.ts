import { AppError } from '@champion/shared/errors'
import { requiredText } from '@champion/shared/fields'
import { HOUR } from '@champion/shared/time'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor, Admin } from '../../platform/actor.ts'
import type { ContactMessage } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { noticeMail } from '../../platform/outbox/notice.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { assertMayRead, type ThreadAccess, threadLink } from './read-threads.ts'
import { alertOfMessage } from './thread-alert.ts'

export const messageField = requiredText('Message', 3000)

const REPLIES: Limit = { name: 'thread-reply', max: 20, windowMs: HOUR }

export interface NewReply {
  requestKey: string
  text: string
}

/** What an admin had in front of them. A later message from the player keeps the thread open. */
export interface Seen {
  id: string
  seen?: number
}

async function lockThread({ db }: Tx, id: string): Promise<ContactMessage> {
  await db.$executeRaw`SELECT FROM contact_messages WHERE id = ${id}::uuid FOR NO KEY UPDATE`
  const thread = await db.contactMessage.findUnique({ where: { id } })
  if (!thread) throw new AppError('NOT_FOUND')
  return thread
}

/** Returns its position, or null for a repeat. Needs the thread's lock. */
async function append(
  { db, clock }: Tx,
  threadId: string,
  reply: NewReply & { adminName?: string },
): Promise<number | null> {
  const position = 1 + (await db.threadReply.count({ where: { threadId } }))
  const { count } = await db.threadReply.createMany({
    data: { ...reply, threadId, position, createdAt: clock.now() },
    skipDuplicates: true,
  })
  return count === 1 ? position : null
}

export async function addPlayerReply(scope: Tx, id: string, reply: NewReply): Promise<void> {
  const thread = await lockThread(scope, id)
  const position = await append(scope, id, reply)
  if (position === null) return
  if (thread.handledAt) {
    const data = { handledAt: null, reopenedAt: scope.clock.now() }
    await scope.db.contactMessage.update({ where: { id }, data })
  }
  await alertOfMessage(scope, thread, { position, text: reply.text })
}

export async function replyToThread(
  deps: Deps,
  actor: Actor | null,
  access: ThreadAccess,
  reply: NewReply,
): Promise<void> {
  await assertMayRead(deps, actor, access)
  await enforceLimit(deps, REPLIES, access.id)
  await inTransaction(deps, (scope) => addPlayerReply(scope, access.id, reply))
}

/** Returns false if the player has written since. */
async function close({ db, clock }: Tx, { id, seen }: Seen): Promise<boolean> {
  const unseen = { threadId: id, adminName: null, position: { gt: seen } }
  if (seen !== undefined && (await db.threadReply.count({ where: unseen })) > 0) return false
  await db.contactMessage.update({ where: { id }, data: { handledAt: clock.now() } })
  return true
}

async function deliver(scope: Tx, thread: ContactMessage, text: string): Promise<void> {
  const { id, userId, email } = thread
  const title = 'Réponse de Champion Quiz'
  const link = { label: 'Répondre', path: `/conversation/${id}` }
  if (userId) await notify(scope, userId, { title, text, link })
  if (!email || (userId && (await scope.db.user.count({ where: { id: userId, email } })))) return
  const mailed = { title, text, link: { ...link, path: threadLink(scope, id) } }
  await enqueue(scope, noticeMail(scope, email, mailed, userId))
}

export function answerThread(
  deps: Deps,
  admin: Admin,
  { requestKey, text, ...shown }: Seen & NewReply,
): Promise<{ name: string }> {
  const { id } = shown
  return inTransaction(deps, async (scope) => {
    const thread = await lockThread(scope, id)
    if ((await append(scope, id, { requestKey, text, adminName: admin.name })) !== null) {
      await close(scope, shown)
      await deliver(scope, thread, text)
      const summary = 'Réponse envoyée à un message'
      await audit(scope, admin, { action: 'contact.answer', targetId: id, summary })
    }
    return { name: thread.name }
  })
}

export function markMessageHandled(deps: Deps, admin: Admin, shown: Seen): Promise<void> {
  return inTransaction(deps, async (scope) => {
    if ((await lockThread(scope, shown.id)).handledAt) throw new AppError('ALREADY_SETTLED')
    if (!(await close(scope, shown))) throw new AppError('THREAD_HAS_MOVED')
    await audit(scope, admin, {
      action: 'contact.handle',
      targetId: shown.id,
      summary: 'Message de contact traité',
    })
  })
}

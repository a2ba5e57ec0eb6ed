import { AppError } from '@champion/shared/errors'
import { decodeHTML } from 'entities'
// For their kinds of task, in programs that see the router and not the bot.
import type {} from '../../games/group/group-series.ts'
import type {} from '../../learning/practice/daily-poll.ts'
import type { Admin } from '../../platform/actor.ts'
import { parseStored } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { type OutboxPayload, outboxPayload } from '../../platform/outbox/message.ts'
import { audit } from '../../site/audit/audit.service.ts'

export interface FailedMessage {
  id: string
  recipient: string
  subject: string
  error: string | null
  /** It has not been given up, and leaves by itself once its cause is gone. */
  isRetrying: boolean
  createdAt: Date
}

/** Never the body of a mail, whose link would let an admin into the account. */
function subjectOf(payload: OutboxPayload): string {
  switch (payload.kind) {
    case 'mail':
      return payload.subject
    case 'card':
      return payload.subject === 'deposit' ? 'Alerte de dépôt' : 'Alerte de retrait'
    case 'poll':
      return 'Sondage du jour'
    case 'seriesPoll':
      return 'Question d’un quiz de groupe'
    case 'starsRefund':
      return 'Remboursement en Étoiles'
    default:
      return 'html' in payload
        ? decodeHTML((payload.html.split('\n')[0] ?? '').replace(/<[^>]*>/g, ''))
        : 'Message Telegram'
  }
}

export function countFailedMessages({ db }: Scope): Promise<number> {
  return db.outboxMessage.count({ where: { hasFailed: true } })
}

export async function listFailedMessages({ db }: Scope): Promise<FailedMessage[]> {
  const messages = await db.outboxMessage.findMany({
    where: { hasFailed: true },
    orderBy: { id: 'desc' },
    take: 100,
  })
  return messages.map(({ id, lastError: error, createdAt, doneAt, ...message }) => {
    const payload = parseStored(outboxPayload, message.payload)
    const recipient =
      'chatId' in payload ? `Telegram ${payload.chatId}` : 'to' in payload ? payload.to : ''
    const isRetrying = doneAt === null
    return { id: String(id), recipient, subject: subjectOf(payload), error, isRetrying, createdAt }
  })
}

export function resolveFailedMessage(
  deps: Deps,
  admin: Admin,
  { id, resend }: { id: string; resend: boolean },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const where = { id: BigInt(id), hasFailed: true }
    const now = scope.clock.now()
    const { outboxMessage } = scope.db
    if (resend) {
      // One that is on its way keeps its lease, or it would leave twice.
      await outboxMessage.updateMany({
        where: { ...where, leaseId: null },
        data: { doneAt: null, isParked: false, attempts: 0, availableAt: now, createdAt: now },
      })
    }
    const { count } = resend
      ? await outboxMessage.updateMany({ where, data: { hasFailed: false } })
      : await outboxMessage.deleteMany({ where })
    if (count === 0) throw new AppError('ALREADY_SETTLED')
    await audit(scope, admin, {
      action: 'outbox.resolve',
      targetId: id,
      summary: resend ? 'Envoi relancé' : 'Envoi abandonné',
    })
  })
}

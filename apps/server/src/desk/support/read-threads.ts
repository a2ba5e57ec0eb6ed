import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { formatPhone } from '@champion/shared/phone'
import { DAY, formatDate } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type {
  ContactMessage,
  DepositStatus,
  ThreadReply,
  WithdrawalStatus,
} from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { openTicket, signTicket } from '../../platform/signed-ticket.ts'

type Line = Pick<ThreadReply, 'position' | 'text' | 'createdAt'> & { isFromTeam: boolean }

export interface Thread extends Pick<ContactMessage, 'id' | 'message' | 'createdAt'> {
  /** The deposit or withdrawal that it is about, as it now stands. */
  about: string | null
  replies: Line[]
}

export interface DeskThread extends ContactMessage, Pick<Thread, 'about'> {
  replies: (Line & Pick<ThreadReply, 'adminName'>)[]
}

const WITH_REPLIES = { replies: { orderBy: { position: 'asc' } } } as const
const LINK_MS = 90 * DAY

const DEPOSIT_STATES: Record<DepositStatus, string> = {
  pending: 'en vérification',
  credited: 'crédité',
  rejected: 'rejeté',
}
const WITHDRAWAL_STATES: Record<WithdrawalStatus, string> = {
  pending: 'en attente',
  claimed: 'en cours',
  paid: 'payé',
  rejected: 'rejeté',
  cancelled: 'annulé',
}

export async function describeAttachment(
  { db }: Scope,
  { depositId, withdrawalId }: ContactMessage,
): Promise<string | null> {
  if (depositId) {
    const deposit = await db.deposit.findUniqueOrThrow({ where: { id: depositId } })
    const amount = deposit.creditedAmount ?? deposit.declaredAmount
    return `Dépôt ${deposit.transactionId}${amount ? ` de ${formatCdf(amount)}` : ''}, déclaré le ${formatDate(deposit.createdAt)} : ${DEPOSIT_STATES[deposit.status]}`
  }
  if (!withdrawalId) return null
  const { amount, phone, createdAt, status, reference } = await db.withdrawal.findUniqueOrThrow({
    where: { id: withdrawalId },
  })
  return `Retrait de ${formatCdf(amount)} vers le ${formatPhone(phone)}, demandé le ${formatDate(createdAt)} : ${WITHDRAWAL_STATES[status]}${reference ? `, référence ${reference}` : ''}`
}

const toLine = ({ position, text, createdAt, adminName }: ThreadReply): Line => ({
  position,
  text,
  createdAt,
  isFromTeam: adminName !== null,
})

/** Opens a thread with no sign-in, for whoever holds the address that it was sent with. */
export const threadLink = (scope: Scope, id: string): string =>
  `/conversation/${id}?cle=${signTicket(scope, 'thread', [id], LINK_MS)}`

export interface ThreadAccess {
  id: string
  /** From a mailed link. */
  ticket?: string
}

export async function assertMayRead(
  scope: Scope,
  actor: Actor | null,
  { id, ticket }: ThreadAccess,
): Promise<void> {
  if (actor && (await scope.db.contactMessage.count({ where: { id, userId: actor.userId } })))
    return
  if (ticket && openTicket(scope, 'thread', ticket)[0] === id) return
  throw new AppError(actor || ticket ? 'NOT_FOUND' : 'SIGN_IN_REQUIRED')
}

/** It names no admin. */
export async function readThread(
  scope: Scope,
  actor: Actor | null,
  access: ThreadAccess,
): Promise<Thread> {
  await assertMayRead(scope, actor, access)
  const { id } = access
  const thread = await scope.db.contactMessage.findUnique({ where: { id }, include: WITH_REPLIES })
  if (!thread) throw new AppError('NOT_FOUND')
  const { message, createdAt, replies } = thread
  const about = await describeAttachment(scope, thread)
  return { id, message, createdAt, about, replies: replies.map(toLine) }
}

export async function listOwnThreads(
  { db }: Scope,
  { userId }: Actor,
): Promise<(Pick<Thread, 'id' | 'message' | 'createdAt'> & { isAnswered: boolean })[]> {
  const threads = await db.contactMessage.findMany({
    where: { userId },
    include: { replies: { orderBy: { position: 'desc' }, take: 1 } },
    orderBy: { id: 'desc' },
    take: 20,
  })
  return threads.map(({ id, message, createdAt, replies: [last] }) => ({
    id,
    message: message.length > 100 ? `${message.slice(0, 100).trimEnd()}…` : message,
    createdAt,
    isAnswered: Boolean(last?.adminName),
  }))
}

export async function listDeskThreads(
  scope: Scope,
  view: 'open' | 'settled',
): Promise<DeskThread[]> {
  const isOpen = view === 'open'
  const threads = await scope.db.contactMessage.findMany({
    where: { handledAt: isOpen ? null : { not: null } },
    include: WITH_REPLIES,
    orderBy: isOpen ? [{ createdAt: 'asc' }, { id: 'asc' }] : { handledAt: 'desc' },
    take: isOpen ? 200 : 50,
  })
  const listed = []
  for (const thread of threads) {
    listed.push({
      ...thread,
      about: await describeAttachment(scope, thread),
      replies: thread.replies.map((reply) => ({ ...toLine(reply), adminName: reply.adminName })),
    })
  }
  return listed
}

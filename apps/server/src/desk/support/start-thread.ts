import { randomUUID } from 'node:crypto'
import { AppError } from '@champion/shared/errors'
import { HOUR } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { accountName } from '../../people/account/names.ts'
import type { Actor } from '../../platform/actor.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { addPlayerReply } from './reply.ts'
import { alertOfMessage } from './thread-alert.ts'

const PER_SENDER: Limit = { name: 'contact-sender', max: 5, windowMs: HOUR }
const PER_ADDRESS: Limit = { name: 'contact-address', max: 60, windowMs: HOUR }

type Opening = Omit<Prisma.ContactMessageCreateManyInput, 'createdAt'>

export interface Payment {
  kind: 'deposit' | 'withdrawal'
  id: string
}

async function open(scope: Tx, opening: Opening): Promise<{ id: string }> {
  const thread = await scope.db.contactMessage.create({
    data: { ...opening, createdAt: scope.clock.now() },
  })
  await alertOfMessage(scope, thread, { position: 0, text: thread.message })
  return { id: thread.id }
}

/** Someone who is signed in can leave the address out, and is answered in their inbox. */
export async function sendContactMessage(
  deps: Deps,
  { actor, address }: { actor: Actor | null; address: string },
  { email = '', ...input }: { name: string; email?: string; message: string },
): Promise<{ id: string }> {
  if (!email && !actor)
    throw new AppError('INVALID_INPUT', { cause: 'Entrez une adresse e-mail valide.' })
  await enforceLimit(deps, PER_ADDRESS, address)
  await enforceLimit(deps, PER_SENDER, email || (actor?.userId ?? ''))
  return inTransaction(deps, (scope) => open(scope, { ...input, email, userId: actor?.userId }))
}

/** A payment has one thread, which a second message about it continues. */
export async function askAboutPayment(
  deps: Deps,
  { userId }: Actor,
  { kind, id, message }: Payment & { message: string },
): Promise<{ id: string }> {
  await enforceLimit(deps, PER_SENDER, userId)
  return inTransaction(deps, async (scope) => {
    const { db } = scope
    const player = await lockPlayer(scope, userId)
    const where = { id, userId }
    const isOwn = await (kind === 'deposit'
      ? db.deposit.count({ where })
      : db.withdrawal.count({ where }))
    if (!isOwn) throw new AppError('NOT_FOUND')
    const attached = kind === 'deposit' ? { depositId: id } : { withdrawalId: id }
    const earlier = await db.contactMessage.findFirst({ where: { userId, ...attached } })
    if (!earlier)
      return open(scope, { ...attached, userId, message, name: accountName(player), email: '' })
    await addPlayerReply(scope, earlier.id, { requestKey: randomUUID(), text: message })
    return { id: earlier.id }
  })
}

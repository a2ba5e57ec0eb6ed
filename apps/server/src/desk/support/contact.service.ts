import { AppError } from '@champion/shared/errors'
import { HOUR } from '@champion/shared/time'
import type { Actor, Admin } from '../../platform/actor.ts'
import type { ContactMessage } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { alertAdmins } from '../../site/alerts/alert-admins.ts'
import { audit } from '../../site/audit/audit.service.ts'

const PER_SENDER: Limit = { name: 'contact-sender', max: 5, windowMs: HOUR }
const PER_ADDRESS: Limit = { name: 'contact-address', max: 60, windowMs: HOUR }

export async function sendContactMessage(
  deps: Deps,
  sender: { actor: Actor | null; address: string },
  input: Pick<ContactMessage, 'name' | 'email' | 'message'>,
): Promise<void> {
  await enforceLimit(deps, PER_ADDRESS, sender.address)
  await enforceLimit(deps, PER_SENDER, input.email)
  const userId = sender.actor?.userId
  await inTransaction(deps, async (scope) => {
    await scope.db.contactMessage.create({
      data: { ...input, userId, createdAt: scope.clock.now() },
    })
    const notice = {
      title: 'Nouveau message de contact',
      text: `De ${input.name} (${input.email})\n\n${input.message}`,
      link: { label: 'Ouvrir les messages', path: '/admin/messages' },
    }
    await alertAdmins(scope, notice, userId ?? null)
  })
}

export function listContactMessages(
  { db }: Scope,
  view: 'open' | 'settled',
): Promise<ContactMessage[]> {
  return view === 'open'
    ? db.contactMessage.findMany({
        where: { handledAt: null },
        orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
        take: 200,
      })
    : db.contactMessage.findMany({
        where: { handledAt: { not: null } },
        orderBy: { handledAt: 'desc' },
        take: 50,
      })
}

export function markMessageHandled(deps: Deps, admin: Admin, id: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { count } = await scope.db.contactMessage.updateMany({
      where: { id, handledAt: null },
      data: { handledAt: scope.clock.now() },
    })
    if (count === 0) throw new AppError('ALREADY_SETTLED')
    await audit(scope, admin, {
      action: 'contact.handle',
      targetId: id,
      summary: 'Message de contact traité',
    })
  })
}

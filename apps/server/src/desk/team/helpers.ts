import { AppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { ROLE_DUTIES, ROLE_NAMES } from '@champion/shared/roles'
import { addMs, DAY } from '@champion/shared/time'
import { lockEvent } from '../../ledger/post.ts'
import { closeAllSessions } from '../../people/auth/session.ts'
import type { Admin } from '../../platform/actor.ts'
import type { Helper } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { noticeMail } from '../../platform/outbox/notice.ts'
import { newToken, sha256 } from '../../platform/secrets.ts'
import { audit } from '../../site/audit/audit.service.ts'

export type HelperTerms = Pick<Helper, 'name' | 'role' | 'telegramId' | 'dailyCap'>

export interface Team {
  owners: string[]
  helpers: (HelperTerms & {
    id: string
    email: string
    state: 'active' | 'invited' | 'expired'
  })[]
}

const INVITATION_MS = 3 * DAY

export async function readTeam({ db, clock }: Scope): Promise<Team> {
  const owners = await db.user.findMany({
    where: { isAdmin: true, helper: null },
    orderBy: { createdAt: 'asc' },
  })
  const helpers = await db.helper.findMany({ orderBy: { id: 'asc' } })
  return {
    owners: owners.flatMap(({ email }) => email ?? []),
    helpers: helpers.map(({ id, email, name, role, telegramId, dailyCap, userId, expiresAt }) => {
      const isWaiting = expiresAt !== null && expiresAt > clock.now()
      const state = userId ? 'active' : isWaiting ? 'invited' : 'expired'
      return { id, email, name, role, telegramId, dailyCap, state }
    }),
  }
}

/** Changes to the team are rare, so they all take turns. */
export const lockTeam = (scope: Tx): Promise<void> => lockEvent(scope, 'team')

async function lockHelper(scope: Tx, id: string): Promise<Helper> {
  await lockTeam(scope)
  const helper = await scope.db.helper.findUnique({ where: { id } })
  if (!helper) throw new AppError('NOT_FOUND')
  return helper
}

async function assertTelegramIdFree(
  { db, config }: Tx,
  telegramId: string | null,
  exceptId?: string,
): Promise<void> {
  if (telegramId === null) return
  const others = await db.helper.count({ where: { telegramId, id: { not: exceptId } } })
  if (others > 0 || config.adminTelegramIds.includes(telegramId))
    throw new AppError('TELEGRAM_ID_TAKEN')
}

function describe({ email, role, dailyCap, telegramId }: Helper): string {
  const cap = role === 'cashier' ? `, ${formatCdf(dailyCap)} par jour` : ''
  return `${email} (${ROLE_NAMES[role]}${cap}${telegramId ? `, Telegram ${telegramId}` : ''})`
}

/** The link goes by mail alone: it takes over whatever account that address has. */
async function sendInvitation(scope: Tx, { id, email, role }: Helper): Promise<void> {
  const token = newToken()
  await scope.db.helper.update({
    where: { id },
    data: { tokenHash: sha256(token), expiresAt: addMs(scope.clock.now(), INVITATION_MS) },
  })
  const notice = {
    title: 'Rejoignez l’équipe de Champion Quiz',
    text: `Bonjour,\n\nLe propriétaire de Champion Quiz vous confie ${ROLE_DUTIES[role]}. Le lien est valable trois jours. Si vous ne l’attendiez pas, ignorez ce message.`,
    link: { label: 'Choisir mon mot de passe', path: `/invitation?token=${token}` },
  }
  await enqueue(scope, noticeMail(scope, email, notice))
}

export function inviteHelper(
  deps: Deps,
  owner: Admin,
  details: HelperTerms & { email: string },
): Promise<{ id: string }> {
  const { email } = details
  return inTransaction(deps, async (scope) => {
    const { db } = scope
    await lockTeam(scope)
    if (
      (await db.helper.count({ where: { email } })) > 0 ||
      (await db.user.count({ where: { email, isAdmin: true } })) > 0
    )
      throw new AppError('ALREADY_IN_TEAM')
    await assertTelegramIdFree(scope, details.telegramId)
    const helper = await db.helper.create({ data: { ...details, createdAt: scope.clock.now() } })
    await sendInvitation(scope, helper)
    await audit(scope, owner, {
      action: 'team.invite',
      targetId: helper.id,
      summary: `Invitation envoyée à ${describe(helper)}`,
    })
    return { id: helper.id }
  })
}

/** Also for a helper who has lost the phone that gave their one-time codes. */
export function inviteAgain(deps: Deps, owner: Admin, id: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const helper = await lockHelper(scope, id)
    await sendInvitation(scope, helper)
    const summary = `Invitation renvoyée à ${helper.email}`
    await audit(scope, owner, { action: 'team.inviteAgain', targetId: id, summary })
  })
}

export function updateHelper(
  deps: Deps,
  owner: Admin,
  { id, ...data }: HelperTerms & { id: string },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    await lockHelper(scope, id)
    await assertTelegramIdFree(scope, data.telegramId, id)
    const summary = `Équipe modifiée : ${describe(await scope.db.helper.update({ where: { id }, data }))}`
    await audit(scope, owner, { action: 'team.update', targetId: id, summary })
  })
}

/**
 * Their account becomes a player's, suspended if they have seen the prize questions. Their claims
 * stay, as they may have sent the money.
 */
export function removeHelper(
  deps: Deps,
  owner: Admin,
  id: string,
): Promise<{ claimsLeft: number }> {
  return inTransaction(deps, async (scope) => {
    const { db } = scope
    const { email, userId, role } = await lockHelper(scope, id)
    if (userId) {
      await db.user.update({
        where: { id: userId },
        data: {
          isAdmin: false,
          totpSecret: null,
          ...(role === 'editor' && { suspendedAt: scope.clock.now() }),
        },
      })
      await closeAllSessions(scope, userId)
    }
    await db.helper.delete({ where: { id } })
    const summary = `${email} ne fait plus partie de l’équipe`
    await audit(scope, owner, { action: 'team.remove', targetId: id, summary })
    const claims = { status: 'claimed', adminKey: `user:${userId}` } as const
    return { claimsLeft: await db.withdrawal.count({ where: claims }) }
  })
}

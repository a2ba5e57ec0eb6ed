import { AppError } from '@champion/shared/errors'
import { formatPhone } from '@champion/shared/phone'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { lockEvent } from '../../ledger/post.ts'
import { createPlayer } from '../../people/account/create-player.ts'
import { leaveTraces } from '../../people/account/identity-trace.ts'
import { inherit } from '../../people/account/inherit.ts'
import { PASSWORD_GUESSES } from '../../people/account/password.ts'
import { newRecoveryCode, type RecoveryCode } from '../../people/auth/recovery-code.ts'
import { openSession, type SignedIn } from '../../people/auth/session.ts'
import { notify } from '../../people/inbox/notify.ts'
import { findProof } from '../../people/phone/prove-phone.ts'
import type { Actor } from '../../platform/actor.ts'
import type { PhoneProof, User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit } from '../../platform/rate-limit.ts'
import { passwordMatches } from '../../platform/secrets.ts'
import { takeProgress } from './take-progress.ts'
import { traceOf } from './trace-of.ts'

/** Two accounts that prove a number at once have no row in common. */
function lockNumber(scope: Tx, phone: string): Promise<void> {
  return lockEvent(scope, `phone:${phone}`)
}

/** The number leaves with the player's standing, and its grant of trials stays with the account. */
export async function releaseNumber(scope: Tx, player: User): Promise<void> {
  const { provenPhone } = player
  if (!provenPhone) return
  const trace = await traceOf(scope, player)
  await leaveTraces(scope, { provenPhone }, { ...trace, trialsWithheld: 'movedNumber' })
}

async function attachNumber(
  scope: Tx,
  userId: string,
  { phone, passwordHash }: Pick<PhoneProof, 'phone' | 'passwordHash'>,
): Promise<void> {
  const player = await lockPlayer(scope, userId)
  if (player.isAdmin) throw new AppError('ADMIN_ACCOUNT')
  await lockNumber(scope, phone)
  if (await scope.db.user.count({ where: { provenPhone: phone, id: { not: userId } } }))
    throw new AppError('PHONE_TAKEN')
  await scope.db.user.update({
    where: { id: userId },
    data: { provenPhone: phone, phone, passwordHash: player.passwordHash ?? passwordHash },
  })
  if (player.provenPhone === phone) return
  await releaseNumber(scope, player)
  await inherit(scope, player, { provenPhone: phone })
  await notify(scope, userId, {
    title: 'Numéro confirmé',
    text: `Le ${formatPhone(phone)} est maintenant lié à votre compte. Si ce n’était pas vous, contactez-nous sans attendre.`,
  })
}

async function requireProven(scope: Scope, ticket: string): Promise<PhoneProof> {
  const proof = await findProof(scope, ticket)
  if (!proof) throw new AppError('PHONE_PROOF_EXPIRED')
  if (!proof.provenAt) throw new AppError('PHONE_NOT_PROVEN')
  return proof
}

export function finishAdding(deps: Deps, { userId }: Actor, ticket: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    const proof = await requireProven(scope, ticket)
    if (proof.userId !== userId) throw new AppError('PHONE_PROOF_EXPIRED')
    await attachNumber(scope, userId, proof)
  })
}

async function openAccount(scope: Tx, proof: PhoneProof): Promise<User> {
  const {
    ticketHash,
    userId: guestId,
    phone,
    firstName,
    lastName,
    passwordHash,
    securityCodeHash,
  } = proof
  const holder = await scope.db.user.findUnique({ where: { provenPhone: phone } })
  // Salted, so the same only in the account that this very proof made: its reply was lost.
  if (holder?.passwordHash === passwordHash) return holder
  const player = await createPlayer(scope, {
    firstName: firstName ?? '',
    lastName: lastName ?? '',
    phone,
    provenPhone: phone,
    passwordHash,
    securityCodeHash,
  })
  if (!player) throw new AppError('PHONE_TAKEN')
  await scope.db.phoneProof.updateMany({ where: { ticketHash }, data: { userId: null } })
  await notify(scope, player.id, {
    title: 'Avez-vous noté votre code de secours ?',
    text: 'Lui seul rouvre votre compte si vous oubliez le mot de passe. Si vous ne l’avez pas, demandez-en un nouveau dans les paramètres de votre profil.',
    link: { label: 'Ouvrir mon profil', path: '/profil' },
  })
  if (guestId) await takeProgress(scope, guestId, player.id)
  return player
}

/** Makes the account, for whoever chose its password. It never opens or changes another. */
export async function finishSignUp(
  deps: Deps,
  { ticket, password }: { ticket: string; password: string },
): Promise<SignedIn & RecoveryCode> {
  const { ticketHash, firstName, passwordHash } = await requireProven(deps, ticket)
  if (firstName === null) throw new AppError('PHONE_PROOF_EXPIRED')
  await enforceLimit(deps, PASSWORD_GUESSES, ticketHash)
  if (!(await passwordMatches(passwordHash, password))) throw new AppError('WRONG_PASSWORD')
  const { recoveryCode, recoveryCodeHash } = await newRecoveryCode()
  return inTransaction(deps, async (scope) => {
    const proof = await requireProven(scope, ticket)
    await lockNumber(scope, proof.phone)
    const { id } = await openAccount(scope, proof)
    await scope.db.user.update({ where: { id }, data: { recoveryCodeHash } })
    return { token: await openSession(scope, id, 'web'), userId: id, recoveryCode }
  })
}

import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { noticeMail } from '../../platform/outbox/notice.ts'
import { resetLimit } from '../../platform/rate-limit.ts'
import { hashPassword } from '../../platform/secrets.ts'
import { findToken, issueToken, spendToken } from '../account/link-token.ts'
import { confirmPassword, loginOf, PASSWORD_GUESSES } from '../account/password.ts'
import { notify } from '../inbox/notify.ts'
import { closeAllSessions } from './session.ts'
import { limitMails, mailConfirmationAgain } from './sign-up.ts'

export async function requestPasswordReset(
  deps: Deps,
  address: string,
  email: string,
): Promise<void> {
  await limitMails(deps, address, email)
  await inTransaction(deps, async (scope) => {
    const user = await scope.db.user.findUnique({ where: { email } })
    if (!user) return mailConfirmationAgain(scope, email)
    const token = await issueToken(scope, 'resetPassword', { userId: user.id })
    const notice = {
      title: 'Choisissez un nouveau mot de passe',
      text: 'Bonjour,\n\nVoici le lien pour changer votre mot de passe. Il est valable une heure. Si vous n’avez rien demandé, ignorez ce message.',
      link: { label: 'Changer mon mot de passe', path: `/nouveau-mot-de-passe?token=${token}` },
    }
    await enqueue(scope, noticeMail(scope, email, notice, user.id))
  })
}

/** Ends whatever the old password opened: sign-ins, links and sign-ups. Needs the player's lock. */
export async function replacePassword(
  scope: Scope,
  player: User,
  passwordHash: string,
  keptToken?: string | null,
): Promise<void> {
  const { id: userId, email } = player
  await scope.db.user.update({ where: { id: userId }, data: { passwordHash } })
  await closeAllSessions(scope, userId, keptToken)
  await scope.db.linkToken.deleteMany({ where: { userId } })
  await scope.db.phoneProof.deleteMany({ where: { userId } })
  if (email) await scope.db.signup.deleteMany({ where: { email } })
  if (player.isFreeSide)
    await scope.db.signup.updateMany({ where: { userId }, data: { userId: null } })
  for (const login of new Set([loginOf(player), player.provenPhone, player.handleKey]))
    if (login) await resetLimit(scope, PASSWORD_GUESSES, login)
}

function tellOfNewPassword(scope: Tx, userId: string): Promise<void> {
  return notify(scope, userId, {
    title: 'Mot de passe modifié',
    text: 'Votre mot de passe vient d’être modifié et vos autres appareils sont déconnectés. Si ce n’était pas vous, contactez-nous sans attendre.',
  })
}

/** Asked before the form is shown. It uses nothing up. */
export async function checkResetLink(scope: Scope, token: string): Promise<{ isValid: true }> {
  await findToken(scope, 'resetPassword', token)
  return { isValid: true }
}

export async function resetPassword(
  deps: Deps,
  input: { token: string; password: string },
): Promise<void> {
  // Hashing is costly, so a made-up token is refused before it.
  await checkResetLink(deps, input.token)
  const passwordHash = await hashPassword(input.password)
  await inTransaction(deps, async (scope) => {
    const { owner } = await spendToken(scope, 'resetPassword', input.token)
    await replacePassword(scope, owner, passwordHash)
    await tellOfNewPassword(scope, owner.id)
  })
}

export async function changePassword(
  deps: Deps,
  actor: Actor,
  input: { currentPassword: string; newPassword: string; keptToken: string | null },
): Promise<void> {
  await confirmPassword(deps, actor.userId, input.currentPassword)
  const passwordHash = await hashPassword(input.newPassword)
  await inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, actor.userId)
    await replacePassword(scope, player, passwordHash, input.keptToken)
    await tellOfNewPassword(scope, player.id)
  })
}

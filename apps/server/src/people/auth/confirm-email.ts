import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Signup } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { createPlayer } from '../account/create-player.ts'
import { inherit } from '../account/inherit.ts'
import { findToken } from '../account/link-token.ts'
import { notify } from '../inbox/notify.ts'
import { openSession, type SignedIn } from './session.ts'

async function attachEmail(
  scope: Tx,
  userId: string,
  { email, passwordHash }: Signup,
): Promise<void> {
  const player = await lockPlayer(scope, userId)
  if (player.email === email) return
  if (player.email) throw new AppError('LINK_INVALID')
  await scope.db.user.update({ where: { id: userId }, data: { email, passwordHash } })
  await inherit(scope, player, { email })
  await notify(scope, userId, {
    title: 'Adresse e-mail ajoutée',
    text: `L’adresse ${email} permet maintenant d’ouvrir votre compte sur le site. Si ce n’était pas vous, contactez-nous sans attendre.`,
  })
}

/** Gives a guest's or free account's progress to another account, and closes it. */
export type TakeProgress = (scope: Tx, fromId: string, intoId: string) => Promise<void>

/** Opening the link twice is fine: phones reload pages, and 3G loses replies. */
export function confirmEmail(deps: Deps, token: string, takeProgress: TakeProgress): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { signupId } = await findToken(scope, 'confirmEmail', token)
    const signup =
      signupId &&
      (await scope.db.signup.findUnique({ where: { id: signupId }, include: { user: true } }))
    if (!signup) throw new AppError('LINK_INVALID')
    const { email, firstName, lastName, phone, passwordHash, securityCodeHash } = signup

    // There is no player to lock yet, so confirmations of one address wait on the address itself.
    await scope.db.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${email}, 0))`
    const holder = await scope.db.user.findUnique({ where: { email } })
    if (holder) {
      if (holder.passwordHash !== passwordHash) throw new AppError('LINK_INVALID')
      return
    }
    const { user: asker } = signup
    if (asker && !asker.isFreeSide) await attachEmail(scope, asker.id, signup)
    else {
      const details = { email, firstName, lastName, phone, passwordHash, securityCodeHash }
      const player = await createPlayer(scope, details)
      if (player && asker) await takeProgress(scope, asker.id, player.id)
    }
    await scope.db.signup.deleteMany({ where: { email, id: { not: signup.id } } })
  })
}

/** Null until the address is confirmed. It works once, and only for the account that its sign-up made. */
export function claimSignIn(deps: Deps, claim: string): Promise<SignedIn | null> {
  return inTransaction(deps, async (scope) => {
    const { signupId, tokenHash } = await findToken(scope, 'claimSignIn', claim)
    const signup = await scope.db.signup.findUnique({ where: { id: signupId ?? undefined } })
    const holder = signup && (await scope.db.user.findUnique({ where: { email: signup.email } }))
    if (!holder) return null
    const { id, passwordHash } = await lockPlayer(scope, holder.id)
    if (passwordHash !== signup.passwordHash) return null
    if ((await scope.db.linkToken.deleteMany({ where: { tokenHash } })).count === 0)
      throw new AppError('LINK_INVALID')
    return { token: await openSession(scope, id, 'web'), userId: id }
  })
}

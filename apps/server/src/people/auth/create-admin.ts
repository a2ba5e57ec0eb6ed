import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { hashPassword, newToken } from '../../platform/secrets.ts'
import { createPlayer } from '../account/create-player.ts'
import { totpOf, totpSecretFrom } from './one-time-code.ts'
import { replacePassword } from './password-change.ts'
import type { Credentials } from './sign-in.ts'

export interface NewAdmin {
  id: string
  totpSecret: string
  totpUri: string
}

/** Creates or promotes. The password and one-time-code secret are replaced, and sign-ins ended. */
export async function grantAdminPower(
  scope: Tx,
  { email, firstName, passwordHash }: { email: string; firstName: string; passwordHash: string },
  totpSecret: string,
): Promise<User> {
  await createPlayer(scope, { email, firstName, lastName: '' })
  const admin = await scope.db.user.update({
    where: { email },
    data: { isAdmin: true, totpSecret, totpLastStep: 0, version: { increment: 1 } },
  })
  await replacePassword(scope, admin, passwordHash)
  return admin
}

/** An owner, even if they were a helper until now. */
export async function createAdmin(deps: Deps, { email, password }: Credentials): Promise<NewAdmin> {
  const passwordHash = await hashPassword(password)
  const totpSecret = totpSecretFrom(newToken())
  return inTransaction(deps, async (scope) => {
    await scope.db.helper.deleteMany({ where: { email } })
    const details = { email, firstName: 'Admin', passwordHash }
    const { id } = await grantAdminPower(scope, details, totpSecret)
    return { id, totpSecret, totpUri: totpOf(totpSecret, email).toString() }
  })
}

import { type Deps, inTransaction } from '../../platform/deps.ts'
import { hashPassword } from '../../platform/secrets.ts'
import { createPlayer } from '../account/create-player.ts'
import { newTotpSecret, totpOf } from './one-time-code.ts'
import { replacePassword } from './password-change.ts'
import type { Credentials } from './sign-in.ts'

export interface NewAdmin {
  id: string
  totpSecret: string
  totpUri: string
}

/** Creates or promotes. The password and one-time-code secret are replaced, and sign-ins ended. */
export async function createAdmin(deps: Deps, { email, password }: Credentials): Promise<NewAdmin> {
  const passwordHash = await hashPassword(password)
  const totpSecret = newTotpSecret()
  return inTransaction(deps, async (scope) => {
    await createPlayer(scope, { email, firstName: 'Admin', lastName: '' })
    const admin = await scope.db.user.update({
      where: { email },
      data: { isAdmin: true, totpSecret, totpLastStep: 0, version: { increment: 1 } },
    })
    await replacePassword(scope, admin, passwordHash)
    return { id: admin.id, totpSecret, totpUri: totpOf(totpSecret, email).toString() }
  })
}

import { AppError } from '@champion/shared/errors'
import type { HelperRole } from '@champion/shared/roles'
import { grantAdminPower } from '../../people/auth/create-admin.ts'
import { spendOneTimeCode, totpOf, totpSecretFrom } from '../../people/auth/one-time-code.ts'
import { openSession, type SignedIn } from '../../people/auth/session.ts'
import type { Helper } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { hashPassword, keyedHash, sha256 } from '../../platform/secrets.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { lockTeam } from './helpers.ts'

export interface Invitation {
  email: string
  role: HelperRole
  /** That address plays here, and would stop winning prizes. */
  hasPlayerAccount: boolean
  /** For an authenticator app. Null in demo mode, which asks for no code. */
  oneTimeCodes: { secret: string; uri: string } | null
}

async function findInvited({ db, clock }: Scope, token: string): Promise<Helper> {
  const helper = await db.helper.findFirst({
    where: { tokenHash: sha256(token), expiresAt: { gt: clock.now() } },
  })
  if (!helper) throw new AppError('LINK_INVALID')
  return helper
}

/** The same at each reading of one link, since people leave the page to fetch the app. */
const secretOf = ({ secret }: Scope, token: string): string =>
  totpSecretFrom(keyedHash(secret, `invitation:${token}`))

export async function readInvitation(scope: Scope, token: string): Promise<Invitation> {
  const { email, role } = await findInvited(scope, token)
  const secret = secretOf(scope, token)
  return {
    email,
    role,
    hasPlayerAccount: (await scope.db.user.count({ where: { email, isAdmin: false } })) > 0,
    oneTimeCodes:
      scope.config.mode === 'production' ? { secret, uri: totpOf(secret, email).toString() } : null,
  }
}

/** In production it takes a first code, so that nobody joins with an app that is not set up. */
export async function acceptInvitation(
  deps: Deps,
  { token, password, code }: { token: string; password: string; code?: string },
): Promise<SignedIn> {
  await findInvited(deps, token)
  const passwordHash = await hashPassword(password)
  return inTransaction(deps, async (scope) => {
    await lockTeam(scope)
    const { id, email, name } = await findInvited(scope, token)
    const account = await grantAdminPower(
      scope,
      { email, firstName: name, passwordHash },
      secretOf(scope, token),
    )
    if (scope.config.mode === 'production') await spendOneTimeCode(scope, account, code)
    const userId = account.id
    await scope.db.helper.update({
      where: { id },
      data: { userId, tokenHash: null, expiresAt: null },
    })
    await audit(
      scope,
      { key: `user:${userId}`, name: email },
      { action: 'team.join', targetId: id, summary: 'Invitation acceptée' },
    )
    return { token: await openSession(scope, userId, 'admin'), userId }
  })
}

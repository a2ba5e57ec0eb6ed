import { AppError } from '@champion/shared/errors'
import { parsePhone } from '@champion/shared/phone'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { enforceLimit, resetLimit } from '../../platform/rate-limit.ts'
import { hashPassword, isBcrypt, passwordMatches } from '../../platform/secrets.ts'
import { createTurns } from '../../platform/turns.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { PASSWORD_GUESSES } from '../account/password.ts'
import { SIGN_INS_PER_ADDRESS } from './auth.limits.ts'
import { findByLogin, isAddress } from './login.ts'
import { spendOneTimeCode } from './one-time-code.ts'
import { openSession, type SignedIn } from './session.ts'
import { latestSignup } from './sign-up.ts'

export interface Credentials {
  email: string
  password: string
}

/** `login` is as `tidyLogin` gives it. */
type Attempt = { login: string; password: string; code?: string }

/** Replaces a hash from the old site, now that its password is known. */
async function withOwnHash({ db }: Deps, user: User, password: string): Promise<User | null> {
  const { id, passwordHash } = user
  if (!isBcrypt(passwordHash ?? '')) return user
  const [updated] = await db.user.updateManyAndReturn({
    where: { id, passwordHash },
    data: { passwordHash: await hashPassword(password) },
  })
  return updated ?? null
}

/** The try is counted first, so that guesses sent all at once are limited like any others. */
export async function verifyCredentials(
  deps: Deps,
  address: string,
  { login, password }: Attempt,
): Promise<User> {
  await enforceLimit(deps, SIGN_INS_PER_ADDRESS, address)
  await enforceLimit(deps, PASSWORD_GUESSES, login)
  const user = await findByLogin(deps, login)
  if ((await passwordMatches(user?.passwordHash, password)) && user) {
    // With null, another request has changed the hash meanwhile.
    return (
      (await withOwnHash(deps, user, password)) ??
      verifyCredentials(deps, address, { login, password })
    )
  }
  if (parsePhone(login)) throw new AppError('INVALID_PHONE_CREDENTIALS')
  if (!isAddress(login)) throw new AppError('INVALID_HANDLE_CREDENTIALS')

  const signup = await latestSignup(deps, login)
  const isUnconfirmed = await passwordMatches(signup?.passwordHash, password)
  throw new AppError(isUnconfirmed ? 'EMAIL_NOT_CONFIRMED' : 'INVALID_CREDENTIALS')
}

async function signIn(deps: Deps, address: string, credentials: Attempt): Promise<SignedIn> {
  const { id, passwordHash } = await verifyCredentials(deps, address, credentials)
  return inTransaction(deps, async (scope) => {
    const user = await lockPlayer(scope, id)
    // A reset that ended every sign-in while the old password was being checked must end this one.
    if (user.passwordHash !== passwordHash) throw new AppError('INVALID_CREDENTIALS')
    if (user.isAdmin) {
      if (scope.config.mode === 'production') await spendOneTimeCode(scope, user, credentials.code)
      const admin = { key: `user:${id}`, name: credentials.login }
      await audit(scope, admin, { action: 'auth.login', summary: 'Connexion à l’administration' })
    }
    await resetLimit(scope, PASSWORD_GUESSES, credentials.login)
    const kind = user.isAdmin ? 'admin' : user.isFreeSide ? 'free' : 'web'
    return {
      token: await openSession(scope, id, kind),
      userId: id,
      ...(user.isFreeSide && { isFree: true }),
    }
  })
}

const inTurn = createTurns()

/** One at a time per account, so that right passwords sent together do not add up to the limit. */
export function signInWithPassword(
  deps: Deps,
  address: string,
  credentials: Attempt,
): Promise<SignedIn> {
  return inTurn(credentials.login, () => signIn(deps, address, credentials))
}

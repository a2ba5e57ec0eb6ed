import { AppError } from '@champion/shared/errors'
import type { HelperRole } from '@champion/shared/roles'
import type { Actor, Admin } from '../platform/actor.ts'
import type { Deps } from '../platform/deps.ts'

/** A valid sign-in. `admin` is set only while it carries admin power. */
export interface SignIn extends Actor {
  admin: Omit<Admin, 'key' | 'userId'> | null
}

export type Authenticate = (deps: Deps, token: string) => Promise<SignIn | null>

/** Who is making a request, looked up only if the request needs to know. */
export interface Caller {
  address: string
  token: string | null
  signIn(through?: Deps): Promise<SignIn | null>
}

export function createCaller(
  deps: Deps,
  authenticate: Authenticate,
  request: { address: string; authorization: string | undefined },
): Caller {
  const token = /^Bearer +([\w-]{1,200})$/i.exec(request.authorization ?? '')?.[1] ?? null
  let lookup: Promise<SignIn | null> | undefined
  return {
    address: request.address,
    token,
    signIn: (through = deps) =>
      (lookup ??= token ? authenticate(through, token) : Promise.resolve(null)),
  }
}

export async function requireActor(caller: Caller, through?: Deps): Promise<SignIn> {
  const signIn = await caller.signIn(through)
  if (!signIn) throw new AppError('SIGN_IN_REQUIRED')
  return signIn
}

export function assertFullAccount({ via }: Actor): void {
  if (via === 'free') throw new AppError('FULL_ACCOUNT_REQUIRED')
}

export function assertRole({ role }: Admin, helpers: readonly HelperRole[]): void {
  if (role !== 'owner' && !helpers.includes(role)) throw new AppError('NOT_YOUR_ROLE')
}

/** Lets in an owner, and the helpers whose role is named. */
export async function requireAdmin(
  caller: Caller,
  ...helpers: HelperRole[]
): Promise<Admin & { userId: string }> {
  const signIn = await requireActor(caller)
  if (!signIn.admin) throw new AppError('ADMIN_ONLY')
  const admin = { ...signIn.admin, key: `user:${signIn.userId}`, userId: signIn.userId }
  assertRole(admin, helpers)
  return admin
}

import { AppError } from '@champion/shared/errors'
import type { Actor, Admin } from '../platform/actor.ts'
import type { Deps } from '../platform/deps.ts'

/** A valid sign-in. `adminName` is set only while it carries admin power. */
export interface SignIn extends Actor {
  adminName: string | null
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

export async function requireAdmin(caller: Caller): Promise<Admin> {
  const { userId, adminName } = await requireActor(caller)
  if (adminName === null) throw new AppError('ADMIN_ONLY')
  return { key: `user:${userId}`, name: adminName, userId }
}

import type { AppCode } from '@champion/shared/errors'
import { idField } from '@champion/shared/fields'
import { DAY, HOUR } from '@champion/shared/time'
import { z } from 'zod'
import { type Effect, oncePerRequest, type Repeatable } from '../platform/once-per-request.ts'
import type { Caller } from './caller.ts'
import type { Context, ErrorShape, Reply } from './trpc.ts'

/** Each uses up one of a few tries, which a double tap must not do twice. */
const SPENT_TRIES = new Set<string>([
  'SECURITY_CODE_WRONG',
  'WRONG_PASSWORD',
  'INVALID_CREDENTIALS',
  'INVALID_HANDLE_CREDENTIALS',
  'INVALID_PHONE_CREDENTIALS',
  'RECOVERY_CODE_WRONG',
  'ONE_TIME_CODE_INVALID',
] satisfies AppCode[])

const withRequestId = z.looseObject({ requestId: idField })

export interface Mutation {
  path: string
  input: unknown
  /** The `Idempotency-Key` header. */
  key: string | undefined
}

function inKeyOrder(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

async function identify(caller: Caller, mutation: Mutation): Promise<Repeatable | null> {
  const { path, key } = mutation
  const input = JSON.stringify(mutation.input ?? null, inKeyOrder)
  const requestId = withRequestId.safeParse(mutation.input).data?.requestId
  const signIn = requestId && (await caller.signIn())
  if (signIn) return { name: `${path}:${signIn.userId}:${requestId}`, input, keptForMs: 7 * DAY }
  // By token, so that it still holds once the request has ended the sign-in, as a deletion does.
  return idField.safeParse(key).success
    ? { name: `${path}:${caller.token}:${key}`, input, keptForMs: HOUR }
    : null
}

function effectOf({ status, json }: Reply): Effect {
  if (status === 200) return 'done'
  const { error } = JSON.parse(json) as { error: ErrorShape }
  return SPENT_TRIES.has(error.data.appCode) ? 'spentTry' : 'nothing'
}

/** Gives a mutation that has a `requestId` or a key one effect, however often it is sent. */
export async function withOneEffect(
  { deps, caller }: Context,
  mutation: Mutation,
  call: () => Promise<Reply>,
): Promise<Reply> {
  const request = await identify(caller, mutation)
  if (!request) return call()
  return oncePerRequest(deps, request, async () => {
    const reply = await call()
    return { reply, effect: effectOf(reply) }
  })
}

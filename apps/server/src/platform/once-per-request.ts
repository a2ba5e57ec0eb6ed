import { setTimeout as sleep } from 'node:timers/promises'
import { AppError } from '@champion/shared/errors'
import { addMs, SECOND } from '@champion/shared/time'
import { Prisma, type Request } from './database/generated/client.ts'
import type { Deps } from './deps.ts'
import { seal, unseal } from './seal.ts'
import { keyedHash } from './secrets.ts'

export interface Repeatable {
  /** The same for every copy of the request, and known to its sender alone. */
  name: string
  input: string
  keptForMs: number
}

/** `nothing` is a refusal or a failure that left no trace, so a copy may run afresh. */
export type Effect = 'done' | 'spentTry' | 'nothing'

const LEASE_MS = 15 * SECOND
const POLL_MS = 200
/** Longer than a lease, so that a copy outwaits a server that has died. */
const MAX_POLLS = 100

type Claim = Pick<Request, 'key' | 'fingerprint'>

/** A refused request may come back corrected, under the same name. */
async function claim({ hot, clock }: Deps, { key, fingerprint }: Claim): Promise<boolean> {
  const now = clock.now()
  const claimed = await hot(Prisma.sql`
    INSERT INTO requests AS first (key, fingerprint, "expiresAt")
    VALUES (${key}, ${fingerprint}, ${addMs(now, LEASE_MS)})
    ON CONFLICT (key) DO UPDATE
    SET fingerprint = excluded.fingerprint, "expiresAt" = excluded."expiresAt", reply = NULL, "isRefusal" = false
    WHERE first."expiresAt" <= ${now} OR (first."isRefusal" AND first.fingerprint <> excluded.fingerprint)
    RETURNING key`)
  return claimed.length > 0
}

async function whileLeased<Result>(
  { db, clock }: Deps,
  held: Claim,
  work: () => Promise<Result>,
): Promise<Result> {
  const renew = (): Promise<unknown> =>
    db.request.updateMany({
      where: { ...held, reply: null },
      data: { expiresAt: addMs(clock.now(), LEASE_MS) },
    })
  const timer = setInterval(() => void renew().catch(() => undefined), LEASE_MS / 3)
  try {
    return await work()
  } finally {
    clearInterval(timer)
  }
}

/** Runs a request once across servers. A copy waits for the first, and gets the same reply. */
export async function oncePerRequest<Reply>(
  deps: Deps,
  { name, input, keptForMs }: Repeatable,
  run: () => Promise<{ reply: Reply; effect: Effect }>,
): Promise<Reply> {
  const { db, clock, secret } = deps
  const held = {
    key: keyedHash(secret, `request:${name}`),
    fingerprint: keyedHash(secret, `request-input:${name}:${input}`),
  }
  // A reply can hold a sign-in token, which the database must not give away.
  const sealKey = keyedHash(secret, `request-reply:${name}:${input}`)

  for (let polls = 0; !(await claim(deps, held)); polls++) {
    const first = await db.request.findUnique({ where: { key: held.key } })
    if (first?.reply && first.fingerprint === held.fingerprint)
      return JSON.parse(unseal(sealKey, Buffer.from(first.reply))) as Reply
    if (first?.reply && !first.isRefusal) throw new AppError('REQUEST_REUSED')
    if (polls === MAX_POLLS) throw new AppError('STILL_WORKING')
    await sleep(POLL_MS)
  }

  const { reply, effect } = await whileLeased(deps, held, run)
  const data = {
    reply: new Uint8Array(seal(sealKey, JSON.stringify(reply))),
    isRefusal: effect === 'spentTry',
    expiresAt: addMs(clock.now(), keptForMs),
  }
  await (
    effect === 'nothing'
      ? db.request.deleteMany({ where: held })
      : db.request.updateMany({ where: held, data })
  ).catch((err: unknown) => deps.log.warn({ err }, 'reply not kept'))
  return reply
}

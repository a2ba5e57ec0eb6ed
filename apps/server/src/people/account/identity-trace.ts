import { z } from 'zod'
import { type IdentityTrace, Prisma, type User } from '../../platform/database/generated/client.ts'
import { parseStored, queryIds } from '../../platform/database/rows.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { keyedHash } from '../../platform/secrets.ts'
import { originOf, type Usage, usageSchema } from './carried-usage.ts'
import { mailboxOf } from './mailbox.ts'

export type Identities = Partial<Pick<User, 'email' | 'telegramId' | 'provenPhone'>>
export type Trace = Omit<Prisma.IdentityTraceCreateManyInput, 'id' | 'identityHash'>

const GMAIL = '@gmail.com'
const LONGEST_GMAIL_NAME = 30

// Release 0.1.1 filed a trace under `email`, the address exactly as it was spelt.
function hashOf(
  { secret }: Scope,
  kind: 'mailbox' | 'email' | 'telegram' | 'phone',
  value: string,
): string {
  return keyedHash(secret, `${kind}:${value}`)
}

function withDots(name: string, dots: number): string[] {
  if (dots === 0) return [name]
  const cuts = Array.from({ length: name.length - 1 }, (_, index) => index + 1)
  return [
    name,
    ...cuts.flatMap((cut) =>
      withDots(name.slice(cut), dots - 1).map((rest) => `${name.slice(0, cut)}.${rest}`),
    ),
  ]
}

/** A hash does not tell its mailbox, so the spellings that people really use are tried in turn. */
function likelySpellings(email: string, mailbox: string): string[] {
  const spellings = [email, email.replace(/\+.*@/, '@'), mailbox]
  const name = mailbox.slice(0, -GMAIL.length)
  if (!mailbox.endsWith(GMAIL) || name.length > LONGEST_GMAIL_NAME) return spellings
  return [
    ...spellings,
    ...withDots(name, 2).flatMap((dotted) => [dotted + GMAIL, `${dotted}@googlemail.com`]),
  ]
}

/** Files what a player must not shed under hashes of the identities that leave their account. */
export async function leaveTraces(
  scope: Tx,
  { email, telegramId, provenPhone }: Identities,
  trace: Trace,
): Promise<void> {
  const leave = async (stale: string, data: Prisma.IdentityTraceCreateManyInput): Promise<void> => {
    // Release 0.1.1 kept a trace after giving it to an account, which has it already.
    await scope.db.identityTrace.deleteMany({ where: { identityHash: stale } })
    await scope.db.identityTrace.create({ data })
  }
  if (telegramId) {
    const identityHash = hashOf(scope, 'telegram', telegramId)
    await leave(identityHash, { ...trace, identityHash })
  }
  if (provenPhone) {
    const identityHash = hashOf(scope, 'phone', provenPhone)
    await leave(identityHash, {
      ...trace,
      identityHash,
      trialsWithheld: trace.trialsWithheld && 'movedNumber',
    })
  }
  if (email) {
    const identityHash = hashOf(scope, 'mailbox', await mailboxOf(scope, email))
    // The grant goes back to the mailbox, once it has no other account.
    await leave(hashOf(scope, 'email', email), { ...trace, identityHash, trialsWithheld: null })
  }
}

/** Removes and returns the traces of these identities: the account that takes them holds them. */
export async function takeTraces(
  scope: Tx,
  { email, telegramId, provenPhone }: Identities,
  otherSpellings: User[],
): Promise<IdentityTrace[]> {
  const hashes = telegramId ? [hashOf(scope, 'telegram', telegramId)] : []
  if (provenPhone) hashes.push(hashOf(scope, 'phone', provenPhone))
  if (email) {
    const mailbox = await mailboxOf(scope, email)
    // An open account speaks for its own address: an admin may have corrected it since.
    const free = likelySpellings(email, mailbox).filter((spelling) =>
      otherSpellings.every((other) => other.email !== spelling),
    )
    hashes.push(
      hashOf(scope, 'mailbox', mailbox),
      ...free.map((spelling) => hashOf(scope, 'email', spelling)),
    )
  }
  // Locked, so that of two accounts that prove an identity at once, only one finds its trace.
  const ids = await queryIds(
    scope,
    Prisma.sql`SELECT id FROM identity_traces WHERE "identityHash" = ANY (${hashes}::text[]) FOR UPDATE`,
  )
  if (ids.length === 0) return []
  const where = { id: { in: ids } }
  const traces = await scope.db.identityTrace.findMany({ where })
  await scope.db.identityTrace.deleteMany({ where })
  return traces
}

/** Of many addresses, those that may have left a trace. It locks nothing: `takeTraces` decides. */
export async function withTraces<Holder extends { email: string; mailbox: string }>(
  scope: Scope,
  holders: Holder[],
): Promise<Holder[]> {
  if (!(await scope.db.identityTrace.findFirst({ select: { id: true } }))) return []
  const hashes = holders.map(({ email, mailbox }) => [
    hashOf(scope, 'mailbox', mailbox),
    ...likelySpellings(email, mailbox).map((spelling) => hashOf(scope, 'email', spelling)),
  ])
  const found = new Set(
    await queryIds(
      scope,
      Prisma.sql`SELECT "identityHash" AS id FROM identity_traces WHERE "identityHash" = ANY (${hashes.flat()}::text[])`,
    ),
  )
  return holders.filter((_, index) => hashes[index]?.some((hash) => found.has(hash)))
}

export function usageIn(scope: Scope, { usage, trialsUsed, birthDate }: IdentityTrace): Usage[] {
  if (usage) return parseStored(z.array(usageSchema), usage)
  // Release 0.1.1 named no origin, but the two traces of one account are alike.
  const origin = originOf(scope, `${trialsUsed}:${birthDate}`)
  return [{ origin, trials: trialsUsed, day: '', plays: 0, wins: 0, spent: 0 }]
}

export async function forgetSeenInTraces({ db, clock }: Scope): Promise<void> {
  await db.identityTrace.updateMany({
    where: { seenUntil: { lt: clock.now() } },
    data: { seen: [], seenUntil: null },
  })
}

import { parsePhone } from '@champion/shared/phone'
import { addMs, DAY } from '@champion/shared/time'
import { type PhoneProof, Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { sha256 } from '../../platform/secrets.ts'

/** Time enough to come back to the screen, on a phone that closes pages. */
const PROVEN_FOR_MS = DAY

export function findProof({ db, clock }: Scope, ticket: string): Promise<PhoneProof | null> {
  return db.phoneProof.findFirst({
    where: { ticketHash: sha256(ticket), expiresAt: { gt: clock.now() } },
  })
}

export async function readProofState(
  scope: Scope,
  ticket: string,
): Promise<'waiting' | 'misdirected' | 'proven' | 'expired'> {
  const proof = await findProof(scope, ticket)
  if (!proof) return 'expired'
  if (proof.provenAt) return 'proven'
  return proof.isMisdirected ? 'misdirected' : 'waiting'
}

/** It changes no account: the browser that asked takes the next step. */
export async function markProven(
  { db, clock }: Scope,
  where: Prisma.PhoneProofWhereInput,
): Promise<boolean> {
  const now = clock.now()
  const { count } = await db.phoneProof.updateMany({
    where: { ...where, expiresAt: { gt: now } },
    data: { provenAt: now, expiresAt: addMs(now, PROVEN_FOR_MS) },
  })
  return count > 0
}

/** Whether the text held a code asked for that very number. */
export async function proveBySms(
  scope: Scope,
  { sender, text }: { sender: string; text: string },
): Promise<boolean> {
  const phone = parsePhone(sender)
  const codes = text
    .match(/(?<!\d)\d{3}[\s.-]?\d{3}(?!\d)/g)
    ?.map((code) => code.replace(/\D/g, ''))
  if (!phone || !codes) return false
  if (await markProven(scope, { phone, code: { in: codes } })) return true
  await scope.db.phoneProof.updateMany({
    where: { code: { in: codes } },
    data: { isMisdirected: true },
  })
  return false
}

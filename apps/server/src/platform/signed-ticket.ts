import { AppError } from '@champion/shared/errors'
import type { Scope } from './deps.ts'
import { keyedHash, secretsMatch } from './secrets.ts'

/** Proof carried in a URL, for download managers and Telegram, which send no token. */
export function signTicket(
  { secret, clock }: Scope,
  purpose: string,
  ids: string[],
  lifetimeMs: number,
): string {
  const claim = [clock.now().getTime() + lifetimeMs, ...ids].join('.')
  return `${claim}.${keyedHash(secret, `${purpose}:${claim}`)}`
}

/** The ids that a genuine, unexpired ticket was signed with. */
export function openTicket({ secret, clock }: Scope, purpose: string, ticket: string): string[] {
  const parts = ticket.split('.')
  const signature = parts.pop() ?? ''
  const isGenuine = secretsMatch(signature, keyedHash(secret, `${purpose}:${parts.join('.')}`))
  if (!isGenuine || Number(parts[0]) < clock.now().getTime()) throw new AppError('LINK_INVALID')
  return parts.slice(1)
}

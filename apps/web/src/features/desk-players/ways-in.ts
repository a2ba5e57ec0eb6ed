import { formatPhone } from '@champion/shared/phone'
import type { Outputs } from '../../api/trpc.ts'

type Found = Outputs['admin']['players']['search'][number]

/** What the account signs in with. */
export function waysInOf({ email, provenPhone, handle, telegramId }: Found): string[] {
  return [
    email,
    provenPhone && `${formatPhone(provenPhone)} (confirmé)`,
    handle && `Identifiant ${handle}`,
    telegramId && `Telegram ${telegramId}`,
  ].flatMap((way) => way ?? [])
}

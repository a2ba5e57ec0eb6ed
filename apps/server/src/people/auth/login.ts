import { parsePhone } from '@champion/shared/phone'
import { foldText } from '@champion/shared/text'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'

export const isAddress = (login: string): boolean => login.includes('@')

/** One spelling for each e-mail address, number and handle. A handle has letters, so it is no number. */
export function tidyLogin(typed: string): string {
  return isAddress(typed) ? typed.toLowerCase() : (parsePhone(typed) ?? foldText(typed))
}

export function findByLogin({ db }: Scope, login: string): Promise<User | null> {
  if (isAddress(login)) return db.user.findUnique({ where: { email: login } })
  return db.user.findUnique({
    where: parsePhone(login) ? { provenPhone: login } : { handleKey: login },
  })
}

import { AppError } from '@champion/shared/errors'
import type { Admin } from '../../platform/actor.ts'

export function assertNotOwnMoney(admin: Admin, ownerId: string): void {
  if (admin.userId === ownerId) throw new AppError('OWN_MONEY')
}

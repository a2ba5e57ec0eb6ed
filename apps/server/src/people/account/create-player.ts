import type { Prisma, User } from '../../platform/database/generated/client.ts'
import type { Tx } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { inherit } from './inherit.ts'

type NewPlayer = Pick<
  Prisma.UserCreateManyInput,
  'firstName' | 'lastName' | 'email' | 'telegramId' | 'phone' | 'passwordHash' | 'securityCodeHash'
>

/** Returns null when the e-mail or Telegram id already has an account. */
export async function createPlayer(scope: Tx, details: NewPlayer): Promise<User | null> {
  const { freeQuizzes } = await readSettings(scope)
  const [player] = await scope.db.user.createManyAndReturn({
    data: { ...details, freeQuizzesLeft: freeQuizzes, createdAt: scope.clock.now() },
    skipDuplicates: true,
  })
  return player ? inherit(scope, player, player) : null
}

import { AppError } from '@champion/shared/errors'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { createPlayer } from '../account/create-player.ts'
import { ifVisible, NAMELESS } from '../account/names.ts'
import { verifyInitData } from './init-data.ts'
import { openSession, type SignedIn } from './session.ts'

function tidyName(name = ''): string {
  return Array.from(name.replace(/[\p{Cc}\p{Surrogate}\s]+/gu, ' ').trim())
    .slice(0, 30)
    .join('')
}

/** Held, so that an unlinking under way either ends this sign-in or comes before it. */
async function holdAccount(scope: Tx, telegramId: string): Promise<{ id: string } | undefined> {
  const [id] = await queryIds(
    scope,
    Prisma.sql`SELECT id FROM users WHERE "telegramId" = ${telegramId} FOR SHARE`,
  )
  return id ? { id } : undefined
}

/** Makes the account at the first launch. This sign-in never carries admin power. */
export async function signInWithTelegram(deps: Deps, initData: string): Promise<SignedIn> {
  if (!deps.config.bot) throw new AppError('INIT_DATA_INVALID')
  const user = verifyInitData(initData, deps.config.bot.token, deps.clock.now())
  const telegramId = String(user.id)
  const names = {
    firstName: ifVisible(tidyName(user.first_name)) ?? NAMELESS,
    lastName: ifVisible(tidyName(user.last_name)) ?? '',
  }
  return inTransaction(deps, async (scope) => {
    const { id: userId } =
      (await holdAccount(scope, telegramId)) ??
      (await createPlayer(scope, { telegramId, ...names })) ??
      (await scope.db.user.findUniqueOrThrow({ where: { telegramId } }))
    return { token: await openSession(scope, userId, 'telegram'), userId }
  })
}

import { AppError } from '@champion/shared/errors'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryIds } from '../../platform/database/rows.ts'
import { type Deps, inTransaction, type Tx } from '../../platform/deps.ts'
import { createPlayer } from '../account/create-player.ts'
import { ifVisible, NAMELESS } from '../account/names.ts'
import { type TelegramUser, verifyInitData } from './init-data.ts'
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

/** The id of this Telegram user's account, which is made if they have none. */
export async function accountOfTelegramUser(scope: Tx, user: TelegramUser): Promise<string> {
  const telegramId = String(user.id)
  const names = {
    firstName: ifVisible(tidyName(user.first_name)) ?? NAMELESS,
    lastName: ifVisible(tidyName(user.last_name)) ?? '',
  }
  const { id } =
    (await holdAccount(scope, telegramId)) ??
    (await createPlayer(scope, { telegramId, ...names })) ??
    (await scope.db.user.findUniqueOrThrow({ where: { telegramId } }))
  return id
}

/** This sign-in never carries admin power. */
export async function signInWithTelegram(deps: Deps, initData: string): Promise<SignedIn> {
  if (!deps.config.bot) throw new AppError('INIT_DATA_INVALID')
  const user = verifyInitData(initData, deps.config.bot.token, deps.clock.now())
  return inTransaction(deps, async (scope) => {
    const userId = await accountOfTelegramUser(scope, user)
    return { token: await openSession(scope, userId, 'telegram'), userId }
  })
}

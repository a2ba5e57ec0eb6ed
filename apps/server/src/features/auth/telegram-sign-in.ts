import { AppError } from '@champion/shared/errors'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { createPlayer } from '../account/create-player.ts'
import { verifyInitData } from './init-data.ts'
import { openSession, type SignedIn } from './session.ts'

function tidyName(name = ''): string {
  return Array.from(name.replace(/[\p{Cc}\p{Surrogate}\s]+/gu, ' ').trim())
    .slice(0, 30)
    .join('')
}

/** Makes the account at the first launch. This sign-in never carries admin power. */
export async function signInWithTelegram(deps: Deps, initData: string): Promise<SignedIn> {
  if (!deps.config.bot) throw new AppError('INIT_DATA_INVALID')
  const user = verifyInitData(initData, deps.config.bot.token, deps.clock.now())
  const where = { telegramId: String(user.id) }
  const names = {
    firstName: tidyName(user.first_name) || 'Joueur',
    lastName: tidyName(user.last_name),
  }
  const player =
    (await deps.db.user.findUnique({ where })) ??
    (await inTransaction(deps, (scope) => createPlayer(scope, { ...where, ...names }))) ??
    (await deps.db.user.findUniqueOrThrow({ where }))
  return { token: await openSession(deps, player.id, 'telegram'), userId: player.id }
}

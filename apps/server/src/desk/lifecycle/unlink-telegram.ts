import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { leaveTraces } from '../../people/account/identity-trace.ts'
import { confirmPassword } from '../../people/account/password.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { traceOf } from './trace-of.ts'

/** The wallet stays with the e-mail or the proven number. The password shows that this way in still works. */
export async function unlinkTelegram(
  deps: Deps,
  { userId }: Actor,
  password: string,
): Promise<void> {
  const { passwordHash } = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (!passwordHash) throw new AppError('LAST_WAY_IN')
  await confirmPassword(deps, userId, password)

  await inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const { telegramId } = player
    if (!telegramId) return
    await notify(scope, userId, {
      title: 'Telegram n’est plus relié',
      text: 'Ce compte ne s’ouvre plus depuis Telegram. Son solde et ses achats restent accessibles sur le site, avec le mot de passe. Si ce n’était pas vous, contactez-nous sans attendre.',
    })
    const trace = await traceOf(scope, player)
    await leaveTraces(scope, { telegramId }, { ...trace, trialsWithheld: 'unlinkedTelegram' })
    await scope.db.user.update({ where: { id: userId }, data: { telegramId: null } })
    await scope.db.session.deleteMany({ where: { userId, kind: 'telegram' } })
  })
}

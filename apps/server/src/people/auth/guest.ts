import { AVATAR_COUNT } from '@champion/shared/progress'
import { type Deps, inTransaction } from '../../platform/deps.ts'
import { enforceLimit } from '../../platform/rate-limit.ts'
import { assertNameAllowed } from '../account/insults.ts'
import { madeUpName } from '../account/names.ts'
import { isNicknameFree } from '../account/nickname.ts'
import { GUESTS_PER_ADDRESS } from './auth.limits.ts'
import { openSession, type SignedIn } from './session.ts'

/** A nickname that someone else has still shows, as a first name would. */
export async function startAsGuest(
  deps: Deps,
  address: string,
  nickname?: string,
): Promise<SignedIn> {
  if (nickname) await assertNameAllowed(deps, nickname)
  await enforceLimit(deps, GUESTS_PER_ADDRESS, address)
  return inTransaction(deps, async (scope) => {
    const avatar = Math.floor(scope.random() * AVATAR_COUNT)
    const guest = await scope.db.user.create({
      data: {
        isFreeSide: true,
        firstName: nickname ?? madeUpName(avatar, scope.random),
        avatar,
        lastName: '',
        freeQuizzesLeft: 0,
        createdAt: scope.clock.now(),
      },
    })
    if (nickname && (await isNicknameFree(scope, guest, nickname)))
      await scope.db.user.update({ where: { id: guest.id }, data: { nickname } })
    return { token: await openSession(scope, guest.id, 'free'), userId: guest.id, isFree: true }
  })
}

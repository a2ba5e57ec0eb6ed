import { dayOf } from '@champion/shared/time'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { channelChatId } from '../../site/alerts/announce.ts'
import { readSettings } from '../../site/settings/settings.service.ts'

/** Who may be told. A stake is offered only to declared adults who have not shut themselves out. */
export async function audienceOf(
  scope: Scope,
  promotesStake: boolean,
): Promise<Prisma.UserWhereInput> {
  if (!promotesStake) return { closedAt: null }
  const now = scope.clock.now()
  const today = dayOf(now)
  const year = Number(today.slice(0, 4)) - (await readSettings(scope)).minimumAge
  return {
    closedAt: null,
    suspendedAt: null,
    birthDate: { lte: `${year}${today.slice(4)}` },
    OR: [{ excludedUntil: null }, { excludedUntil: { lte: now } }],
  }
}

export interface Reach {
  inbox: number
  push: number
  /** Null where this install has none. */
  bot: number | null
  hasChannel: boolean
}

export async function readReach(scope: Scope, promotesStake: boolean): Promise<Reach> {
  const audience = await audienceOf(scope, promotesStake)
  const count = (where?: Prisma.UserWhereInput): Promise<number> =>
    scope.db.user.count({ where: { ...audience, ...where } })
  return {
    inbox: await count(),
    push: await count({ pushSubscriptions: { some: {} } }),
    bot: scope.telegram && (await count({ telegramId: { not: null }, wantsBotNews: true })),
    hasChannel: channelChatId(scope) !== null,
  }
}

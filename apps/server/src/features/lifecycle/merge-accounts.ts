import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { notifyPlayer } from '../../platform/outbox/notify.ts'
import { assertNotOnHold } from '../account/security-code.ts'
import { combineStandings, later } from '../account/standing.ts'
import { stricterLimit } from '../limits/limits.rules.ts'
import { activityUnderWay, closeAccount } from './close-account.ts'
import { PLAYER_DATA } from './player-data.ts'

async function whatToWaitFor(scope: Scope, web: User, telegram: User): Promise<string | null> {
  if (web.suspendedAt ?? telegram.suspendedAt) return 'la levée de la suspension'
  const sharedEntries = await scope.db.contestEntry.count({
    where: {
      userId: web.id,
      contest: { settledAt: null, entries: { some: { userId: telegram.id } } },
    },
  })
  if (sharedEntries > 0) return 'la clôture du concours auquel ils sont tous deux inscrits'
  return activityUnderWay(scope, [web.id, telegram.id])
}

async function moveBalance(scope: Scope, from: User, into: User): Promise<void> {
  if (from.balance === 0) return
  const entry = { type: 'merge', description: 'Réunion de deux comptes' } as const
  await post(scope, {
    ...entry,
    key: `merge-out:${from.id}`,
    userId: from.id,
    amount: -from.balance,
  })
  await post(scope, { ...entry, key: `merge-in:${from.id}`, userId: into.id, amount: from.balance })
}

/** Folds a Telegram account into a web account, once both are proved. Needs a transaction. */
export async function mergeAccounts(
  scope: Scope,
  webId: string,
  telegramAccountId: string,
): Promise<void> {
  if (webId === telegramAccountId) return
  // Always in the same order, so that two merges cannot wait for each other.
  for (const id of [webId, telegramAccountId].sort()) await lockPlayer(scope, id)
  const web = await scope.db.user.findUniqueOrThrow({ where: { id: webId } })
  const telegram = await scope.db.user.findUniqueOrThrow({ where: { id: telegramAccountId } })
  const now = scope.clock.now()
  if (web.isAdmin || telegram.isAdmin) throw new AppError('ADMIN_ACCOUNT')
  if (web.telegramId || telegram.email) throw new AppError('ALREADY_LINKED')
  assertNotOnHold(web, now)
  assertNotOnHold(telegram, now)
  const waitingFor = await whatToWaitFor(scope, web, telegram)
  if (waitingFor) throw new AppError('MERGE_BLOCKED', { waitingFor })

  await moveBalance(scope, telegram, web)
  for (const { merge } of Object.values(PLAYER_DATA)) {
    if (typeof merge === 'function') await merge(scope, telegram.id, web.id)
  }
  await closeAccount(scope, telegram.id, web.id)
  await scope.db.user.update({
    where: { id: web.id },
    data: {
      ...combineStandings(web, telegram),
      ...stricterLimit(web, telegram, now),
      telegramId: telegram.telegramId,
      nickname: web.nickname ?? telegram.nickname,
      phone: web.phone ?? telegram.phone,
      securityCodeHash: web.securityCodeHash ?? telegram.securityCodeHash,
      securityLockedUntil: later(web.securityLockedUntil, telegram.securityLockedUntil),
      wantsBotNews: telegram.wantsBotNews,
      wantsDailyReminder: telegram.wantsDailyReminder,
    },
  })
  await notifyPlayer(scope, web.id, {
    title: 'Vos comptes sont réunis',
    text: 'Votre compte du site et votre compte Telegram partagent maintenant un seul portefeuille, avec le code de sécurité du compte du site. Si ce n’était pas vous, contactez-nous sans attendre.',
  })
}

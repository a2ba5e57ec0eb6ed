import { AppError } from '@champion/shared/errors'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { stricterLimit } from '../../money/protections/limits.rules.ts'
import { carryUsage, ownShare, readCarriedUsage } from '../../people/account/carried-usage.ts'
import { tightenMailbox } from '../../people/account/mailbox.ts'
import { assertNotOnHold } from '../../people/account/security-code.ts'
import { later, stricterStanding } from '../../people/account/standing.ts'
import { afterTrialsElsewhere } from '../../people/account/trials.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope, Tx } from '../../platform/deps.ts'
import { activityUnderWay, closeAccount } from './close-account.ts'
import { releaseNumber } from './finish-phone-proof.ts'
import { joinedChoices, moveRows } from './take-progress.ts'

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

async function moveBalance(scope: Tx, from: User, into: User): Promise<void> {
  if (from.balance === 0) return
  const entry = {
    type: 'merge',
    subject: { kind: 'account', id: from.id },
    description: 'Réunion de deux comptes',
  } as const
  await post(scope, {
    ...entry,
    key: `merge-out:${from.id}`,
    userId: from.id,
    amount: -from.balance,
  })
  await post(scope, { ...entry, key: `merge-in:${from.id}`, userId: into.id, amount: from.balance })
}

/** Returns the trials to count: a former account that both of them carry is counted once. */
async function takeOverUsage(scope: Scope, from: User, into: User): Promise<number> {
  const carried = await readCarriedUsage(scope, from.id)
  return ownShare(from.trialsUsed, carried, 'trials') + (await carryUsage(scope, into.id, carried))
}

export async function assertMergeable(scope: Scope, web: User, telegram: User): Promise<void> {
  const now = scope.clock.now()
  if (web.isAdmin || telegram.isAdmin) throw new AppError('ADMIN_ACCOUNT')
  if (web.telegramId || telegram.email) throw new AppError('ALREADY_LINKED')
  assertNotOnHold(web, now)
  assertNotOnHold(telegram, now)
  const waitingFor = await whatToWaitFor(scope, web, telegram)
  if (waitingFor) throw new AppError('MERGE_BLOCKED', { waitingFor })
}

/** Folds a Telegram account into a web account, once both are proved. */
export async function mergeAccounts(
  scope: Tx,
  webId: string,
  telegramAccountId: string,
): Promise<void> {
  if (webId === telegramAccountId) return
  // Always in the same order, so that two merges cannot wait for each other.
  for (const id of [webId, telegramAccountId].sort()) await lockPlayer(scope, id)
  const web = await scope.db.user.findUniqueOrThrow({ where: { id: webId } })
  const telegram = await scope.db.user.findUniqueOrThrow({ where: { id: telegramAccountId } })
  await assertMergeable(scope, web, telegram)

  const trials = await takeOverUsage(scope, telegram, web)
  if (web.provenPhone) await releaseNumber(scope, telegram)
  await moveBalance(scope, telegram, web)
  await moveRows(scope, telegram.id, web.id)
  await closeAccount(scope, telegram.id, web.id)
  await scope.db.user.update({
    where: { id: web.id },
    data: {
      ...stricterStanding(web, telegram),
      ...afterTrialsElsewhere(web, trials),
      ...stricterLimit(web, telegram, scope.clock.now()),
      ...joinedChoices(web, telegram),
      telegramId: telegram.telegramId,
      phone: web.phone ?? telegram.phone,
      provenPhone: web.provenPhone ?? telegram.provenPhone,
      securityCodeHash: web.securityCodeHash ?? telegram.securityCodeHash,
      securityLockedUntil: later(web.securityLockedUntil, telegram.securityLockedUntil),
      wantsBotNews: telegram.wantsBotNews,
      wantsDailyReminder: telegram.wantsDailyReminder,
    },
  })
  await tightenMailbox(scope, web, stricterStanding(telegram))
  await notify(scope, web.id, {
    title: 'Vos comptes sont réunis',
    text: 'Votre compte du site et votre compte Telegram partagent maintenant un seul portefeuille, avec le code de sécurité du compte du site. Si ce n’était pas vous, contactez-nous sans attendre.',
  })
}

import { AppError } from '@champion/shared/errors'
import { addMs, DAY, formatDateTime, HOUR, MINUTE } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { enqueue } from '../../platform/outbox/message.ts'
import { notifyPlayer } from '../../platform/outbox/notify.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { hashPassword, passwordMatches } from '../../platform/secrets.ts'
import { issueToken, spendToken } from './link-token.ts'
import { confirmPassword } from './password.ts'

const MAX_FAILURES = 5
const RESET_REQUESTS: Limit = { name: 'code-reset', max: 5, windowMs: 15 * MINUTE }
export const RESET_CALLBACK = 'code:'

/**
 * Passes when the player has no code, or gave it. Tries run one at a time under the player's lock,
 * in a transaction of their own, so that a failure is counted although the request is refused.
 */
export async function checkSecurityCode(
  deps: Deps,
  userId: string,
  code: string | undefined,
): Promise<void> {
  const refusal = await inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const now = scope.clock.now()
    if (!player.securityCodeHash) return null
    if (player.securityLockedUntil && player.securityLockedUntil > now) {
      return new AppError('SECURITY_CODE_LOCKED', { until: player.securityLockedUntil })
    }
    if (!code) return new AppError('SECURITY_CODE_REQUIRED')

    const isRight = await passwordMatches(player.securityCodeHash, code)
    const failures = isRight ? 0 : player.securityCodeFailures + 1
    const until = failures >= MAX_FAILURES ? addMs(now, HOUR) : null
    await scope.db.user.update({
      where: { id: userId },
      data: { securityCodeFailures: until ? 0 : failures, securityLockedUntil: until },
    })
    if (until) return new AppError('SECURITY_CODE_LOCKED', { until })
    return isRight
      ? null
      : new AppError('SECURITY_CODE_WRONG', { triesLeft: MAX_FAILURES - failures })
  })
  if (refusal) throw refusal
}

/** After a reset, money cannot leave the account until its real owner has had time to notice. */
export function assertNotOnHold({ withdrawalsHeldUntil: until }: User, now: Date): void {
  if (until && until > now) throw new AppError('WITHDRAWALS_ON_HOLD', { until })
}

export async function changeSecurityCode(
  deps: Deps,
  { userId }: Actor,
  input: { currentCode?: string; newCode: string },
): Promise<void> {
  await checkSecurityCode(deps, userId, input.currentCode)
  const securityCodeHash = await hashPassword(input.newCode)
  await inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    await scope.db.user.update({ where: { id: userId }, data: { securityCodeHash } })
    await notifyPlayer(scope, userId, {
      title: 'Code de sécurité modifié',
      text: 'Votre code de sécurité vient d’être modifié. Si ce n’était pas vous, contactez-nous sans attendre.',
    })
  })
}

async function applyReset(scope: Scope, userId: string, securityCodeHash: string): Promise<void> {
  const withdrawalsHeldUntil = addMs(scope.clock.now(), DAY)
  await scope.db.user.update({
    where: { id: userId },
    data: {
      securityCodeHash,
      withdrawalsHeldUntil,
      securityCodeFailures: 0,
      securityLockedUntil: null,
    },
  })
  await notifyPlayer(scope, userId, {
    title: 'Code de sécurité réinitialisé',
    text: `Par précaution, les retraits sont suspendus jusqu’au ${formatDateTime(withdrawalsHeldUntil)} (heure de Kinshasa). Si ce n’était pas vous, contactez-nous sans attendre.`,
  })
}

export async function resetSecurityCode(
  deps: Deps,
  { userId }: Actor,
  input: { password: string; newCode: string },
): Promise<void> {
  await confirmPassword(deps, userId, input.password)
  const securityCodeHash = await hashPassword(input.newCode)
  await inTransaction(deps, async (scope) => {
    await lockPlayer(scope, userId)
    await applyReset(scope, userId, securityCodeHash)
  })
}

/** For a player with no password: the bot asks them to confirm. */
export async function requestResetInBot(
  deps: Deps,
  { userId }: Actor,
  newCode: string,
): Promise<void> {
  const { telegramId } = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (!telegramId || !deps.telegram) throw new AppError('TELEGRAM_NOT_LINKED')
  await enforceLimit(deps, RESET_REQUESTS, userId)
  const payload = await hashPassword(newCode)
  await inTransaction(deps, async (scope) => {
    const token = await issueToken(scope, 'resetSecurityCode', { userId, payload })
    await enqueue(scope, {
      userId,
      payload: {
        kind: 'text',
        chatId: telegramId,
        html: '<b>Réinitialiser votre code de sécurité ?</b>\nLes retraits seront suspendus pendant 24 h. Si vous n’avez rien demandé, ignorez ce message.',
        buttons: [[{ text: 'Oui, réinitialiser mon code', data: RESET_CALLBACK + token }]],
      },
    })
  })
}

export function confirmResetInBot(deps: Deps, telegramId: string, token: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { owner, payload } = await spendToken(scope, 'resetSecurityCode', token)
    if (owner.telegramId !== telegramId || !payload) throw new AppError('LINK_INVALID')
    await applyReset(scope, owner.id, payload)
  })
}

import { AppError } from '@champion/shared/errors'
import { addMs, DAY, formatDateTime, MINUTE } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import type { Actor } from '../../platform/actor.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enqueue, type Outgoing } from '../../platform/outbox/message.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { hashPassword } from '../../platform/secrets.ts'
import { notify } from '../inbox/notify.ts'
import { findToken, issueToken, ownerOf, spendToken } from './link-token.ts'
import { confirmPassword } from './password.ts'

const RESET_REQUESTS: Limit = { name: 'code-reset', max: 5, windowMs: 15 * MINUTE }
export const RESET_CALLBACK = 'code:'
export const RESET_START = 'code_'

async function applyReset(scope: Tx, userId: string, securityCodeHash: string): Promise<void> {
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
  await notify(scope, userId, {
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

function resetQuestion(userId: string, chatId: string, token: string): Outgoing {
  return {
    userId,
    isUrgent: true,
    payload: {
      kind: 'text',
      chatId,
      html: '<b>Réinitialiser votre code de sécurité ?</b>\nLes retraits seront suspendus pendant 24 h. Si vous n’avez rien demandé, ignorez ce message.',
      buttons: [[{ text: 'Oui, réinitialiser mon code', data: RESET_CALLBACK + token }]],
    },
  }
}

/**
 * For a player with no password: the bot asks them to confirm. It cannot write to one who never
 * started it, so `url` starts it and has it ask. That is null while Telegram is unreachable.
 */
export async function requestResetInBot(
  deps: Deps,
  { userId }: Actor,
  newCode: string,
): Promise<{ url: string | null }> {
  const { telegramId } = await deps.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (!telegramId || !deps.telegram) throw new AppError('TELEGRAM_NOT_LINKED')
  await enforceLimit(deps, RESET_REQUESTS, userId)
  const payload = await hashPassword(newCode)
  const token = await inTransaction(deps, async (scope) => {
    const issued = await issueToken(scope, 'resetSecurityCode', { userId, payload })
    await enqueue(scope, resetQuestion(userId, telegramId, issued))
    return issued
  })
  const bot = await deps.telegram.me().catch(() => null)
  return { url: bot && `https://t.me/${bot.username}?start=${RESET_START}${token}` }
}

export async function askResetAgain(
  scope: Scope,
  telegramId: string,
  token: string,
): Promise<Outgoing> {
  const id = ownerOf(await findToken(scope, 'resetSecurityCode', token))
  if (!(await scope.db.user.count({ where: { id, telegramId } })))
    throw new AppError('LINK_INVALID')
  return resetQuestion(id, telegramId, token)
}

export function confirmResetInBot(deps: Deps, telegramId: string, token: string): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const { owner, payload } = await spendToken(scope, 'resetSecurityCode', token)
    if (owner.telegramId !== telegramId || !payload) throw new AppError('LINK_INVALID')
    await applyReset(scope, owner.id, payload)
  })
}

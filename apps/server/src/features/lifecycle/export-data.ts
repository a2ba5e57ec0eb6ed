import { AppError } from '@champion/shared/errors'
import { HOUR, MINUTE } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { Scope } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { signTicket } from '../../platform/signed-ticket.ts'
import { PLAYER_DATA } from './player-data.ts'

const EXPORTS: Limit = { name: 'export', max: 10, windowMs: HOUR }
export const EXPORT_FILE_NAME = 'mes-donnees-champion-quiz.json'

export function createExportLink(
  scope: Scope,
  { userId }: Actor,
): { path: string; fileName: string } {
  const ticket = signTicket(scope, 'data', [userId], 5 * MINUTE)
  return { path: `/files/data/${ticket}/${EXPORT_FILE_NAME}`, fileName: EXPORT_FILE_NAME }
}

export async function exportPlayerData(
  scope: Scope,
  userId: string,
): Promise<Record<string, unknown>> {
  await enforceLimit(scope, EXPORTS, userId)
  const player = await scope.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (player.closedAt) throw new AppError('ACCOUNT_CLOSED')
  const data: Record<string, unknown> = { exportedAt: scope.clock.now() }
  for (const [table, rules] of Object.entries(PLAYER_DATA)) {
    if (typeof rules.export === 'function') data[table] = await rules.export(scope, player)
  }
  return data
}

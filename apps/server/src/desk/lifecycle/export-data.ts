import { setImmediate } from 'node:timers/promises'
import { AppError } from '@champion/shared/errors'
import { HOUR, MINUTE } from '@champion/shared/time'
import type { Actor } from '../../platform/actor.ts'
import type { User } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { assertUseLeft, enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { signTicket } from '../../platform/signed-ticket.ts'
import { PLAYER_DATA } from './player-data.ts'

const EXPORTS: Limit = { name: 'export', max: 10, windowMs: HOUR }
export const EXPORT_FILE_NAME = 'mes-donnees-champion-quiz.json'

/** Only downloads count, but a download has no screen to be refused on, so its link is. */
export async function createExportLink(
  scope: Scope,
  { userId }: Actor,
): Promise<{ path: string; fileName: string }> {
  await assertUseLeft(scope, EXPORTS, userId)
  const ticket = signTicket(scope, 'data', [userId], 5 * MINUTE)
  return { path: `/files/data/${ticket}/${EXPORT_FILE_NAME}`, fileName: EXPORT_FILE_NAME }
}

function nestedJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', '\n  ')
}

async function* listJson(pages: AsyncIterable<unknown[]>): AsyncGenerator<string> {
  let opening = '['
  for await (const page of pages) {
    yield opening + nestedJson(page).slice(1, -'\n  ]'.length)
    opening = ','
    // The embedded database answers without ever letting another request in.
    await setImmediate()
  }
  yield opening === '[' ? '[]' : '\n  ]'
}

async function* playerJson(scope: Scope, player: User): AsyncGenerator<string> {
  yield `{\n  "exportedAt": ${nestedJson(scope.clock.now())}`
  for (const [table, rules] of Object.entries(PLAYER_DATA)) {
    if (typeof rules.export !== 'function') continue
    const data = rules.export(scope, player)
    yield `,\n  "${table}": `
    if (Symbol.asyncIterator in data) yield* listJson(data)
    else yield nestedJson(await data)
  }
  yield '\n}'
}

/** One JSON object with a key per table, read from the database as the client takes it. */
export async function exportPlayerData(
  scope: Scope,
  userId: string,
): Promise<AsyncIterable<string>> {
  await enforceLimit(scope, EXPORTS, userId)
  const player = await scope.db.user.findUniqueOrThrow({ where: { id: userId } })
  if (player.closedAt) throw new AppError('ACCOUNT_CLOSED')
  return playerJson(scope, player)
}

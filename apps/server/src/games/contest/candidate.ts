// Whether a player may enter: the board says it before they pay, and the entry checks it again.
import { AppError } from '@champion/shared/errors'
import { z } from 'zod'
import {
  PARTICIPANT_SQL,
  participantRefusal,
  participantRow,
  stakeRefusal,
} from '../../money/protections/limits.rules.ts'
import { spentTodaySql } from '../../money/protections/limits.service.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { storedSettings } from '../../site/settings/settings.service.ts'

export const candidateRow = participantRow.extend({
  spentToday: z.number(),
  settings: storedSettings,
})
export type Candidate = z.infer<typeof candidateRow>

export function candidateSql(userId: string, now: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT ${PARTICIPANT_SQL}, ${spentTodaySql(userId, now)} AS "spentToday",
      (SELECT settings FROM installation) AS settings
    FROM users u WHERE id = ${userId}::uuid`
}

/** Why this player cannot enter an open contest, or null. */
export function candidateRefusal(
  { config, clock }: Scope,
  player: Candidate,
  fee: number,
): AppError | null {
  return (
    participantRefusal(player, config) ??
    stakeRefusal({
      player,
      amount: fee,
      spentToday: player.spentToday,
      settings: player.settings,
      now: clock.now(),
      whenShort: new AppError('CONTEST_FEE_UNCOVERED', { missing: fee - player.balance }),
    })
  )
}

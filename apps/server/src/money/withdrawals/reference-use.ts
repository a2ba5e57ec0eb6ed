import { formatCdf } from '@champion/shared/money'
import { formatDateTime } from '@champion/shared/time'
import { normalizeTransactionId } from '@champion/shared/transaction-id'
import { z } from 'zod'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { queryRows } from '../../platform/database/rows.ts'
import type { Scope } from '../../platform/deps.ts'

export interface ReferenceUse {
  withdrawalId: string
  /** For the admin, on the web and in the chat. Plain text that holds a player's name. */
  warning: string
}

/** The latest other withdrawal paid under this reference, whatever its case and punctuation. */
export async function findReferenceUse(
  scope: Scope,
  reference: string,
  exceptWithdrawalId: string,
): Promise<ReferenceUse | null> {
  const key = normalizeTransactionId(reference)
  if (!key) return null
  const [used] = await queryRows(
    scope,
    z.object({ id: z.string(), decidedAt: z.date() }),
    Prisma.sql`
    SELECT id, "decidedAt" FROM withdrawals
    WHERE status = 'paid' AND id <> ${exceptWithdrawalId}::uuid
      AND upper(regexp_replace(reference, '[^A-Za-z0-9]', '', 'g')) = ${key}
    ORDER BY "decidedAt" DESC LIMIT 1`,
  )
  if (!used) return null
  const { amount, user } = await scope.db.withdrawal.findUniqueOrThrow({
    where: { id: used.id },
    select: { amount: true, user: { select: NAME_FIELDS } },
  })
  return {
    withdrawalId: used.id,
    warning: `Cette référence a déjà servi le ${formatDateTime(used.decidedAt)}, pour le retrait de ${formatCdf(amount)} demandé par ${fullName(user)}.`,
  }
}

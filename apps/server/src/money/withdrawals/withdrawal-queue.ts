import { MIN_WITHDRAWAL } from '@champion/shared/money'
import { guessOperator, type Operator } from '@champion/shared/phone'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import type {
  Prisma,
  TransferStatus,
  Withdrawal,
} from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { readPayoutFlags } from '../risk/risk.service.ts'
import { OPEN_WITHDRAWAL } from './request-withdrawal.ts'

export interface DeskWithdrawal extends Withdrawal {
  playerName: string
  operator: Operator | null
  flags: string[]
  /** What became of the last request to pawaPay, if any. */
  provider: TransferStatus | null
}

export async function readDeskWithdrawals(
  scope: Scope,
  query: Pick<Prisma.WithdrawalFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<DeskWithdrawal[]> {
  const withdrawals = await scope.db.withdrawal.findMany({
    ...query,
    include: {
      user: { select: { ...NAME_FIELDS, suspendedAt: true, withdrawalsHeldUntil: true } },
    },
  })
  const open = withdrawals.filter(({ decidedAt }) => decidedAt === null)
  const flagsOf = await readPayoutFlags(
    scope,
    open.map(({ userId }) => userId),
  )
  const transfers = await scope.db.providerTransfer.findMany({
    where: { withdrawalId: { in: withdrawals.map(({ id }) => id) } },
    orderBy: { createdAt: 'asc' },
  })
  return withdrawals.map(({ user, ...withdrawal }) => {
    const own = transfers.filter(({ withdrawalId }) => withdrawalId === withdrawal.id)
    const transfer = own.find(({ status }) => status !== 'failed') ?? own.at(-1)
    const flags = flagsOf(withdrawal.userId).map(({ text }) => text)
    if (withdrawal.isFromOldSite)
      flags.unshift('Demandé sur l’ancien site : peut-être déjà payé. Vérifiez votre relevé.')
    else if (withdrawal.amount < MIN_WITHDRAWAL)
      flags.push('Sous le minimum : le joueur annonce la suppression de son compte')
    if (transfer?.note) flags.unshift(transfer.note)
    if (withdrawal.offeredReference && withdrawal.status === 'pending')
      flags.unshift(
        `Un SMS montre un envoi de ce montant à ce numéro (${withdrawal.offeredReference}) : peut-être déjà payé.`,
      )
    if (user.suspendedAt) flags.push('Compte suspendu')
    if (user.withdrawalsHeldUntil && user.withdrawalsHeldUntil > scope.clock.now()) {
      flags.push('Code de sécurité réinitialisé depuis la demande')
    }
    return {
      ...withdrawal,
      playerName: fullName(user),
      operator: guessOperator(withdrawal.phone),
      provider: transfer?.status ?? null,
      flags: withdrawal.decidedAt ? [] : flags,
    }
  })
}

/** The queue, oldest first; or the latest decisions. */
export function listWithdrawals(scope: Scope, view: 'open' | 'settled'): Promise<DeskWithdrawal[]> {
  return readDeskWithdrawals(
    scope,
    view === 'open'
      ? { where: OPEN_WITHDRAWAL, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }], take: 200 }
      : { where: { decidedAt: { not: null } }, orderBy: { decidedAt: 'desc' }, take: 50 },
  )
}

import { AppError } from '@champion/shared/errors'
import { formatCdf, formatFc } from '@champion/shared/money'
import { parsePhone } from '@champion/shared/phone'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { refreshCard } from '../../money/cards/refresh-card.ts'
import { WALLET_LINK } from '../../money/deposits/decide-deposit.ts'
import { assertNotOwnMoney } from '../../money/protections/own-money.ts'
import { readSummary } from '../../money/wallet/wallet.service.ts'
import { OPEN_WITHDRAWAL, openWithdrawal } from '../../money/withdrawals/request-withdrawal.ts'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Admin } from '../../platform/actor.ts'
import type { OldWithdrawal } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { whyNotPayable } from './judge-money.ts'

export interface WaitingWithdrawal extends OldWithdrawal {
  name: string
  balance: number
  /** Why it cannot be opened now, or null. */
  obstacle: string | null
}

async function whyNotOpen(
  scope: Scope,
  { userId, amount, phone }: OldWithdrawal,
): Promise<string | null> {
  const { balance, held } = await readSummary(scope, { userId })
  if (await scope.db.withdrawal.count({ where: { userId, ...OPEN_WITHDRAWAL } }))
    return 'Ce joueur a déjà un retrait ouvert : traitez-le d’abord.'
  if (amount <= balance) return whyNotPayable(phone)
  const hint = held
    ? ` Décidez d’abord de ses ${formatFc(held)} en vérification, dans « Soldes ».`
    : ''
  return `Son solde disponible ne couvre pas ce retrait.${hint}`
}

export async function listWaitingWithdrawals(scope: Scope): Promise<WaitingWithdrawal[]> {
  const requests = await scope.db.oldWithdrawal.findMany({
    include: { user: { select: { ...NAME_FIELDS, balance: true } } },
    orderBy: { id: 'asc' },
    take: 50,
  })
  const listed = []
  for (const { user, ...request } of requests)
    listed.push({
      ...request,
      name: fullName(user),
      balance: user.balance,
      obstacle: await whyNotOpen(scope, request),
    })
  return listed
}

/** Opens it like any other, or drops it, which leaves the money where it is. */
export function settleWaitingWithdrawal(
  deps: Deps,
  admin: Admin,
  { id, open }: { id: string; open: boolean },
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const request = await lockOwnerOf(scope, () =>
      scope.db.oldWithdrawal.findUnique({ where: { id } }),
    )
    const { userId, amount } = request
    assertNotOwnMoney(admin, userId)
    if (open) {
      const cause = await whyNotOpen(scope, request)
      if (cause) throw new AppError('OLD_WITHDRAWAL_BLOCKED', { cause })
      const phone = parsePhone(request.phone) ?? ''
      const opened = await openWithdrawal(scope, {
        userId,
        requestId: id,
        amount,
        phone,
        isFromOldSite: true,
      })
      await refreshCard(scope, 'withdrawal', opened)
    }
    await scope.db.oldWithdrawal.delete({ where: { id } })
    const what = `retrait de ${formatCdf(amount)} demandé sur l’ancien site`
    await audit(scope, admin, {
      action: 'oldSite.withdrawal',
      targetId: userId,
      summary: `Le ${what} est ${open ? 'ouvert' : 'écarté'}`,
    })
    await notify(scope, userId, {
      title: open ? 'Votre ancien retrait est repris' : 'Un ancien retrait est écarté',
      text: open
        ? `Le ${what} est déduit de votre solde, et sera traité ici.`
        : `Un ${what} ne sera pas traité. Votre solde ne change pas : vous pouvez en demander un autre.`,
      link: WALLET_LINK,
    })
  })
}

import { AppError, isAppError } from '@champion/shared/errors'
import { formatCdf } from '@champion/shared/money'
import { lockOwnerOf } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { WALLET_LINK } from '../../money/deposits/decide-deposit.ts'
import { assertNotOwnMoney } from '../../money/protections/own-money.ts'
import { ON_HOLD } from '../../money/wallet/wallet.service.ts'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import { notify } from '../../people/inbox/notify.ts'
import type { Admin } from '../../platform/actor.ts'
import type { OldAccount } from '../../platform/database/generated/client.ts'
import { parseStored } from '../../platform/database/rows.ts'
import { containing } from '../../platform/database/search.ts'
import { type Deps, inTransaction, type Scope } from '../../platform/deps.ts'
import { audit } from '../../site/audit/audit.service.ts'
import { evidenceSchema, type OldEvidence } from './judge-money.ts'

export interface HeldBalance extends Pick<
  OldAccount,
  'id' | 'userId' | 'oldBalance' | 'credited' | 'held' | 'holdReason'
> {
  name: string
  email: string | null
  isSuspended: boolean
  evidence: OldEvidence
}

export const HELD_AT_ONCE = 100

/** The smallest first, as those are the ones decided in bulk. */
export async function listHeld(
  { db }: Scope,
  search: string,
): Promise<{ items: HeldBalance[]; count: number; total: number }> {
  const match = containing(search)
  const where = {
    ...ON_HOLD,
    ...(search && { user: { OR: [{ email: match }, { firstName: match }, { lastName: match }] } }),
  }
  const { _count, _sum } = await db.oldAccount.aggregate({
    where,
    _count: true,
    _sum: { held: true },
  })
  const accounts = await db.oldAccount.findMany({
    where,
    include: { user: { select: { ...NAME_FIELDS, email: true, suspendedAt: true } } },
    orderBy: [{ held: 'asc' }, { id: 'asc' }],
    take: HELD_AT_ONCE,
  })
  return {
    count: _count,
    total: _sum.held ?? 0,
    items: accounts.map(
      ({ id, userId, oldBalance, credited, held, holdReason, evidence, user }) => ({
        id,
        userId,
        oldBalance,
        credited,
        held,
        holdReason,
        name: fullName(user),
        email: user.email,
        isSuspended: user.suspendedAt !== null,
        evidence: parseStored(evidenceSchema, evidence),
      }),
    ),
  }
}

export interface HoldRuling {
  id: string
  /** What the player gets: all of it if left out, and 0 to refuse. */
  amount?: number
  reason?: string
}

function outcomeOf(held: number, accepted: number): string {
  if (accepted === held) return `${formatCdf(held)} acceptés`
  return accepted === 0
    ? `${formatCdf(held)} refusés`
    : `${formatCdf(accepted)} acceptés, au lieu de ${formatCdf(held)}`
}

export function decideHold(
  deps: Deps,
  admin: Admin,
  { id, amount, reason }: HoldRuling,
): Promise<void> {
  return inTransaction(deps, async (scope) => {
    const account = await lockOwnerOf(scope, () =>
      scope.db.oldAccount.findUnique({ where: { id } }),
    )
    const { userId, held, decidedAt } = account
    const accepted = amount ?? held
    assertNotOwnMoney(admin, userId)
    if (decidedAt && account.accepted === accepted) return
    if (decidedAt || held === 0) throw new AppError('ALREADY_SETTLED')
    if (accepted > held) {
      const cause = `Ce montant dépasse les ${formatCdf(held)} en vérification. Pour donner plus, ajustez ensuite le solde du joueur.`
      throw new AppError('INVALID_INPUT', { cause })
    }

    const about = { subject: { kind: 'old_account', id }, userId } as const
    const outcome = `${outcomeOf(held, accepted)}${reason ? `. Motif : ${reason}` : ''}`
    await post(scope, {
      ...about,
      key: `hold-ended:${id}`,
      type: 'opening_hold',
      amount: -held,
      description: outcome,
    })
    if (accepted > 0) {
      const description = 'Solde de l’ancien site, accepté après vérification'
      await post(scope, {
        ...about,
        key: `hold-accepted:${id}`,
        type: 'opening_balance',
        amount: accepted,
        description,
      })
    }
    const now = scope.clock.now()
    await scope.db.oldAccount.update({
      where: { id },
      data: { accepted, decidedAt: now, ...(accepted > 0 && { creditedAt: now }) },
    })
    await audit(scope, admin, {
      action: 'oldSite.decide',
      targetId: userId,
      summary: `Ancien solde : ${outcome}`,
    })
    await notify(scope, userId, {
      title: 'Votre ancien solde a été vérifié',
      text: `Résultat : ${outcome}${reason ? '' : '. Ils sont dans votre portefeuille.'}`,
      link: WALLET_LINK,
    })
  })
}

/** Each stands alone, so one refusal does not hold back the others. Returns those refusals. */
export async function decideHolds(
  deps: Deps,
  admin: Admin,
  rulings: HoldRuling[],
): Promise<{ id: string; reason: string }[]> {
  const refused = []
  for (const ruling of rulings) {
    try {
      await decideHold(deps, admin, ruling)
    } catch (error) {
      if (!isAppError(error)) throw error
      refused.push({ id: ruling.id, reason: error.message })
    }
  }
  return refused
}

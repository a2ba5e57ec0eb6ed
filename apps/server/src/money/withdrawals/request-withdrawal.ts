import { AppError } from '@champion/shared/errors'
import { formatCdf, MIN_WITHDRAWAL } from '@champion/shared/money'
import { formatPhone, payoutProblem } from '@champion/shared/phone'
import { addMs, DAY } from '@champion/shared/time'
import { lockPlayer } from '../../ledger/lock-player.ts'
import { post } from '../../ledger/post.ts'
import { assertNotOnHold, checkSecurityCode } from '../../people/account/security-code.ts'
import type { Actor } from '../../platform/actor.ts'
import type { User, Withdrawal } from '../../platform/database/generated/client.ts'
import { type Deps, inTransaction, type Scope, type Tx } from '../../platform/deps.ts'
import { enforceLimit, type Limit } from '../../platform/rate-limit.ts'
import { hashPassword, keyedHash } from '../../platform/secrets.ts'
import { refreshCard } from '../cards/refresh-card.ts'
import { assertNoForwardedReversal } from '../risk/risk.service.ts'

export interface WithdrawalRequest {
  requestId: string
  amount: number
  phone: string
  securityCode: string
  /** The player is about to delete their account, so a whole balance under the minimum may leave. */
  isClosing?: boolean
}

export type OwnWithdrawal = Pick<
  Withdrawal,
  'id' | 'status' | 'amount' | 'phone' | 'reference' | 'reason' | 'createdAt'
>

export const OPEN_WITHDRAWAL = { status: { in: ['pending' as const, 'claimed' as const] } }

// Each request rings the admins' phones.
const REQUESTS: Limit = { name: 'withdrawal', max: 20, windowMs: DAY }

/** The waiver is for leaving, so someone who stayed after using it does not get it again soon. */
async function isMinimumWaived(
  { db, clock }: Scope,
  player: User,
  { amount, isClosing }: WithdrawalRequest,
): Promise<boolean> {
  if (!isClosing || amount !== player.balance) return false
  const earlier = await db.withdrawal.count({
    where: {
      userId: player.id,
      status: 'paid',
      amount: { lt: MIN_WITHDRAWAL },
      createdAt: { gt: addMs(clock.now(), -90 * DAY) },
    },
  })
  return earlier === 0
}

async function assertAllowed(
  scope: Scope,
  player: User,
  request: WithdrawalRequest,
): Promise<void> {
  assertNotOnHold(player, scope.clock.now())
  await assertNoForwardedReversal(scope, player.id)
  if (request.amount < MIN_WITHDRAWAL && !(await isMinimumWaived(scope, player, request)))
    throw new AppError('WITHDRAWAL_BELOW_MINIMUM')
  if (request.amount > player.balance) throw new AppError('WITHDRAWAL_OVER_BALANCE')
}

/** Takes the amount out of the balance. Needs the player's lock. */
export async function openWithdrawal(
  scope: Tx,
  request: Pick<Withdrawal, 'userId' | 'requestId' | 'amount' | 'phone'> & { isFromOldSite?: true },
): Promise<string> {
  const { userId, amount, phone, isFromOldSite } = request
  const { id } = await scope.db.withdrawal.create({
    data: {
      ...request,
      phoneHash: keyedHash(scope.secret, `payout:${phone}`),
      createdAt: scope.clock.now(),
    },
  })
  await post(scope, {
    key: `withdrawal:${id}`,
    type: 'withdrawal',
    subject: { kind: 'withdrawal', id },
    userId,
    amount,
    description: isFromOldSite ? 'Retrait demandé sur l’ancien site' : 'Retrait Mobile Money',
  })
  return id
}

export async function requestWithdrawal(
  deps: Deps,
  { userId }: Actor,
  request: WithdrawalRequest,
): Promise<{ id: string }> {
  const { requestId, amount, phone } = request
  const findRepeat = async ({ db }: Scope): Promise<{ id: string } | null> => {
    const stored = await db.withdrawal.findUnique({
      where: { userId_requestId: { userId, requestId } },
    })
    if (!stored) return null
    if (stored.amount !== amount || stored.phone !== phone) throw new AppError('REQUEST_REUSED')
    return { id: stored.id }
  }
  const repeat = await findRepeat(deps)
  if (repeat) return repeat
  const cause = payoutProblem(phone)
  if (cause) throw new AppError('PAYOUT_NUMBER_UNSUPPORTED', { cause })
  await checkSecurityCode(deps, userId, request.securityCode)

  return inTransaction(deps, async (scope) => {
    const player = await lockPlayer(scope, userId)
    const twin = await findRepeat(scope)
    if (twin) return twin
    if (await scope.db.withdrawal.count({ where: { userId, ...OPEN_WITHDRAWAL } })) {
      throw new AppError('WITHDRAWAL_ALREADY_OPEN')
    }
    await assertAllowed(scope, player, request)
    await enforceLimit(scope, REQUESTS, userId)
    // A player from Telegram chooses their code here.
    if (!player.securityCodeHash) {
      const securityCodeHash = await hashPassword(request.securityCode)
      await scope.db.user.update({ where: { id: userId }, data: { securityCodeHash } })
    }

    const id = await openWithdrawal(scope, { userId, requestId, amount, phone })
    await refreshCard(scope, 'withdrawal', id, {
      title: 'Nouvelle demande de retrait',
      text: `${formatCdf(amount)} vers le ${formatPhone(phone)}.`,
      link: { label: 'Ouvrir les retraits', path: '/admin/retraits' },
    })
    return { id }
  })
}

export function listOwnWithdrawals(
  { db }: Scope,
  { userId }: Pick<Actor, 'userId'>,
): Promise<OwnWithdrawal[]> {
  return db.withdrawal.findMany({
    where: { userId },
    select: {
      id: true,
      status: true,
      amount: true,
      phone: true,
      reference: true,
      reason: true,
      createdAt: true,
    },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: 30,
  })
}

/** The end of the wait that follows a reset of the security code, while it lasts. */
export async function readHold({ db, clock }: Scope, { userId }: Actor): Promise<Date | null> {
  const { withdrawalsHeldUntil: until } = await db.user.findUniqueOrThrow({ where: { id: userId } })
  return until && until > clock.now() ? until : null
}

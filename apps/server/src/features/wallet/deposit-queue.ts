import { guessOperator } from '@champion/shared/phone'
import { countOf } from '@champion/shared/text'
import type { Deposit, Prisma } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { fullName, NAME_FIELDS } from '../account/names.ts'

export interface DeskDeposit extends Deposit {
  playerName: string
  /** Someone else claims the same transaction, or was credited for it. */
  isContested: boolean
  flags: string[]
}

function flagsOf(
  deposit: Deposit,
  rivals: Pick<Deposit, 'status'>[],
  hasLookalike: boolean,
): string[] {
  const waiting = rivals.filter(({ status }) => status === 'pending').length
  return [
    rivals.some(({ status }) => status === 'credited') &&
      'Cet ID de transaction a déjà été crédité',
    waiting > 0 && `Même ID déclaré par ${countOf(waiting, 'autre compte', 'autres comptes')}`,
    hasLookalike && 'Un ID presque identique est déjà déclaré : vérifiez les O, 0, I, L et 1',
    deposit.operator !== guessOperator(deposit.phone) &&
      'Le numéro ne correspond pas à l’opérateur choisi',
  ].filter((flag) => flag !== false)
}

/** The deposits whose ID an admin could take for another one. */
async function findLookalikes({ db }: Scope, deposits: Deposit[]): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM deposits d WHERE id = ANY (${deposits.map(({ id }) => id)}::uuid[]) AND EXISTS (
      SELECT FROM deposits WHERE status <> 'rejected' AND "transactionKey" <> d."transactionKey"
        AND translate("transactionKey", 'OIL', '011') = translate(d."transactionKey", 'OIL', '011'))`
  return new Set(rows.map(({ id }) => id))
}

export async function readDeskDeposits(
  scope: Scope,
  query: Pick<Prisma.DepositFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<DeskDeposit[]> {
  const deposits = await scope.db.deposit.findMany({
    ...query,
    include: { user: { select: NAME_FIELDS } },
  })
  const claims = await scope.db.deposit.findMany({
    where: {
      transactionKey: { in: deposits.map(({ transactionKey }) => transactionKey) },
      status: { not: 'rejected' },
    },
    select: { id: true, transactionKey: true, status: true },
  })
  const lookalikes = await findLookalikes(scope, deposits)
  return deposits.map(({ user, ...deposit }) => {
    const rivals = claims.filter(
      ({ id, transactionKey }) => transactionKey === deposit.transactionKey && id !== deposit.id,
    )
    return {
      ...deposit,
      playerName: fullName(user),
      isContested: rivals.length > 0,
      flags:
        deposit.status === 'pending' ? flagsOf(deposit, rivals, lookalikes.has(deposit.id)) : [],
    }
  })
}

/** The queue, oldest first; or the latest decisions. */
export function listDeposits(
  scope: Scope,
  view: 'open' | 'settled',
  take = 200,
): Promise<DeskDeposit[]> {
  return readDeskDeposits(
    scope,
    view === 'open'
      ? { where: { status: 'pending' }, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }], take }
      : { where: { status: { not: 'pending' } }, orderBy: { decidedAt: 'desc' }, take: 50 },
  )
}

import { addMs, formatDate, UTC_OFFSETS } from '@champion/shared/time'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
import type { LedgerEntry, User } from '../../platform/database/generated/client.ts'
import type { EntryType, LedgerAccount } from '../../platform/database/generated/enums.ts'
import type { Scope } from '../../platform/deps.ts'
import { CSV_BOM, csvLine } from '../../platform/files/write-csv.ts'

const BATCH = 1000

const ACCOUNT_NAMES: Record<LedgerAccount, string> = {
  wallet: 'Portefeuille',
  mobile_money: 'Mobile Money',
  withdrawals_owed: 'Retraits à payer',
  fees: 'Mises',
  prizes: 'Gains',
  sales: 'Ventes',
  adjustments: 'Ajustements',
  losses: 'Pertes sur dépôts',
  merges: 'Réunions de comptes',
}

const TYPE_NAMES: Record<EntryType, string> = {
  fee: 'Partie',
  reward: 'Gain',
  refund: 'Remboursement',
  contest_fee: 'Inscription au concours',
  contest_prize: 'Gain du concours',
  deposit: 'Dépôt',
  deposit_correction: 'Correction de dépôt',
  deposit_loss: 'Dépôt non récupéré',
  purchase: 'Achat',
  withdrawal: 'Demande de retrait',
  withdrawal_refund: 'Retrait restitué',
  payout: 'Retrait payé',
  adjustment: 'Ajustement',
  forfeit: 'Solde abandonné',
  merge: 'Réunion de comptes',
}

type Player = Pick<User, 'id' | keyof typeof NAME_FIELDS>

const PLAYER = { select: { id: true, ...NAME_FIELDS } } as const

const subjectOf = ({ key }: LedgerEntry): string => key.split(':')[1] ?? ''

/** Payouts and losses touch no wallet: their key names a withdrawal or a deposit, hence its owner. */
async function readOwners({ db }: Scope, entries: LedgerEntry[]): Promise<Map<string, Player>> {
  const subjectsOf = (type: EntryType): { where: { id: { in: string[] } } } => ({
    where: { id: { in: entries.filter((entry) => entry.type === type).map(subjectOf) } },
  })
  const select = { id: true, user: PLAYER } as const
  const subjects = [
    ...(await db.withdrawal.findMany({ ...subjectsOf('payout'), select })),
    ...(await db.deposit.findMany({ ...subjectsOf('deposit_loss'), select })),
  ]
  return new Map(subjects.map(({ id, user }) => [id, user]))
}

/** One line per posting, so that the amount column sums to zero. */
export async function* ledgerCsv(scope: Scope): AsyncGenerator<string> {
  yield (
    CSV_BOM +
    csvLine([
      'Écriture',
      'Date (Kinshasa)',
      'Type',
      'Compte',
      'Joueur',
      'Identifiant du joueur',
      'Montant (CDF)',
      'Libellé',
    ])
  )
  for (let after = 0n; ;) {
    const entries = await scope.db.ledgerEntry.findMany({
      where: { id: { gt: after } },
      include: { postings: { include: { user: PLAYER } } },
      orderBy: { id: 'asc' },
      take: BATCH,
    })
    const last = entries.at(-1)
    if (!last) return
    after = last.id
    const owners = await readOwners(scope, entries)
    yield entries
      .flatMap((entry) => {
        const { id, createdAt, type, description, postings } = entry
        const hasWallet = postings.some(({ user }) => user)
        const date = `${formatDate(createdAt)} ${addMs(createdAt, UTC_OFFSETS.Kinshasa).toISOString().slice(11, 19)}`
        return postings.map(({ account, user, amount }) => {
          const player = hasWallet ? user : owners.get(subjectOf(entry))
          return csvLine([
            Number(id),
            date,
            TYPE_NAMES[type],
            ACCOUNT_NAMES[account],
            player ? fullName(player) : '',
            player?.id ?? '',
            amount,
            description,
          ])
        })
      })
      .join('')
  }
}

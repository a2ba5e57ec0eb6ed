import { addMs, formatDate, UTC_OFFSETS } from '@champion/shared/time'
import type { EntryType, LedgerAccount } from '../../platform/database/generated/enums.ts'
import type { Scope } from '../../platform/deps.ts'
import { CSV_BOM, csvLine } from '../../platform/files/write-csv.ts'
import { fullName, NAME_FIELDS } from '../account/names.ts'

const BATCH = 1000

const ACCOUNT_NAMES: Record<LedgerAccount, string> = {
  wallet: 'Portefeuille',
  mobile_money: 'Mobile Money',
  withdrawals_owed: 'Retraits à payer',
  fees: 'Mises',
  prizes: 'Gains',
  sales: 'Ventes',
  adjustments: 'Ajustements',
  merges: 'Réunions de comptes',
}

const TYPE_NAMES: Record<EntryType, string> = {
  fee: 'Partie',
  reward: 'Gain',
  refund: 'Remboursement',
  contest_fee: 'Inscription au concours',
  contest_prize: 'Gain du concours',
  deposit: 'Dépôt',
  purchase: 'Achat',
  withdrawal: 'Demande de retrait',
  withdrawal_refund: 'Retrait restitué',
  payout: 'Retrait payé',
  adjustment: 'Ajustement',
  forfeit: 'Solde abandonné',
  merge: 'Réunion de comptes',
}

/** One line per posting, so that the amount column sums to zero. */
export async function* ledgerCsv({ db }: Scope): AsyncGenerator<string> {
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
    const entries = await db.ledgerEntry.findMany({
      where: { id: { gt: after } },
      include: { postings: { include: { user: { select: NAME_FIELDS } } } },
      orderBy: { id: 'asc' },
      take: BATCH,
    })
    const last = entries.at(-1)
    if (!last) return
    after = last.id
    yield entries
      .flatMap(({ id, createdAt, type, description, postings }) => {
        const date = `${formatDate(createdAt)} ${addMs(createdAt, UTC_OFFSETS.Kinshasa).toISOString().slice(11, 19)}`
        return postings.map(({ account, user, userId, amount }) =>
          csvLine([
            Number(id),
            date,
            TYPE_NAMES[type],
            ACCOUNT_NAMES[account],
            user ? fullName(user) : '',
            userId ?? '',
            amount,
            description,
          ]),
        )
      })
      .join('')
  }
}

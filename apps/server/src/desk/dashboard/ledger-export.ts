import { addMs, formatDate, UTC_OFFSETS } from '@champion/shared/time'
import { fullName, NAME_FIELDS } from '../../people/account/names.ts'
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
  provider_float: 'Solde chez le prestataire',
  provider_fees: 'Frais du prestataire',
  opening: 'Soldes d’ouverture',
  held: 'Soldes en vérification',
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
  opening_balance: 'Solde d’ouverture',
  opening_hold: 'Solde mis en vérification',
  provider_fee: 'Frais du prestataire',
  provider_funding: 'Mouvement chez le prestataire',
  merge: 'Réunion de comptes',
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
      include: {
        postings: { orderBy: { account: 'asc' } },
        subject: { select: { user: { select: { id: true, ...NAME_FIELDS } } } },
      },
      orderBy: { id: 'asc' },
      take: BATCH,
    })
    const last = entries.at(-1)
    if (!last) return
    after = last.id
    yield entries
      .flatMap((entry) => {
        const { id, createdAt, type, description, postings, subject } = entry
        const hasWallet = postings.some(({ userId }) => userId)
        const date = `${formatDate(createdAt)} ${addMs(createdAt, UTC_OFFSETS.Kinshasa).toISOString().slice(11, 19)}`
        return postings.map(({ account, userId, amount }) => {
          const player = userId || !hasWallet ? subject?.user : null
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

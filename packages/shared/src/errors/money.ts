import { formatCdf, formatFc, MIN_WITHDRAWAL } from '../money.ts'
import { formatDateTime } from '../time.ts'
import { detailed, fixed } from './refusal.ts'

export const MONEY_REFUSALS = {
  PRICE_CHANGED: detailed(
    409,
    ({ price }: { price: number }) =>
      `Le prix est maintenant de ${formatFc(price)}. Rien n’a été débité.`,
  ),
  PRIZE_LOWERED: detailed(
    409,
    ({ prize }: { prize: number }) =>
      `Le gain est maintenant de ${formatFc(prize)}. Rien n’a été débité.`,
  ),
  BALANCE_TOO_LOW: detailed(
    412,
    ({ missing }: { missing: number }) => `Solde insuffisant : il manque ${formatFc(missing)}.`,
  ),
  WALLET_UNAVAILABLE_IN_TELEGRAM: fixed(
    403,
    'Les dépôts et les paiements avec le portefeuille ne sont pas proposés dans Telegram.',
  ),
  TRANSACTION_ALREADY_CREDITED: fixed(409, 'Cet ID de transaction a déjà été crédité.'),
  TOO_MANY_PENDING_DEPOSITS: fixed(
    429,
    'Vous avez déjà plusieurs dépôts en attente. Patientez jusqu’à leur vérification.',
  ),
  ALREADY_SETTLED: fixed(409, 'Cette demande a déjà été traitée.'),
  READER_BUSY: fixed(429, 'D’autres fichiers sont en cours de lecture. Réessayez dans un instant.'),
  DEPOSIT_NOT_CREDITED: fixed(409, 'Seul un dépôt crédité peut être corrigé.'),
  DEPOSIT_CHANGED: detailed(
    409,
    ({ amount }: { amount: number }) =>
      `Ce dépôt vient d’être corrigé à ${formatCdf(amount)}. Vérifiez-le avant de recommencer.`,
  ),
  CORRECTION_AWAITS_WITHDRAWAL: fixed(
    409,
    'Le solde du joueur ne suffit pas, et il a un retrait en cours. Rejetez ce retrait (ou marquez-le payé si l’argent est parti), puis corrigez le dépôt.',
  ),
  OWN_MONEY: fixed(
    403,
    'Un administrateur ne peut pas valider une opération sur son propre compte.',
  ),
  WITHDRAWAL_BELOW_MINIMUM: fixed(400, `Le retrait minimum est de ${formatCdf(MIN_WITHDRAWAL)}.`),
  WITHDRAWAL_OVER_BALANCE: fixed(
    412,
    'Le montant du retrait ne peut pas dépasser votre solde actuel.',
  ),
  PAYOUT_NUMBER_UNSUPPORTED: detailed(400, ({ cause }: { cause: string }) => cause),
  WITHDRAWAL_ALREADY_OPEN: fixed(409, 'Vous avez déjà une demande de retrait en cours.'),
  WITHDRAWALS_ON_HOLD: detailed(
    403,
    ({ until }: { until: Date }) =>
      `Votre code de sécurité vient d’être réinitialisé. Cette opération sera possible le ${formatDateTime(until)} (heure de Kinshasa).`,
  ),
  WITHDRAWAL_BEING_PAID: fixed(
    409,
    'Ce retrait est en cours de paiement : il ne peut plus être annulé.',
  ),
  WITHDRAWAL_CLAIMED: detailed(
    409,
    ({ admin }: { admin: string }) => `Ce retrait est déjà pris en charge par ${admin}.`,
  ),
  WITHDRAWALS_HELD_FOR_REVERSAL: fixed(
    403,
    'L’opérateur a peut-être annulé un dépôt de ce compte. Les retraits reprendront une fois ce dépôt vérifié par l’équipe.',
  ),
  PROVIDER_OFF: fixed(412, 'Le paiement automatique n’est pas proposé pour le moment.'),
  PROVIDER_REFUSED: detailed(412, ({ cause }: { cause: string }) => cause),
  PROVIDER_PENDING: fixed(
    409,
    'Ce paiement est entre les mains de pawaPay. Rien ne peut être changé avant sa réponse définitive.',
  ),
  TOO_MANY_PROMPTS: fixed(
    429,
    'Trop de demandes de paiement sont restées sans suite. Réessayez plus tard, ou envoyez l’argent vous-même.',
  ),
  WITHDRAWAL_NOT_CLAIMED: fixed(409, 'Prenez d’abord ce retrait en charge.'),
}

import type { Direction } from './client.ts'

export const BY_HAND: Record<Direction, string> = {
  deposit: 'Vous pouvez envoyer l’argent vous-même, puis le déclarer.',
  payout: 'Vous pouvez le payer à la main.',
}

/** Only the owner can mend these, and a player need not know them. */
const OUR_FAULTS: Record<string, string> = {
  NO_AUTHENTICATION: 'pawaPay n’a reçu aucun jeton : vérifiez PAWAPAY_TOKEN.',
  AUTHENTICATION_ERROR:
    'pawaPay refuse le jeton : créez-en un nouveau et mettez-le dans PAWAPAY_TOKEN.',
  AUTHORISATION_ERROR: 'Le jeton pawaPay n’a pas le droit de faire cette opération.',
  DEPOSITS_NOT_ALLOWED:
    'Les dépôts ne sont pas activés sur votre compte pawaPay pour cet opérateur.',
  PAYOUTS_NOT_ALLOWED:
    'Les paiements ne sont pas activés sur votre compte pawaPay pour cet opérateur.',
  INVALID_INPUT: 'pawaPay n’a pas compris la demande : prévenez la personne qui gère le site.',
  INVALID_PROVIDER: 'Cet opérateur n’est pas activé sur votre compte pawaPay.',
  INVALID_CURRENCY: 'Le franc congolais n’est pas activé sur votre compte pawaPay.',
  PAWAPAY_WALLET_OUT_OF_FUNDS: 'Votre solde chez pawaPay ne suffit pas : approvisionnez-le.',
}

/** These concern the number, so its player is told even of a payout. */
const NUMBER_FAULTS: Record<string, string> = {
  INVALID_PHONE_NUMBER: 'Ce numéro n’est pas valable chez cet opérateur.',
  RECIPIENT_NOT_FOUND: 'Ce numéro n’a pas de compte Mobile Money pour recevoir l’argent.',
  RECIPIENT_LIMIT_REACHED: 'Ce compte Mobile Money a déjà reçu le maximum permis par l’opérateur.',
  WALLET_LIMIT_REACHED: 'Ce compte Mobile Money a atteint un plafond de l’opérateur.',
}

const OTHER_FAULTS: Record<string, string> = {
  INVALID_AMOUNT: 'L’opérateur n’accepte pas ce montant.',
  AMOUNT_OUT_OF_BOUNDS: 'Ce montant est hors des limites de l’opérateur.',
  PROVIDER_TEMPORARILY_UNAVAILABLE: 'L’opérateur est indisponible pour le moment.',
  PAYMENT_NOT_APPROVED: 'Le paiement n’a pas été validé à temps sur le téléphone.',
  INSUFFICIENT_BALANCE: 'Le solde de ce compte Mobile Money ne suffit pas.',
  PAYMENT_IN_PROGRESS:
    'Un autre paiement attend déjà sur ce numéro : terminez-le, ou patientez dix minutes.',
  PAYER_NOT_FOUND: 'Ce numéro n’a pas de compte Mobile Money chez cet opérateur.',
  PAYER_LIMIT_REACHED: 'Ce compte Mobile Money a déjà payé le maximum permis par l’opérateur.',
  MANUALLY_CANCELLED: 'Le paiement a été annulé depuis le compte pawaPay.',
  UNSPECIFIED_FAILURE: 'L’opérateur a refusé le paiement sans donner de raison.',
  UNKNOWN_ERROR: 'pawaPay a rencontré une erreur.',
  NOT_FOUND: 'La demande n’est jamais arrivée chez pawaPay.',
}

const MESSAGES = new Map(Object.entries({ ...OUR_FAULTS, ...NUMBER_FAULTS, ...OTHER_FAULTS }))

export const isOurFault = (code: string): boolean => Object.hasOwn(OUR_FAULTS, code)
export const isNumberFault = (code: string): boolean => Object.hasOwn(NUMBER_FAULTS, code)

export function explainFailure(code: string): string {
  return MESSAGES.get(code) ?? `Le paiement a échoué (${code}).`
}

export function explainToPayer(code: string): string {
  const cause = isOurFault(code)
    ? 'Le paiement instantané est en panne de notre côté.'
    : explainFailure(code)
  return `${cause} Rien n’a été débité.`
}

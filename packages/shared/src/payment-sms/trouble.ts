export type Trouble = 'reversed' | 'failed' | 'pending'

const REVERSED =
  /\b(?:annul(?:ee?s?|ations?)|contre-?pass\w+|extourn\w+|rembourse(?:e?s?|ment)|(?:retourn|renvoy|restitu|revoqu|invers|rappel)ee?s?|repris(?:es?)?|retour des? fonds|cancell?(?:ed|ation)|revers(?:ed|als?)|reverted|refund(?:ed)?|returned|recalled|revoked|voided|charge ?back|roll(?:ed)? ?back)\b/
const FAILED =
  /\b(?:echec|echouee?|refusee?|rejetee?|insuffisants?|expiree?|impossible|failed|failure|unsuccessful|declined|rejected|insufficient|expired)\b|\b(?:pas|non) (?:abouti|reussi|pu\b|(?:ete )?effectue)|\bnot (?:been )?(?:successful|completed)\b/
const PENDING = /\b(?:en attente|en cours|pending|in progress|processing)\b/

// « Pour toute annulation, appelez le 1213 » and « Promo en cours » say nothing of the payment.
const ADVICE =
  /(^|[.!] )(?:pour (?:tout|annuler|une|l')|en cas d|to (?:reverse|cancel)|for (?:any|a)\b|in case)[^.!]*/g
const ADVERTISEMENT =
  /\b(?:promo\w*|offres?|offers?|bonus|forfaits?|tombola|jeu|campagne)\b(?:(?!transaction|operation|transfer|paiement|payment|depot|envoi|statut)[^.!])*/g

/** What a folded message or cell says went wrong with its payment. */
export function troubleIn(text: string): Trouble | null {
  const stated = text.replace(ADVICE, '$1')
  if (REVERSED.test(stated)) return 'reversed'
  const aboutPayment = stated.replace(ADVERTISEMENT, '')
  if (FAILED.test(aboutPayment)) return 'failed'
  return PENDING.test(aboutPayment) ? 'pending' : null
}

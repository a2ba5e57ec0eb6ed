import { fixed } from './refusal.ts'

export const TELEGRAM_REFUSALS = {
  INIT_DATA_INVALID: fixed(
    401,
    'Telegram n’a pas pu confirmer votre identité. Fermez cette fenêtre, puis rouvrez Champion Quiz depuis le bot.',
  ),
  TELEGRAM_UNAVAILABLE: fixed(412, 'Telegram est injoignable pour le moment. Réessayez plus tard.'),
  TELEGRAM_NOT_LINKED: fixed(412, 'Aucun compte Telegram n’est lié à votre compte.'),
  TELEGRAM_SIGN_IN_REQUIRED: fixed(403, 'Ouvrez cette page depuis le bot Telegram.'),
  ALREADY_LINKED: fixed(409, 'L’un des deux comptes est déjà lié à un autre compte.'),
  CONFIRMATION_NOT_YOURS: fixed(
    403,
    'Cette confirmation est celle d’un autre administrateur, ou elle a expiré.',
  ),
  CONFIRMATION_CLOSED: fixed(409, 'Cette confirmation a déjà été annulée ou remplacée.'),
  REVERSED_NOT_FROM_CHAT: fixed(
    409,
    'Ce paiement a été annulé : ne le créditez pas. Si c’est une erreur, traitez ce dépôt sur le site.',
  ),
  STARS_NOT_OFFERED: fixed(412, 'Cet article ne peut pas être payé en Étoiles Telegram.'),
  STARS_PRICE_CHANGED: fixed(409, 'Le prix a changé. Rouvrez l’article pour voir le nouveau prix.'),
}

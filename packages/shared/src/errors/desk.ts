import { formatCdf } from '../money.ts'
import { detailed, fixed } from './refusal.ts'

export const DESK_REFUSALS = {
  NOT_YOUR_ROLE: fixed(
    403,
    'Votre rôle ne permet pas cette action. Adressez-vous au propriétaire.',
  ),
  DAILY_CAP_REACHED: detailed(
    403,
    ({ cap, left }: { cap: number; left: number }) =>
      `Ce montant dépasse votre plafond de ${formatCdf(cap)} par jour : il vous reste ${formatCdf(left)} aujourd’hui. Laissez cette demande au propriétaire.`,
  ),
  ALREADY_IN_TEAM: fixed(409, 'Cette adresse est déjà celle d’un membre de l’équipe.'),
  TELEGRAM_ID_TAKEN: fixed(409, 'Cet identifiant Telegram est déjà celui d’un membre de l’équipe.'),
  THREAD_HAS_MOVED: fixed(409, 'Le joueur a écrit depuis : lisez d’abord son dernier message.'),
  ANNOUNCEMENT_OVER: fixed(409, 'Cette annonce est déjà partie : elle ne peut plus être arrêtée.'),
  OLD_WITHDRAWAL_BLOCKED: detailed(409, ({ cause }: { cause: string }) => cause),
}

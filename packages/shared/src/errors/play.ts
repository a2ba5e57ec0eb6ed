import { formatFc } from '../money.ts'
import { countOf } from '../text.ts'
import { formatDateTime } from '../time.ts'
import { detailed, fixed } from './refusal.ts'

export const PLAY_REFUSALS = {
  INSUFFICIENT_BALANCE: fixed(412, 'Veuillez recharger pour continuer à jouer.'),
  NOT_ENOUGH_QUESTIONS: fixed(
    412,
    'Il n’y a pas assez de nouvelles questions pour une partie. Rien n’a été débité.',
  ),
  PLAY_NOT_FOUND: fixed(404, 'Cette partie est introuvable.'),
  PLAY_NOT_FINISHED: fixed(409, 'La correction sera visible à la fin de la partie.'),
  QUESTION_NOT_OPEN: fixed(409, 'Cette question n’a pas encore été posée.'),
  CHOICE_OUT_OF_RANGE: fixed(400, 'Cette réponse ne fait pas partie des choix proposés.'),
  BIRTH_DATE_REQUIRED: fixed(412, 'Indiquez votre date de naissance avant de miser de l’argent.'),
  UNDER_AGE: detailed(
    403,
    ({ minimumAge }: { minimumAge: number }) =>
      `Les parties payantes et le concours sont réservés aux ${minimumAge} ans et plus.`,
  ),
  ADMIN_CANNOT_PLAY: fixed(403, 'Les administrateurs ne participent pas aux jeux à gains.'),
  PRIZES_PAUSED: fixed(412, 'Les parties à gains sont en pause pour le moment.'),
  DAILY_BUDGET_REACHED: fixed(
    412,
    'Tous les gains prévus pour aujourd’hui ont été remportés. Revenez demain !',
  ),
  TRIAL_BUDGET_REACHED: fixed(
    412,
    'Les gains prévus aujourd’hui pour les essais gratuits ont été remportés. Vos essais vous attendent demain.',
  ),
  DAILY_WINS_REACHED: detailed(
    412,
    ({ cap }: { cap: number }) =>
      `Vous avez atteint le maximum de ${countOf(cap, 'victoire')} par jour. Revenez demain !`,
  ),
  SPENDING_LIMIT_REACHED: detailed(
    412,
    ({ limit }: { limit: number }) =>
      `Cette mise dépasserait votre limite de ${formatFc(limit)} par jour.`,
  ),
  SELF_EXCLUDED: detailed(
    403,
    ({ until }: { until: Date }) =>
      `Vous avez choisi de ne plus miser jusqu’au ${formatDateTime(until)}.`,
  ),
  QUESTION_SHOWN_IN_PRACTICE: fixed(
    409,
    'Cette question a été montrée à l’entraînement : elle ne peut plus servir aux jeux à gains.',
  ),
  QUESTION_IN_RUNNING_CONTEST: fixed(
    409,
    'Un concours en cours utilise cette question. Réessayez après sa clôture.',
  ),
  QUESTION_ALREADY_ASKED: fixed(
    409,
    'Des joueurs ont vu cette question il y a moins de 90 jours : elle ne peut pas servir au concours.',
  ),
  QUESTION_DUPLICATE: fixed(409, 'Cette question existe déjà dans la banque.'),
  IMPORT_WOULD_STALL_PLAYS: fixed(
    429,
    'Des parties sont en cours, et cet import les ralentirait. Réessayez dans un moment.',
  ),
  CONTEST_RULE_CHANGED: fixed(
    409,
    'La règle des gains de ce concours n’est plus celle que vous avez vue. Rien n’a été débité : rechargez la page pour la lire.',
  ),
  CONTEST_NOT_FOUND: fixed(404, 'Ce concours est introuvable.'),
  CONTEST_CANCELLED: fixed(409, 'Ce concours a été annulé et les inscrits ont été remboursés.'),
  CONTEST_ALREADY_ENTERED: fixed(409, 'Votre inscription à ce concours est déjà enregistrée.'),
  CONTEST_ENTRY_CLOSED: fixed(409, 'Les inscriptions à ce concours sont fermées.'),
  CONTEST_NOT_READY: fixed(409, 'Les inscriptions à ce concours ne sont pas encore ouvertes.'),
  CONTEST_FULL: fixed(409, 'Ce concours est complet : toutes les places sont prises.'),
  CONTEST_OPENS_MONDAY: fixed(
    409,
    'Les inscriptions au concours du samedi sont ouvertes du lundi au vendredi.',
  ),
  CONTEST_FEE_UNCOVERED: detailed(
    412,
    ({ missing }: { missing: number }) =>
      `Il vous manque ${formatFc(missing)} pour vous inscrire à ce concours.`,
  ),
  CONTEST_NOT_ENTERED: fixed(403, 'Vous n’avez pas d’inscription à ce concours.'),
  CONTEST_NOT_STARTED: fixed(409, 'Le concours n’a pas encore commencé.'),
  CONTEST_OVER: fixed(409, 'Il est trop tard pour commencer ce concours.'),
  CONTEST_WITHOUT_QUESTIONS: fixed(
    409,
    'Ce concours manque de questions. Votre inscription sera remboursée à sa clôture.',
  ),
  CONTEST_ALREADY_PLAYED: fixed(409, 'Vous avez déjà joué : une seule tentative est permise.'),
  CONTEST_ALREADY_CLOSED: fixed(409, 'Ce concours est terminé et ses gains sont versés.'),
}

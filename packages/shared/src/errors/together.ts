import { detailed, fixed } from './refusal.ts'

export const TOGETHER_REFUSALS = {
  CODE_UNKNOWN: fixed(404, 'Ce code ne correspond à rien. Vérifiez-le, lettre par lettre.'),
  SUBJECT_TOO_SMALL: fixed(409, 'Cette matière n’a pas assez de questions d’entraînement.'),
  TOO_MANY_OWNED: detailed(
    409,
    ({ max, what }: { max: number; what: string }) =>
      `Vous avez déjà ${max} ${what} : supprimez-en d’abord.`,
  ),
  SET_CHANGED: fixed(
    409,
    'Ce questionnaire a été modifié ailleurs depuis son ouverture ici. Enregistrez votre version comme une copie, ou rouvrez-le.',
  ),
  DUEL_OVER: fixed(409, 'Ce duel est terminé : il ne dure qu’une semaine.'),
  DUEL_ALREADY_PLAYED: fixed(409, 'Vous avez déjà joué ce duel : une seule tentative est permise.'),
  NOT_A_RIVAL: fixed(403, 'Jouez d’abord un duel ensemble.'),
  HOST_ONLY: fixed(403, 'Seule la personne qui anime la salle peut faire cela.'),
  HOST_CANNOT_PLAY: fixed(403, 'Vous animez cette salle. Pour y jouer, prenez un autre téléphone.'),
  NOT_IN_ROOM: fixed(403, 'Entrez d’abord dans la salle.'),
  ROOM_LOCKED: fixed(409, 'Cette salle est fermée : demandez qu’on la rouvre.'),
  ROOM_OVER: fixed(409, 'Cette partie est terminée.'),
  ROOM_FULL: fixed(409, 'Cette salle est complète.'),
  REMOVED_FROM_ROOM: fixed(403, 'On vous a fait sortir de cette salle.'),
  NAME_IN_USE: fixed(409, 'Ce nom est déjà pris ici. Ajoutez-y une initiale ou un chiffre.'),
  ROOM_QUESTION_CLOSED: fixed(
    409,
    'Cette question est fermée : votre réponse est arrivée trop tard.',
  ),
  ACCOUNT_NEEDED_TO_TEACH: fixed(
    403,
    'Pour créer une classe, gardez d’abord votre profil avec un identifiant et un mot de passe.',
  ),
  CLASS_FULL: fixed(409, 'Cette classe est complète.'),
  REMOVED_FROM_CLASS: fixed(
    403,
    'Vous ne faites plus partie de cette classe. Parlez-en à votre professeur.',
  ),
  TEACHER_CANNOT_JOIN: fixed(409, 'Cette classe est la vôtre.'),
  NOTHING_MISSED: fixed(409, 'Aucune question n’a été manquée.'),
}

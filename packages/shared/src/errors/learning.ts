import { fixed } from './refusal.ts'

export const LEARNING_REFUSALS = {
  ITEM_NOT_FOR_SALE: fixed(404, 'Cet article n’est pas en vente.'),
  ITEM_ALREADY_OWNED: fixed(409, 'Cet article est déjà dans votre bibliothèque.'),
  ITEM_NOT_OWNED: fixed(403, 'Achetez cet article pour y accéder.'),
  ITEM_EMPTY: fixed(409, 'Ajoutez une leçon ou un fichier avant de publier.'),
  LAST_LESSON: fixed(409, 'Une formation en vente ou déjà achetée doit garder au moins une leçon.'),
  CHALLENGE_CHANGED: fixed(409, 'Cette question vient d’être modifiée. Relisez-la, puis répondez.'),
  CHALLENGE_OVER: fixed(409, 'Ce défi est terminé : celui d’aujourd’hui vous attend.'),
}

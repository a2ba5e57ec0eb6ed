import { MAX_PAPER_QUESTIONS } from '../papers.ts'
import { fixed } from './refusal.ts'

export const LEARNING_REFUSALS = {
  ITEM_NOT_FOR_SALE: fixed(404, 'Cet article n’est pas en vente.'),
  ITEM_ALREADY_OWNED: fixed(409, 'Cet article est déjà dans votre bibliothèque.'),
  ITEM_NOT_OWNED: fixed(403, 'Achetez cet article pour y accéder.'),
  ITEM_EMPTY: fixed(409, 'Ajoutez une leçon ou un fichier avant de publier.'),
  LAST_LESSON: fixed(409, 'Une formation en vente ou déjà achetée doit garder au moins une leçon.'),
  PAPER_EMPTY: fixed(409, 'Une épreuve publiée doit avoir au moins une question.'),
  PAPER_ON_SALE: fixed(
    409,
    'Cette épreuve fait partie d’un article en vente. Enlevez-la de cet article, ou retirez-le de la vente.',
  ),
  PACK_UNPUBLISHED: fixed(
    409,
    'Un article en vente doit contenir une épreuve publiée : publiez-la d’abord.',
  ),
  PAPER_FULL: fixed(409, `Une épreuve compte au plus ${MAX_PAPER_QUESTIONS} questions.`),
  PAPER_NOT_FREE: fixed(403, 'Seule une épreuve gratuite peut être donnée en devoir.'),
  PACK_ALREADY_SOLD: fixed(
    409,
    'Ce pack a des acheteurs : on peut y ajouter des épreuves, pas en retirer.',
  ),
  QUESTION_IN_MONEY_POOL: fixed(
    409,
    'Cette question sert aux parties à gains ou au concours : une épreuve en dévoilerait la réponse.',
  ),
  CHALLENGE_CHANGED: fixed(409, 'Cette question vient d’être modifiée. Relisez-la, puis répondez.'),
  CHALLENGE_OVER: fixed(409, 'Ce défi est terminé : celui d’aujourd’hui vous attend.'),
}

import { formatDuration, MINUTE } from '../time.ts'
import { detailed, fixed } from './refusal.ts'

export const GENERAL_REFUSALS = {
  INVALID_INPUT: detailed(400, ({ cause }: { cause: string }) => cause),
  FILE_UNREADABLE: detailed(400, ({ cause }: { cause: string }) => cause),
  TOO_LARGE: detailed(
    413,
    ({ limit }: { limit: string }) => `L’envoi est trop volumineux : ${limit} au maximum.`,
  ),
  NOT_FOUND: fixed(404, 'Cet élément est introuvable.'),
  TOO_MANY_ATTEMPTS: detailed(
    429,
    ({ waitMs }: { waitMs: number }) =>
      `Trop de tentatives. Réessayez dans ${formatDuration(waitMs + MINUTE - 1)}.`,
  ),
  REQUEST_REUSED: fixed(
    409,
    'Votre envoi précédent a bien été enregistré, mais pas celui-ci, qui est différent : vérifiez avant de le renvoyer.',
  ),
  STILL_WORKING: fixed(
    429,
    'Le serveur met du temps à répondre. Patientez un instant, puis réessayez.',
  ),
  SERVER_BUSY: fixed(
    429,
    'Il y a beaucoup de monde en ce moment. Rien n’a été débité : réessayez dans un instant.',
  ),
}

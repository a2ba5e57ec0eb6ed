import { countOf } from '../text.ts'
import { formatDateTime } from '../time.ts'
import { detailed, fixed } from './refusal.ts'

/** Whose security code it is, on the forms that involve two accounts. */
export type CodeOwner = 'web' | 'telegram'

const OWNERS: Record<CodeOwner, string> = {
  web: ' du compte du site',
  telegram: ' de ce compte Telegram',
}
const ownerText = (owner?: CodeOwner): string => (owner ? OWNERS[owner] : '')

export const ACCOUNT_REFUSALS = {
  SIGN_IN_REQUIRED: fixed(401, 'Vous devez vous connecter pour continuer.'),
  INVALID_CREDENTIALS: fixed(401, 'E-mail ou mot de passe incorrect.'),
  INVALID_PHONE_CREDENTIALS: fixed(
    401,
    'Numéro ou mot de passe incorrect. Un numéro ne sert à se connecter qu’une fois confirmé.',
  ),
  PHONE_PROOF_OFF: fixed(412, 'La confirmation d’un numéro n’est pas proposée pour le moment.'),
  PHONE_PROOF_EXPIRED: fixed(400, 'Ce code a expiré. Demandez-en un nouveau sur Champion Quiz.'),
  PHONE_NOT_PROVEN: fixed(412, 'Votre code n’est pas encore arrivé.'),
  PHONE_TAKEN: fixed(
    409,
    'Ce numéro est déjà lié à un compte. S’il est à vous, connectez-vous avec son mot de passe ou son code de secours. Si ce compte n’est pas le vôtre, écrivez-nous, ou utilisez un autre numéro, un e-mail ou Telegram.',
  ),
  NUMBER_GUARDS_MONEY: fixed(
    409,
    'Ce numéro est le seul accès à un compte qui a un solde, un dépôt ou un retrait en cours. Réglez d’abord cet argent avec son titulaire.',
  ),
  INVALID_HANDLE_CREDENTIALS: fixed(401, 'Identifiant ou mot de passe incorrect.'),
  RECOVERY_CODE_WRONG: fixed(401, 'Identifiant ou code de secours incorrect.'),
  FULL_ACCOUNT_REQUIRED: fixed(
    403,
    'Il faut un compte complet, avec un e-mail ou Telegram, pour cette partie du site.',
  ),
  ALREADY_KEPT: fixed(409, 'Votre progression est déjà gardée dans un compte.'),
  HANDLE_TAKEN: fixed(409, 'Cet identifiant est déjà pris. Choisissez-en un autre.'),
  NAME_NOT_ALLOWED: fixed(400, 'Ce nom n’est pas accepté. Choisissez-en un autre.'),
  NAME_HOLDS_PHONE: fixed(400, 'Ce nom sera vu de tous : n’y mettez pas de numéro de téléphone.'),
  NO_WALLET: fixed(409, 'Ce joueur n’a pas de compte complet, donc pas de portefeuille.'),
  EMAIL_NOT_CONFIRMED: fixed(
    403,
    'Confirmez d’abord votre adresse en ouvrant le lien reçu par e-mail.',
  ),
  LINK_INVALID: fixed(400, 'Ce lien a expiré ou a déjà servi. Demandez-en un nouveau.'),
  ONE_TIME_CODE_REQUIRED: fixed(
    401,
    'Entrez le code à 6 chiffres de votre application d’authentification.',
  ),
  ONE_TIME_CODE_INVALID: fixed(401, 'Ce code à usage unique est incorrect ou a déjà servi.'),
  ACCOUNT_CLOSED: fixed(409, 'Ce compte n’existe plus.'),
  ADMIN_ONLY: fixed(403, 'Cette action est réservée aux administrateurs.'),
  ADMIN_ACCOUNT: fixed(403, 'Cette action est impossible avec un compte administrateur.'),
  WRONG_PASSWORD: fixed(403, 'Le mot de passe est incorrect.'),
  SECURITY_CODE_WRONG: detailed(
    403,
    ({ triesLeft, owner }: { triesLeft: number; owner?: CodeOwner }) =>
      `Le code de sécurité${ownerText(owner)} est incorrect. Il vous reste ${countOf(triesLeft, 'essai')}.`,
  ),
  SECURITY_CODE_REQUIRED: {
    status: 400 as const,
    word: (owner?: CodeOwner): string =>
      `Entrez ${owner ? 'le' : 'votre'} code de sécurité${ownerText(owner)}.`,
  },
  SECURITY_CODE_LOCKED: detailed(
    429,
    ({ until, owner }: { until: Date; owner?: CodeOwner }) =>
      `${owner ? `Le code${ownerText(owner)} est bloqué après trop d’erreurs` : 'Trop de codes incorrects'}. Réessayez le ${formatDateTime(until)} (heure de Kinshasa).`,
  ),
  BIRTH_DATE_ALREADY_SET: fixed(
    409,
    'Votre date de naissance est déjà enregistrée. Contactez-nous pour la corriger.',
  ),
  ACCOUNT_SUSPENDED: fixed(
    403,
    'Votre compte est suspendu : vous ne pouvez pas jouer. Votre solde reste le vôtre.',
  ),
  DELETION_BLOCKED: detailed(
    409,
    ({ waitingFor }: { waitingFor: string }) =>
      `Votre compte pourra être supprimé après ${waitingFor}.`,
  ),
  BALANCE_NOT_EMPTY: fixed(
    409,
    'Il reste de l’argent sur votre compte. Retirez-le, ou confirmez que vous y renoncez.',
  ),
  NICKNAME_TAKEN: fixed(
    409,
    'Ce pseudo est déjà pris, ou ressemble trop à celui d’un autre joueur. Choisissez-en un autre.',
  ),
  LAST_WAY_IN: fixed(
    409,
    'Telegram est votre seul accès à ce compte. Ajoutez d’abord un e-mail et un mot de passe.',
  ),
  MERGE_BLOCKED: detailed(
    409,
    ({ waitingFor }: { waitingFor: string }) =>
      `Les deux comptes pourront être réunis après ${waitingFor}.`,
  ),
}

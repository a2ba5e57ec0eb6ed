import { z } from 'zod'
import { MAX_AMOUNT } from './money.ts'
import { parseAmount } from './parse-amount.ts'
import { parsePhone, PHONE_HINT } from './phone.ts'
import { normalizeTransactionId } from './transaction-id.ts'
import { VISIBLE } from './visible.ts'

// PostgreSQL can store neither NUL nor half a surrogate pair.
// oxlint-disable-next-line no-control-regex
const UNSTORABLE = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f\p{Surrogate}]/u

/** Text of any kind, possibly empty. `label` starts its error messages. */
export function optionalText(label: string, maxLength: number): z.ZodString {
  return z
    .string(`${label} : ce champ est obligatoire.`)
    .trim()
    .max(maxLength, `${label} : ${maxLength} caractères au maximum.`)
    .refine((text) => !UNSTORABLE.test(text), `${label} : un caractère n’est pas accepté.`)
}

export function requiredText(label: string, maxLength: number): z.ZodString {
  return optionalText(label, maxLength).min(1, `${label} : ce champ est obligatoire.`)
}

// These would turn around the text that follows a name in the ranking or in an alert.
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g

/** One line of text, possibly empty. */
export function optionalName(label: string, maxLength = 60): z.ZodString {
  return optionalText(label, maxLength).overwrite((name) =>
    name.replace(DIRECTION_CONTROLS, '').replace(/\s+/g, ' ').trim(),
  )
}

export function nameField(label: string, maxLength = 60): z.ZodString {
  return optionalName(label, maxLength).regex(VISIBLE, `${label} : ce champ est obligatoire.`)
}

const EMAIL_HINT = 'Entrez une adresse e-mail valide.'
export const emailField = z
  .string(EMAIL_HINT)
  .trim()
  .toLowerCase()
  .max(254, EMAIL_HINT)
  .pipe(z.email(EMAIL_HINT))

/** With a letter and no `@`, so that it is never taken for a phone or an address. */
export const handleField = nameField('Identifiant', 24)
  .normalize('NFC')
  .min(3, 'L’identifiant doit compter au moins 3 caractères.')
  .regex(
    /^(?=.*\p{L})[\p{Script=Latin}\d ._-]+$/u,
    'L’identifiant doit avoir des lettres, et peut avoir des chiffres, des espaces, des points ou des tirets.',
  )

export const phoneField = z
  .string(PHONE_HINT)
  .max(40, PHONE_HINT)
  .transform(parsePhone)
  .pipe(z.string(PHONE_HINT))

/** A password being checked, whatever the rules were when it was chosen. */
export const passwordField = z
  .string('Entrez votre mot de passe.')
  .min(1, 'Entrez votre mot de passe.')
  .max(200, 'Le mot de passe ne peut pas dépasser 200 caractères.')

export const newPasswordField = passwordField.min(
  8,
  'Le mot de passe doit compter au moins 8 caractères.',
)

export const securityCodeField = requiredText('Code de sécurité', 64).min(
  4,
  'Le code de sécurité doit compter au moins 4 caractères.',
)

/** Plain ASCII, or a Cyrillic letter would show the admin one ID and book another. */
export const transactionIdField = requiredText('ID de transaction', 64)
  .overwrite((id) =>
    id
      .normalize('NFKC')
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Pd}/gu, '-')
      .replace(/\s+/g, ' '),
  )
  .refine(
    (id) => /^[ -~]*$/.test(id) && normalizeTransactionId(id).length >= 4,
    'Recopiez l’ID de transaction tel qu’il figure dans le SMS de confirmation.',
  )

const AMOUNT_HINT = 'Veuillez entrer un montant valide.'
/** Whole francs above zero, as a number or as a person typed them. */
export const amountField = z
  .union([z.number(), z.string().max(40, AMOUNT_HINT)], AMOUNT_HINT)
  .transform((value, context) => {
    if (typeof value === 'number') return value
    const parsed = parseAmount(value)
    if (parsed.ok) return parsed.amount
    context.addIssue(parsed.reason)
    return z.NEVER
  })
  .pipe(z.int(AMOUNT_HINT).positive(AMOUNT_HINT).max(MAX_AMOUNT, AMOUNT_HINT))

export const birthDateField = z.iso.date('Entrez une date de naissance valide.')
export const idField = z.guid('Cet identifiant n’est pas valide.').toLowerCase()
const LINK_HINT = 'Ce lien est incomplet. Ouvrez-le de nouveau depuis le message reçu.'
export const tokenField = z.string(LINK_HINT).min(1, LINK_HINT).max(200, LINK_HINT)
export const reasonField = requiredText('Motif', 300)
export const referenceField = requiredText('Référence du transfert', 64)

/** The position of the last row seen in a list that is paged by row number. */
export const cursorField = z
  .string()
  .regex(/^\d{1,15}$/, 'Cette page est introuvable.')
  .nullish()

export const francsOrZeroField = z.union(
  [z.literal([0, '0']).transform(Number), amountField],
  AMOUNT_HINT,
)

export const instantField = z.iso
  .datetime({ offset: true, error: 'Entrez une date et une heure valides.' })
  .transform((text) => new Date(text))

export const potField = z.object({
  percent: z.int().min(1).max(100),
  minimum: z.int().min(0).max(MAX_AMOUNT),
})

import { z } from 'zod'
import { emailField, optionalText, phoneField, requiredText } from './fields.ts'
import { MAX_AMOUNT } from './money.ts'

function whole(label: string, min: number, max: number): z.ZodInt {
  const hint = `${label} : entrez un nombre entier entre ${min} et ${max}.`
  return z.int(hint).min(min, hint).max(max, hint)
}

function link(label: string): z.ZodNullable<z.ZodURL> {
  const hint = `${label} : entrez un lien commençant par https://.`
  return z
    .url({ protocol: /^https$/, error: hint })
    .max(300, hint)
    .nullable()
}

const telegramHandle = z
  .string()
  .trim()
  .transform((handle) => handle.replace(/^@|^(https?:\/\/)?t\.me\//, ''))
  .pipe(z.string().regex(/^[A-Za-z]\w{3,31}$/, 'Contact Telegram : entrez un nom comme @champion.'))

/** What an admin changes at the desk. Null switches a cap off, or leaves a contact unset. */
export const settingsSchema = z.strictObject({
  freeQuizzes: whole('Essais gratuits', 0, 1000),
  quizFee: whole('Prix d’une partie', 1, MAX_AMOUNT),
  quizReward: whole('Gain d’un sans-faute', 1, MAX_AMOUNT),
  excludedCategories: z.array(requiredText('Matière exclue', 80)).max(50),
  minimumAge: whole('Âge minimum', 0, 99),
  dailyPrizeBudget: whole('Budget quotidien', 0, MAX_AMOUNT).nullable(),
  trialBudgetPercent: whole('Part des essais gratuits', 0, 100),
  dailyWinsPerPlayer: whole('Victoires par jour', 0, 1000).nullable(),
  prizesPaused: z.boolean(),
  starterRiskAccepted: z.boolean(),
  contestFee: whole('Inscription au concours', 1, MAX_AMOUNT),
  contestPrize: whole('Gain du concours', 1, MAX_AMOUNT),
  contestSeats: whole('Places au concours', 1, 100_000),
  contestWindowMinutes: whole('Durée du concours', 1, 480),
  mpesaNumber: phoneField.nullable(),
  airtelNumber: phoneField.nullable(),
  orangeNumber: phoneField.nullable(),
  mpesaMenu: optionalText('Menu M-Pesa', 20),
  airtelMenu: optionalText('Menu Airtel Money', 20),
  orangeMenu: optionalText('Menu Orange Money', 20),
  contactEmail: emailField.nullable(),
  telegramContact: telegramHandle.nullable(),
  whatsappUrl: link('Chaîne WhatsApp'),
  youtubeUrl: link('YouTube'),
  tiktokUrl: link('TikTok'),
})

export type Settings = z.infer<typeof settingsSchema>

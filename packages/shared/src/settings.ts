import { z } from 'zod'
import { emailField, optionalText, phoneField, requiredText } from './fields.ts'
import { MAX_AMOUNT } from './money.ts'
import { SETTING_LABELS } from './setting-labels.ts'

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

function percent(label: string): z.ZodNumber {
  const hint = `${label} : entrez un pourcentage entre 0 et 20.`
  return z.number(hint).min(0, hint).max(20, hint)
}

const senderNames = z.array(requiredText('Nom d’expéditeur', 40)).max(10)

/** What an admin changes at the desk. Null switches a cap off, or leaves a contact unset. */
export const settingsSchema = z.strictObject({
  freeQuizzes: whole(SETTING_LABELS.freeQuizzes, 0, 1000),
  quizFee: whole(SETTING_LABELS.quizFee, 1, MAX_AMOUNT),
  quizReward: whole(SETTING_LABELS.quizReward, 1, MAX_AMOUNT),
  /** Null: the same as `quizReward`. */
  trialReward: whole(SETTING_LABELS.trialReward, 0, MAX_AMOUNT).nullable(),
  excludedCategories: z.array(requiredText('Matière exclue', 80)).max(50),
  minimumAge: whole(SETTING_LABELS.minimumAge, 0, 99),
  dailyPrizeBudget: whole(SETTING_LABELS.dailyPrizeBudget, 0, 20 * MAX_AMOUNT).nullable(),
  trialBudgetPercent: whole(SETTING_LABELS.trialBudgetPercent, 0, 100),
  maxPrizesAtStake: whole(SETTING_LABELS.maxPrizesAtStake, 0, 20 * MAX_AMOUNT).nullable(),
  dailyWinsPerPlayer: whole(SETTING_LABELS.dailyWinsPerPlayer, 0, 1000).nullable(),
  prizesPaused: z.boolean(),
  starterRiskAccepted: z.boolean(),
  contestFee: whole(SETTING_LABELS.contestFee, 1, MAX_AMOUNT),
  contestPrize: whole(SETTING_LABELS.contestPrize, 1, MAX_AMOUNT),
  /** Once set, the Saturday contest shares a pot in place of `contestPrize`. */
  contestPotPercent: whole(SETTING_LABELS.contestPotPercent, 1, 100).nullable(),
  contestPotMinimum: whole(SETTING_LABELS.contestPotMinimum, 0, MAX_AMOUNT),
  contestSeats: whole(SETTING_LABELS.contestSeats, 1, 100_000),
  contestWindowMinutes: whole(SETTING_LABELS.contestWindowMinutes, 1, 480),
  mpesaNumber: phoneField.nullable(),
  airtelNumber: phoneField.nullable(),
  orangeNumber: phoneField.nullable(),
  mpesaMenu: optionalText(SETTING_LABELS.mpesaMenu, 20),
  airtelMenu: optionalText(SETTING_LABELS.airtelMenu, 20),
  orangeMenu: optionalText(SETTING_LABELS.orangeMenu, 20),
  smsSenders: z.strictObject({ mpesa: senderNames, airtel: senderNames, orange: senderNames }),
  /** For one deposit. 0 credits none by itself. */
  autoCreditMax: whole(SETTING_LABELS.autoCreditMax, 0, MAX_AMOUNT),
  autoCreditDailyMax: whole(SETTING_LABELS.autoCreditDailyMax, 0, 20 * MAX_AMOUNT),
  smsSilenceHours: whole(SETTING_LABELS.smsSilenceHours, 1, 168),
  /** Null: the first receiving number. */
  proofNumber: phoneField.nullable(),
  /** For one withdrawal. 0 pays none by itself. */
  autoPayoutMax: whole(SETTING_LABELS.autoPayoutMax, 0, MAX_AMOUNT),
  autoPayoutDailyMax: whole(SETTING_LABELS.autoPayoutDailyMax, 0, 20 * MAX_AMOUNT),
  depositFeePercent: percent(SETTING_LABELS.depositFeePercent),
  payoutFeePercent: percent(SETTING_LABELS.payoutFeePercent),
  contactEmail: emailField.nullable(),
  telegramContact: telegramHandle.nullable(),
  whatsappUrl: link(SETTING_LABELS.whatsappUrl),
  youtubeUrl: link(SETTING_LABELS.youtubeUrl),
  tiktokUrl: link(SETTING_LABELS.tiktokUrl),
  isChecklistHidden: z.boolean(),
})

export type Settings = z.infer<typeof settingsSchema>

import { type Operator, OPERATORS } from '@champion/shared/phone'
import type { Settings } from '@champion/shared/settings'
import { z } from 'zod'
import type { Config } from '../../platform/config.ts'
import { type Announcement, Prisma } from '../../platform/database/generated/client.ts'
import { parseStored } from '../../platform/database/rows.ts'
import type { Deps } from '../../platform/deps.ts'
import { storedSettings } from './settings.service.ts'

interface ReceivingAccount {
  operator: Operator
  number: string | null
  menu: string
  isDemo: boolean
}

/** What every page may quote: nothing in it is private. */
export interface Site extends Omit<
  Settings,
  | 'starterRiskAccepted'
  | 'isChecklistHidden'
  | 'prizesPaused'
  | `${Operator | 'proof'}${'Number' | 'Menu'}`
  | `${'sms' | 'auto'}${string}`
  | `${string}FeePercent`
> {
  /** Where to text a code that proves a number, when a phone forwards its SMS. */
  proofNumber: string | null
  creditsBySms: boolean
  hasPawapay: boolean
  mode: Config['mode']
  hasBot: boolean
  channelUrl: string | null
  telegramCheckout: Config['telegramCheckout']
  receivingAccounts: ReceivingAccount[]
  banner: Pick<Announcement, 'id' | 'title' | 'text' | 'linkPath'> | null
}

const DEMO_NUMBERS: Record<Operator, string> = {
  mpesa: '+243810000000',
  airtel: '+243990000000',
  orange: '+243890000000',
}

export function channelUrl({ channel }: Config): string | null {
  return channel && `https://t.me/${channel}`
}

const siteRow = z.object({
  settings: storedSettings,
  banner: z
    .object({
      id: z.string(),
      title: z.string(),
      text: z.string(),
      linkPath: z.string().nullable(),
    })
    .nullable(),
})

/** One statement, as every page runs it. */
export async function readSite({ hot, clock, config }: Deps): Promise<Site> {
  const now = clock.now()
  const [row] = await hot(Prisma.sql`
    SELECT settings, (SELECT to_json(latest) FROM (
      SELECT id, title, text, "linkPath" FROM announcements
      WHERE "sendAt" <= ${now} AND "bannerUntil" > ${now} AND "stoppedAt" IS NULL
      ORDER BY "sendAt" DESC LIMIT 1) latest) AS banner
    FROM installation`)
  const { settings, banner } = parseStored(siteRow, row)
  const receivingAccounts = OPERATORS.map((operator) => {
    const number = settings[`${operator}Number`]
    const isDemo = number === null && config.mode === 'demo'
    return {
      operator,
      number: isDemo ? DEMO_NUMBERS[operator] : number,
      menu: settings[`${operator}Menu`],
      isDemo,
    }
  })
  const proofNumber = settings.proofNumber ?? receivingAccounts.find(({ number }) => number)?.number
  return {
    banner,
    mode: config.mode,
    hasBot: config.bot !== null,
    channelUrl: channelUrl(config),
    telegramCheckout: config.telegramCheckout,
    receivingAccounts,
    proofNumber: (config.smsSecret && proofNumber) || null,
    creditsBySms: config.smsSecret !== null && settings.autoCreditMax > 0,
    hasPawapay: config.pawapay !== null,
    freeQuizzes: settings.freeQuizzes,
    quizFee: settings.quizFee,
    quizReward: settings.quizReward,
    trialReward: settings.trialReward,
    excludedCategories: settings.excludedCategories,
    minimumAge: settings.minimumAge,
    dailyPrizeBudget: settings.dailyPrizeBudget,
    trialBudgetPercent: settings.trialBudgetPercent,
    maxPrizesAtStake: settings.maxPrizesAtStake,
    dailyWinsPerPlayer: settings.dailyWinsPerPlayer,
    contestFee: settings.contestFee,
    contestPrize: settings.contestPrize,
    contestPotPercent: settings.contestPotPercent,
    contestPotMinimum: settings.contestPotMinimum,
    contestSeats: settings.contestSeats,
    contestWindowMinutes: settings.contestWindowMinutes,
    contactEmail: settings.contactEmail,
    telegramContact: settings.telegramContact,
    whatsappUrl: settings.whatsappUrl,
    youtubeUrl: settings.youtubeUrl,
    tiktokUrl: settings.tiktokUrl,
  }
}

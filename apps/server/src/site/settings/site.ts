import { type Operator, OPERATORS } from '@champion/shared/phone'
import type { Settings } from '@champion/shared/settings'
import type { Config } from '../../platform/config.ts'
import type { Announcement } from '../../platform/database/generated/client.ts'
import type { Scope } from '../../platform/deps.ts'
import { readSettings } from './settings.service.ts'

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

export async function readSite(scope: Scope): Promise<Site> {
  const { config } = scope
  const now = scope.clock.now()
  const [settings, banner] = await Promise.all([
    readSettings(scope),
    scope.db.announcement.findFirst({
      where: { sendAt: { lte: now }, bannerUntil: { gt: now }, stoppedAt: null },
      select: { id: true, title: true, text: true, linkPath: true },
      orderBy: { sendAt: 'desc' },
    }),
  ])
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

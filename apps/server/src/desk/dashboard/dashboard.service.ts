import { QUESTIONS_PER_PLAY } from '@champion/shared/play'
import { countOf } from '@champion/shared/text'
import { dayOf } from '@champion/shared/time'
import {
  hasStarterInMoneyPool,
  type PoolLevel,
  readPoolLevels,
} from '../../bank/questions/pools.ts'
import { isHeldForStarterBank } from '../../games/prizes/prize-budget.ts'
import { TO_VERIFY } from '../../money/deposits/deposit-queue.ts'
import { readSilence } from '../../money/sms/phone-status.ts'
import { ON_HOLD } from '../../money/wallet/wallet.service.ts'
import { OPEN_WITHDRAWAL } from '../../money/withdrawals/request-withdrawal.ts'
import type { Scope } from '../../platform/deps.ts'
import { readSettings } from '../../site/settings/settings.service.ts'
import { countFailedMessages } from './failed-messages.ts'
import { type DayFigures, type Owed, readDayFigures, readOwed } from './figures.ts'

export interface Dashboard {
  days: DayFigures[]
  owed: Owed
  /** The share of plays won above which fees no longer cover prizes. */
  breakEvenWinShare: number
  /** The share of questions answered right over these days; null without plays. */
  accuracy: number | null
}

export interface Workload {
  deposits: number
  withdrawals: number
  messages: number
  reports: number
  flaggedQuestions: number
  names: number
  /** Held balances and withdrawals from the old site. */
  oldSite: number
  failedMessages: number
}

export interface Warnings {
  pools: PoolLevel[]
  usesStarterBank: boolean
  isHeldForStarterBank: boolean
  prizesPaused: boolean
  /** When the phone that forwards SMS was last heard, if that is too long ago. */
  phoneSilentSince: Date | null
}

export async function readDashboard(scope: Scope): Promise<Dashboard> {
  const [days, owed, settings] = await Promise.all([
    readDayFigures(scope, dayOf(scope.clock.now()), 30),
    readOwed(scope),
    readSettings(scope),
  ])
  const total = (figure: 'plays' | 'rightAnswers'): number =>
    days.reduce((sum, day) => sum + day[figure], 0)
  return {
    days,
    owed,
    breakEvenWinShare: Math.min(1, settings.quizFee / settings.quizReward),
    accuracy:
      total('plays') > 0 ? total('rightAnswers') / (total('plays') * QUESTIONS_PER_PLAY) : null,
  }
}

export async function readWorkload(scope: Scope): Promise<Workload> {
  const { db } = scope
  return {
    deposits: await db.deposit.count({ where: TO_VERIFY }),
    withdrawals: await db.withdrawal.count({ where: OPEN_WITHDRAWAL }),
    messages: await db.contactMessage.count({ where: { handledAt: null } }),
    reports: await db.questionReport.count({ where: { status: 'open' } }),
    flaggedQuestions: (await db.questionFlag.groupBy({ by: ['questionId'] })).length,
    names: (await db.nameReport.groupBy({ by: ['subjectId', 'name'], where: { verdict: null } }))
      .length,
    oldSite: (await db.oldAccount.count({ where: ON_HOLD })) + (await db.oldWithdrawal.count()),
    failedMessages: await countFailedMessages(scope),
  }
}

export function describeWorkload(waiting: Workload): string[] {
  const lines: [count: number, noun: string, todo: string][] = [
    [waiting.deposits, 'dépôt', 'à vérifier'],
    [waiting.withdrawals, 'retrait', 'à payer'],
    [waiting.messages, 'message', 'à lire'],
    [waiting.reports, 'signalement', 'à examiner'],
    [waiting.flaggedQuestions, 'question', 'd’épreuve à relire'],
    [waiting.names, 'nom', 'à examiner'],
    [waiting.oldSite, 'dossier', 'de l’ancien site à trancher'],
    [waiting.failedMessages, 'envoi', 'en échec'],
  ]
  return lines.flatMap(([count, noun, todo]) => (count ? `${countOf(count, noun)} ${todo}` : []))
}

export async function readWarnings(scope: Scope): Promise<Warnings> {
  const settings = await readSettings(scope)
  return {
    pools: await readPoolLevels(scope),
    usesStarterBank: await hasStarterInMoneyPool(scope),
    isHeldForStarterBank: await isHeldForStarterBank(scope, settings),
    prizesPaused: settings.prizesPaused,
    phoneSilentSince: await readSilence(scope),
  }
}

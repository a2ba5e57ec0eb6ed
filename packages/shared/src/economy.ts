import type { Settings } from './settings.ts'

export const ECONOMY_SETTINGS = [
  'quizFee',
  'quizReward',
  'trialReward',
  'freeQuizzes',
  'dailyWinsPerPlayer',
  'dailyPrizeBudget',
  'trialBudgetPercent',
  'maxPrizesAtStake',
  'contestFee',
  'contestPrize',
  'contestPotPercent',
  'contestPotMinimum',
  'contestSeats',
] as const

/** The settings that decide what the games cost. */
export type Economy = Pick<Settings, (typeof ECONOMY_SETTINGS)[number]>

export const BALANCED_NAME = 'Équilibre'

/** The simulated week of docs/economics.md ends above zero with these. */
export const BALANCED: Economy = {
  quizFee: 200,
  quizReward: 500,
  trialReward: 100,
  freeQuizzes: 10,
  dailyWinsPerPlayer: 15,
  dailyPrizeBudget: 100_000,
  trialBudgetPercent: 50,
  maxPrizesAtStake: 50_000,
  contestFee: 1000,
  contestPrize: 10_000,
  contestPotPercent: 80,
  contestPotMinimum: 0,
  contestSeats: 50,
}

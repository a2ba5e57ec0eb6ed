import { formatFc } from './money.ts'
import type { Settings } from './settings.ts'

type Rewards = Pick<Settings, 'quizReward' | 'trialReward'>

/** What a perfect score pays. */
export function rewardFor({ quizReward, trialReward }: Rewards, isTrial: boolean): number {
  return isTrial ? (trialReward ?? quizReward) : quizReward
}

/** A sentence for wherever the reward is quoted; empty when a trial wins the same. */
export function trialCaveat(rewards: Rewards): string {
  const reward = rewardFor(rewards, true)
  if (reward === rewards.quizReward) return ''
  return reward === 0
    ? 'Un essai gratuit ne rapporte pas d’argent.'
    : `Avec un essai gratuit, le gain est de ${formatFc(reward)}.`
}

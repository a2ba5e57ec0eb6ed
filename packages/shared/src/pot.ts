import { formatFc } from './money.ts'
import type { Settings } from './settings.ts'

/** A contest whose best scores share part of its fees. */
export interface Pot {
  percent: number
  /** What the house tops it up to; 0 for no such promise. */
  minimum: number
}

export function potOf(terms: { potPercent: number | null; potMinimum: number }): Pot | null {
  const { potPercent: percent, potMinimum: minimum } = terms
  return percent === null ? null : { percent, minimum }
}

export function saturdayPot(
  settings: Pick<Settings, 'contestPotPercent' | 'contestPotMinimum'>,
): Pot | null {
  return potOf({ potPercent: settings.contestPotPercent, potMinimum: settings.contestPotMinimum })
}

export function potAmount({ percent, minimum }: Pot, fees: number): number {
  return Math.max(minimum, Math.floor((fees * percent) / 100))
}

/** The score that wins, and its share. With no winner, that is what a first one would get. */
export function sharePot(
  pot: Pot,
  entries: { fee: number; score: number }[],
): { score: number; share: number; winners: number } {
  const score = entries.reduce((best, entry) => Math.max(best, entry.score), 1)
  const winners = entries.filter((entry) => entry.score === score).length
  const fees = entries.reduce((sum, { fee }) => sum + fee, 0)
  return { score, winners, share: Math.floor(potAmount(pot, fees) / Math.max(1, winners)) }
}

export function describePot({ percent, minimum }: Pot): string {
  const fees = `${percent}\u00a0% des inscriptions non remboursées`
  return `Les meilleurs scores se partagent à parts égales une cagnotte de ${fees}${minimum > 0 ? `, portée à ${formatFc(minimum)} au moins` : ''}. Il faut au moins une bonne réponse.`
}

// How each phone spreads its requests, so that a crowd's do not all come in the same instant.
import { SECOND } from './time.ts'

/** The most that a phone waits before it offers the start. Each player's clock is their own. */
export function startSpreadMs(entrants: number, windowMs: number): number {
  return Math.min(6 * entrants, 30 * SECOND, windowMs / 2)
}

/** The most that it waits, after a change of phase, before it asks for the board again. */
export const boardSpreadMs = (entrants: number): number => SECOND + 10 * entrants

/** Added to that while the results are being counted. */
export const COUNTING_PAUSE_MS = 3 * SECOND

import { HOUR } from './time.ts'

/** How long players are told that each request may take. */
export const DEPOSIT_PROMISE_MS = 24 * HOUR
export const WITHDRAWAL_PROMISE_MS = 48 * HOUR
export const MESSAGE_PROMISE_MS = 48 * HOUR

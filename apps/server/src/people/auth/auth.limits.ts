import { HOUR, MINUTE } from '@champion/shared/time'
import type { Limit } from '../../platform/rate-limit.ts'

// A class of 60 behind one address must fit, mistakes and resends included.
export const MAILS_PER_ADDRESS: Limit = { name: 'mail-address', max: 300, windowMs: HOUR }
export const SIGN_INS_PER_ADDRESS: Limit = {
  name: 'login-address',
  max: 600,
  windowMs: 15 * MINUTE,
}

export const MAILS_PER_RECIPIENT: Limit = { name: 'mail-recipient', max: 6, windowMs: HOUR }

/** A whole mobile network can be behind one address. */
export const GUESTS_PER_ADDRESS: Limit = { name: 'guest-address', max: 3000, windowMs: HOUR }
export const RECOVERY_GUESSES: Limit = { name: 'recovery', max: 10, windowMs: HOUR }
export const KEEPS_PER_GUEST: Limit = { name: 'keep', max: 20, windowMs: HOUR }
